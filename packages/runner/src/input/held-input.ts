import { TerminalError } from '@termyard/core';

/** Input that a process has not read. Far above any paste. */
const MAX_UNREAD_INPUT_BYTES = 4 * 1024 * 1024;

/** Throws `TERMINAL_LIMIT` if a queue of input may not grow to this size. */
export function checkUnreadInput(bytes: number): void {
  if (bytes <= MAX_UNREAD_INPUT_BYTES) return;
  throw new TerminalError('The terminal would hold more than 4 MiB of input that its program has not read.', {
    code: 'TERMINAL_LIMIT',
  });
}

/** Input that is kept back until its reader is there. It is never saved, since it may be a password. */
export class HeldInput {
  #chunks: Uint8Array[] = [];
  #bytes = 0;

  add(bytes: Uint8Array): void {
    checkUnreadInput(this.#bytes + bytes.length);
    this.#chunks.push(Uint8Array.from(bytes));
    this.#bytes += bytes.length;
  }

  take(): Uint8Array {
    this.#bytes = 0;
    return Buffer.concat(this.#chunks.splice(0));
  }
}
