const MiB = 1024 * 1024;

export const LIMITS = {
  /** A transcript or the protocol log moves to `.1` at this size, so twice as much is kept at most. */
  logFileBytes: 16 * MiB,
  /** A recording ends here, since it cannot be played without its beginning. */
  recordingBytes: 256 * MiB,
  /** Room for a full scrollback in which every cell has a colour of its own. */
  stateFileBytes: 16 * MiB,
  /** For each of the three folders. Past it the oldest files go. */
  folderBytes: 1024 * MiB,
  /** A file that has not been written for this long goes. */
  retentionMs: 30 * 24 * 60 * 60 * 1000,
  /** All that may wait for the disk: about a second of the fastest output. Past it output is left out. */
  queuedBytes: 32 * MiB,
};

export type Limits = typeof LIMITS;
