import { Portion } from '@termyard/core/internal';
import { readAvailable } from './descriptor.js';
import { openSource, type Source } from './sources.js';

/** What readers with no recorder read into. Each copies out of it before it returns. */
const scratch = Buffer.allocUnsafeSlow(64 * 1024);
/** A PTY gives at most 4 KiB a read. After one this large, more is likely to be waiting. */
const FLOOD_READ_BYTES = 2048;
/** More than the kernel holds, so a drain gets everything and still ends while a background job writes on. */
const MAX_DRAIN_BYTES = 256 * 1024;
/** An echo waits for a flood's turn to end, so while another terminal is getting input, turns are short. */
const SHORT_TURN_BYTES = 8 * 1024;
const SHORT_TURNS_FOR_MS = 1000;

let lastInput = { fd: -1, at: -Infinity };

/** Keeps what a reader reads, for a process that may have to take over from this one. */
export interface Recorder {
  /** What to read into. */
  readonly buffer: Buffer;
  /** The start of the buffer holds a read, which nothing has acted on yet. */
  record(length: number): void;
  /** Delivers what an earlier process had read. False while anything of that is left, here or for another reader. */
  replay(deliver: (bytes: Buffer) => void): boolean;
}

/**
 * Owns a non-blocking descriptor and reads it with no buffer of its own. What has not been delivered is
 * therefore still in the kernel, where `drain` finds it in order.
 */
export class FdReader {
  readonly #fd: number;
  readonly #source: Source;
  readonly #onData: (bytes: Buffer) => void;
  readonly #recorder: Recorder | undefined;
  readonly #buffer: Buffer;
  readonly #portion = new Portion(scratch.length);
  #paused = false;

  constructor(fd: number, onData: (bytes: Buffer) => void, recorder?: Recorder) {
    this.#recorder = recorder;
    this.#buffer = recorder?.buffer ?? scratch;
    this.#fd = fd;
    this.#onData = onData;
    const callback = (length: number): boolean => {
      if (length >= FLOOD_READ_BYTES) this.#takeTurn(length);
      else {
        this.#portion.reset();
        this.#deliver(length);
      }
      return !this.#paused;
    };
    this.#source = openSource(fd, this.#buffer, callback);
    this.#source.resume();
  }

  get closed(): boolean {
    return this.#source.destroyed;
  }

  /** Also at the end of the input, which closes it. */
  onClosed(listener: () => unknown): void {
    this.#source.once('close', listener);
  }

  /** This terminal was given input, and someone waits for what it answers. */
  noteInput(): void {
    lastInput = { fd: this.#fd, at: performance.now() };
    this.#source.expectOutput?.();
  }

  pause(): void {
    this.#paused = true;
    this.#source.pause();
  }

  resume(): void {
    this.#paused = false;
    if (!this.closed) this.#source.resume();
  }

  drain(): void {
    if (this.#recorder?.replay(this.#onData) === false) return;
    for (let drained = 0; drained < MAX_DRAIN_BYTES && !this.closed;) {
      let length = 0;
      for (let more; (more = readAvailable(this.#fd, this.#buffer, length)) > 0;) length += more;
      if (length > 0) this.#deliver(length);
      // The kernel was empty for a moment. What a flood has written since then can wait for its turn.
      if (length < this.#buffer.length) return;
      drained += length;
    }
  }

  /** Tells whether it has left nothing. */
  drainPart(): boolean {
    if (this.#recorder?.replay(this.#onData) === false || this.closed) return true;
    let length = 0;
    let more: number;
    do length += more = readAvailable(this.#fd, this.#buffer, length);
    while (more > 0 && length < FLOOD_READ_BYTES);
    if (length > 0) this.#deliver(length);
    return more === 0;
  }

  close(): void {
    this.#source.destroy();
  }

  /** Reads on, as far as can be dealt with in a few milliseconds. */
  #takeTurn(first: number): void {
    const enough = Math.min(this.#turnBytes(), this.#portion.bytes - FLOOD_READ_BYTES);
    const length = first < enough ? this.#fill(first, enough) : first;
    const start = performance.now();
    this.#deliver(length);
    this.#portion.took(length, performance.now() - start);
  }

  #turnBytes(): number {
    const isOtherInUse = lastInput.fd !== this.#fd && performance.now() - lastInput.at < SHORT_TURNS_FOR_MS;
    return isOtherInUse ? SHORT_TURN_BYTES : this.#buffer.length;
  }

  #fill(length: number, enough: number): number {
    for (;;) {
      const more = readAvailable(this.#fd, this.#buffer, length);
      length += more;
      if (more < FLOOD_READ_BYTES || length >= enough) return length;
    }
  }

  #deliver(length: number): void {
    const bytes = Buffer.from(this.#buffer.subarray(0, length));
    this.#recorder?.record(length);
    this.#onData(bytes);
  }
}

/** Throws away what can be read from a non-blocking descriptor now. */
export function discardAvailable(fd: number): void {
  while (readAvailable(fd, scratch, 0) > 0);
}
