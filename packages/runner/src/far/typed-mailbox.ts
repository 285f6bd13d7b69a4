import { startTimer } from '@termyard/core/adapter';
import type { Channel, Mailbox } from '../host.js';

/** Well under what a channel lets wait. */
const SLICE_BYTES = 256 * 1024;
const REFILL_MS = 5;

/** The mailbox of a shell that shares no file with us. What is posted waits here until the shell asks, and is then typed. */
export class TypedMailbox implements Mailbox {
  /** No file can be opened below it, so hooks that would use one find none. */
  readonly directory = '/dev/null';
  /** The `input` of the command that is being posted. */
  input: string | Uint8Array | undefined;
  #posted: Buffer | undefined;
  #cancelRefill: (() => void) | undefined;

  get postedBytes(): number {
    return this.#posted?.length ?? 0;
  }

  put(_name: string, content: string | Uint8Array): void {
    this.input = content;
  }

  post(_name: string, lines: string | Buffer): void {
    this.#posted = Buffer.from(lines);
  }

  /** Types what is posted. It is never saved, so a successor that replays the shell's request types nothing. */
  send(channel: Channel): void {
    while (this.#posted?.length && !channel.hasQueuedInput) {
      channel.write(this.#posted.subarray(0, SLICE_BYTES));
      this.#posted = this.#posted.subarray(SLICE_BYTES);
    }
    if (this.#posted?.length) this.#cancelRefill = startTimer(REFILL_MS, () => this.send(channel));
  }

  withdraw(): void {
    this.#cancelRefill?.();
    this.#posted = undefined;
  }

  dispose(): Promise<void> {
    this.withdraw();
    return Promise.resolve();
  }

  // The shell itself makes, sends and removes its files: see far-hooks.sh.
  readonly openStderr = (): string => this.directory;
  readonly reopen = (): boolean => false;
  readonly read = (): undefined => undefined;
  readonly remove = (): void => undefined;
  readonly drainStderr = (): void => undefined;
  readonly setPaused = (): void => undefined;
  readonly save = (): null => null;
}
