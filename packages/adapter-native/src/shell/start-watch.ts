import path from 'node:path';
import { TerminalSpawnError } from '@termyard/core';
import { HeadTailBuffer } from '@termyard/core/adapter';
import { PlainText } from '@termyard/screen/internal';
import type { Channel } from '../channel/channel.js';
import { sampleWaiting } from '../process/input-watch.js';

/** Far longer than the slowest rc file, and shorter than the pool's wait for a terminal. */
const START_LIMIT_MS = 15_000;
/** An rc file may wait a moment for the terminal's answer to a query. This often, it waits for a person. */
const SIGHTINGS_OF_A_QUESTION = 3;
const SAMPLE_MS = 400;
const QUOTED_OUTPUT_BYTES = 4000;

/** Watches a shell until its first prompt, and explains why that does not come. */
export class StartWatch {
  readonly #channel: Channel;
  readonly #program: string;
  readonly #onFailure: (error: TerminalSpawnError) => void;
  readonly #text = new PlainText();
  readonly #output = new HeadTailBuffer(QUOTED_OUTPUT_BYTES);
  #timer: NodeJS.Timeout | undefined;

  constructor(channel: Channel, program: string, onFailure: (error: TerminalSpawnError) => void) {
    this.#channel = channel;
    this.#program = path.basename(program);
    this.#onFailure = onFailure;
    this.#sampleLater(1, 0);
  }

  data(bytes: Uint8Array): void {
    if (this.#timer) this.#output.append(this.#text.push(bytes));
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  fail(reason: string): void {
    if (!this.#timer) return;
    this.stop();
    const output = (this.#output.read().text + this.#text.unfinished).trim();
    const message =
      `${this.#program} ${reason}. Its rc file may block, exit or exec another program: ` +
      `fix that, or set loadRc to false.${output && `\n\n${output}`}`;
    this.#onFailure(new TerminalSpawnError(message, { details: { shell: this.#program, output } }));
  }

  #sampleLater(round: number, sightings: number): void {
    const sample = async (): Promise<void> => {
      const { waiting } = await sampleWaiting(this.#channel);
      this.#channel.drain();
      if (waiting && sightings + 1 >= SIGHTINGS_OF_A_QUESTION)
        this.fail('waits for input instead of giving a prompt');
      if (round * SAMPLE_MS >= START_LIMIT_MS) this.fail(`gave no prompt within ${START_LIMIT_MS / 1000} s`);
      if (this.#timer) this.#sampleLater(round + 1, waiting ? sightings + 1 : 0);
    };
    this.#timer = setTimeout(() => void sample(), SAMPLE_MS);
  }
}
