import { LIMITS } from '../storage/limits.js';

const MiB = 1024 * 1024;

export const HISTORY_LIMITS = {
  ...LIMITS,
  /** A new segment begins once the last has this many bytes of records, or of output, or is this old. */
  segmentRecordBytes: 4 * MiB,
  segmentOutputBytes: 32 * MiB,
  segmentAgeMs: 24 * 60 * 60 * 1000,
  /** The part of `folderBytes` that records may take: about a million commands. No amount of output displaces them. */
  recordBytes: 256 * MiB,
  /** The most commands that may wait for the disk. */
  queuedCommands: 100_000,
};

export type HistoryLimits = typeof HISTORY_LIMITS;
