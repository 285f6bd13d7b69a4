import { TerminalError, TerminalSpawnError } from '@termyard/core';
import { HeadTailBuffer } from '@termyard/core/adapter';
import { deferred } from '@termyard/core/internal';
import { PlainText } from '@termyard/screen/internal';
import type { Program } from '../host.js';
import { isWaiting } from '../input/asks.js';

/** Far longer than the slowest rc file, and shorter than the pool's wait for a terminal. */
const START_LIMIT_MS = 15_000;
/** An rc file may wait a moment for the terminal's answer to a query. This often, it waits for a person. */
const SIGHTINGS_OF_A_QUESTION = 3;
const SAMPLE_MS = 400;
const QUOTED_OUTPUT_BYTES = 4000;

/** Watches a shell until its first prompt, and explains why that does not come. */
export class StartWatch {
  readonly #program: Program;
  readonly #name: string;
  readonly #text = new PlainText();
  readonly #output = new HeadTailBuffer(QUOTED_OUTPUT_BYTES);
  readonly #outcome = deferred();
  #succeeded = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(program: Program, name: string, isStarting: boolean) {
    this.#program = program;
    this.#name = name;
    if (isStarting) this.#sampleLater(1, 0);
    else this.succeed();
  }

  /** Rejects while the rc file is in the way. If a person gets it out of the way, it resolves from then on. */
  get ready(): Promise<void> {
    return this.#succeeded ? Promise.resolve() : this.#outcome.promise;
  }

  get succeeded(): boolean {
    return this.#succeeded;
  }

  data(bytes: Uint8Array): void {
    if (this.#timer) this.#output.append(this.#text.push(bytes));
  }

  succeed(): void {
    this.#stop();
    this.#succeeded = true;
    this.#outcome.resolve();
  }

  close(): void {
    this.#stop();
    this.#outcome.reject(
      new TerminalError('The terminal was closed as it started.', { code: 'TERMINAL_CLOSED' }),
    );
  }

  fail(reason: string): void {
    if (!this.#timer) return;
    this.#stop();
    const output = (this.#output.read().text + this.#text.unfinished).trim();
    const message =
      `${this.#name} ${reason}. Its rc file may block, exit or exec another program: ` +
      `fix that, or set loadRc to false.${output && `\n\n${output}`}`;
    this.#outcome.reject(new TerminalSpawnError(message, { details: { shell: this.#name, output } }));
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #sampleLater(round: number, sightings: number): void {
    const sample = (): void => {
      const waiting = isWaiting(this.#program);
      this.#program.channel.drain();
      if (waiting && sightings + 1 >= SIGHTINGS_OF_A_QUESTION)
        this.fail('waits for input instead of giving a prompt');
      if (round * SAMPLE_MS >= START_LIMIT_MS) this.fail(`gave no prompt within ${START_LIMIT_MS / 1000} s`);
      if (this.#timer) this.#sampleLater(round + 1, waiting ? sightings + 1 : 0);
    };
    this.#timer = setTimeout(sample, SAMPLE_MS);
  }
}
