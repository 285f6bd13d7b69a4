import type { Channel, Mailbox } from '../host.js';

const LF = 0x0a;
const CR = 0x0d;

/** A shell's separate stderr, put in order with the marks and the output that come through its terminal. */
export class StderrStream {
  readonly #mailbox: Mailbox;
  readonly #channel: Channel;
  readonly #onData: (bytes: Uint8Array) => void;
  #inHand: Uint8Array | undefined;
  #isOpen = false;

  constructor(mailbox: Mailbox, channel: Channel, onData: (bytes: Uint8Array) => void) {
    this.#mailbox = mailbox;
    this.#channel = channel;
    this.#onData = onData;
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  /** Returns the path that a command writes to. */
  open(): string {
    this.#isOpen = true;
    return this.#mailbox.openStderr((bytes) => {
      // The begin mark and earlier stdout may still be in the terminal, so that is read first. If the end mark
      // is there too, it calls `drain`, which hands these bytes to the command before it ends.
      this.#inHand = bytes;
      this.#channel.drain();
      this.#deliver();
    });
  }

  /** Delivers all that has been written. */
  drain(): void {
    this.#deliver();
    this.#mailbox.drainStderr();
  }

  #deliver(): void {
    const bytes = this.#inHand;
    this.#inHand = undefined;
    if (bytes) this.#onData(bytes);
  }
}

/** What a terminal does to output and a pipe does not: LF becomes CRLF. */
export function withCarriageReturns(bytes: Uint8Array): Buffer {
  const converted = Buffer.allocUnsafe(bytes.length * 2);
  let length = 0;
  for (const byte of bytes) {
    if (byte === LF) converted[length++] = CR;
    converted[length++] = byte;
  }
  return converted.subarray(0, length);
}
