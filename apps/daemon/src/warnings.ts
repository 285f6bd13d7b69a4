import { statSync, truncateSync, writeSync } from 'node:fs';

const KEPT_WARNINGS = 50;
const MAX_LOG_BYTES = 1024 * 1024;

/** Warnings go to stderr, which is the log file if a client started the daemon, and to the clients. */
export class Warnings {
  readonly recent: string[] = [];
  /** Those that came while there was no client to tell. */
  readonly untold: string[] = [];
  readonly #logFile: string;
  readonly #announce: (message: string) => boolean;

  constructor(logFile: string, announce: (message: string) => boolean) {
    this.#logFile = logFile;
    this.#announce = announce;
  }

  add(message: string): void {
    if (this.recent.includes(message)) return;
    if (this.recent.push(message) > KEPT_WARNINGS) this.recent.shift();
    if (!this.#announce(message) && this.untold.length < KEPT_WARNINGS) this.untold.push(message);
    try {
      if ((statSync(this.#logFile, { throwIfNoEntry: false })?.size ?? 0) > MAX_LOG_BYTES)
        truncateSync(this.#logFile);
      writeSync(2, `${new Date().toISOString()} ${message}\n`);
    } catch {
      // The log cannot be written, perhaps because the disk is full. Clients still get the warning, and `info` lists
      // it.
    }
  }
}
