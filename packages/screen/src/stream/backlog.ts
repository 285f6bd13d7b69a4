import { NO_BYTES } from '../bytes.js';
import type { IsDue } from '../emulator/emulator.js';
import { penChanges } from './pen-changes.js';
import type { Traits } from './traits.js';

/** Smaller runs are joined, so that typing does not make a record for each key. */
const MIN_RUN_BYTES = 4096;

interface Run extends Traits {
  length: number;
  isEnded?: boolean;
}

interface BacklogReader {
  /** Returns how many of the bytes it has taken. */
  write(bytes: Uint8Array, isDue?: IsDue): number;
  /** How many lines it takes to push everything now shown out of the scrollback; Infinity if none can. */
  readonly linesToForget: number;
}

/**
 * Output that the emulator has not seen yet. Ordinary lines leave no trace once enough others have followed
 * them, except on the pen, so most of a flood is never emulated.
 */
export class Backlog {
  #buffer = NO_BYTES;
  #start = 0;
  #end = 0;
  #runs: Run[] = [];

  get size(): number {
    return this.#end - this.#start;
  }

  get bytes(): Uint8Array {
    return this.#buffer.subarray(this.#start, this.#end);
  }

  add(bytes: Uint8Array, traits: Traits): void {
    this.#makeRoom(bytes.length);
    this.#buffer.set(bytes, this.#end);
    this.#end += bytes.length;
    const last = this.#runs.at(-1);
    if (last && !last.isEnded && last.length < MIN_RUN_BYTES) {
      last.length += bytes.length;
      last.lines += traits.lines;
      last.ordinary &&= traits.ordinary;
      last.styled ||= traits.styled;
    } else {
      const { lines, ordinary, styled } = traits;
      this.#runs.push({ length: bytes.length, lines, ordinary, styled });
    }
  }

  /** Lets a `drain` stop exactly here. */
  endRun(): void {
    const last = this.#runs.at(-1);
    if (last) last.isEnded = true;
  }

  /** Gives the oldest output to `reader`, until at most `keep` bytes are left. False if the time was up first. */
  drain(reader: BacklogReader, keep: number, isDue?: IsDue): boolean {
    while (this.size > keep) {
      const run = this.#runs.shift();
      if (!run) break;
      const bytes = this.#buffer.subarray(this.#start, this.#start + run.length);
      let taken = run.length;
      if (!run.ordinary || !this.#startsWithLines(reader.linesToForget)) taken = reader.write(bytes, isDue);
      else if (run.styled) reader.write(penChanges(bytes));
      this.#start += taken;
      if (taken < run.length) this.#runs.unshift({ ...run, length: run.length - taken });
      if (this.size > keep && isDue?.()) return false;
    }
    return true;
  }

  clear(): void {
    this.#start = this.#end = 0;
    this.#runs = [];
  }

  /** Frees the room that is not in use. */
  shrink(): void {
    this.#moveTo(new Uint8Array(this.size));
  }

  #startsWithLines(count: number): boolean {
    let lines = 0;
    for (const run of this.#runs) {
      if (!run.ordinary) return false;
      lines += run.lines;
      if (lines >= count) return true;
    }
    return false;
  }

  #makeRoom(length: number): void {
    if (this.#end + length <= this.#buffer.length) return;
    const needed = this.size + length;
    this.#moveTo(needed * 1.5 <= this.#buffer.length ? this.#buffer : new Uint8Array(needed * 2));
  }

  #moveTo(buffer: Uint8Array): void {
    if (buffer === this.#buffer) buffer.copyWithin(0, this.#start, this.#end);
    else buffer.set(this.#buffer.subarray(this.#start, this.#end));
    this.#buffer = buffer;
    this.#end = this.size;
    this.#start = 0;
  }
}
