import type { Program } from '../host.js';

/** The kernel has no event for "now blocked on the terminal", so it is sampled: soon after activity, then less often. */
const FIRST_SAMPLE_MS = 20;
const MAX_SAMPLE_MS = 150;

/** Whether the foreground waits for input now. It never guesses from silence. */
export async function sampleWaiting({
  channel,
  processes,
}: Program): Promise<{ waiting: boolean; fingerprint: string }> {
  const { state, fingerprint } = processes.readers();
  const waiting = state === 'unknown' ? (await processes.terminalMode()) === 'secret' : state === 'reading';
  return { waiting: waiting && !channel.hasQueuedInput, fingerprint };
}

/** Reports when a terminal's foreground starts and stops waiting for input. */
export class InputWatch {
  readonly #program: Program;
  readonly #onChange: (waiting: boolean) => void;
  #timer: NodeJS.Timeout | undefined;
  /** Counts restarts, so that a sample from before one is not believed. */
  #round = 0;
  #waiting = false;
  #sightings = 0;
  /** The reader as it was when input was last written. While it is unchanged, the input has not been taken. */
  #beforeInput: string | undefined;

  constructor(program: Program, onChange: (waiting: boolean) => void) {
    this.#program = program;
    this.#onChange = onChange;
    this.#schedule(FIRST_SAMPLE_MS);
  }

  /** Call this before writing. */
  noteInput(): void {
    this.#beforeInput =
      this.#sightings > 0 ? this.#program.processes.readers().fingerprint : this.#beforeInput;
    this.#sightings = 0;
    this.stop();
    this.#schedule(FIRST_SAMPLE_MS);
    this.#report(false);
  }

  noteOutput(): void {
    // Where readers cannot be seen, output is the only sign that input was taken.
    if (this.#beforeInput === '') this.#beforeInput = undefined;
  }

  stop(): void {
    this.#round++;
    clearTimeout(this.#timer);
  }

  #schedule(delayMs: number): void {
    this.#timer = setTimeout(() => void this.#sample(delayMs), delayMs);
  }

  async #sample(delayMs: number): Promise<void> {
    const round = this.#round;
    const { waiting, fingerprint } = await sampleWaiting(this.#program);
    // The question must reach the caller before the news that it has been asked.
    if (waiting && round === this.#round) this.#program.channel.drain();
    if (round !== this.#round) return;

    // One sighting may be a program that only glances at its input.
    this.#sightings = waiting && fingerprint !== this.#beforeInput ? this.#sightings + 1 : 0;
    this.#schedule(this.#sightings === 1 ? FIRST_SAMPLE_MS : Math.min(delayMs * 2, MAX_SAMPLE_MS));
    this.#report(this.#sightings >= 2);
  }

  #report(waiting: boolean): void {
    if (waiting === this.#waiting) return;
    this.#waiting = waiting;
    this.#onChange(waiting);
  }
}
