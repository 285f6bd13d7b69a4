import { TerminalError, TerminalSpawnError } from '@termyard/core';
import { HeadTailBuffer } from '@termyard/core/adapter';
import { deferred } from '@termyard/core/internal';
import { PlainText } from '@termyard/screen/internal';
import type { Program } from '../host.js';
import { isWaiting } from '../input/asks.js';
import { RcEscort, SAMPLE_MS, START_LIMIT_MS } from '../start/rc-escort.js';
import type { ShellSetup } from './shell-code.js';

/** An rc file may wait a moment for the terminal's answer to a query. After this long, it waits for a person. */
const QUESTION_MS = 1200;
const QUOTED_OUTPUT_BYTES = 4000;

/** Watches a shell until its first prompt. An agent's is helped to get there. For others it explains why that does not come. */
export class StartWatch {
  readonly #program: Program;
  readonly #setup: ShellSetup;
  readonly #escort: RcEscort | undefined;
  readonly #text = new PlainText();
  readonly #output = new HeadTailBuffer(QUOTED_OUTPUT_BYTES);
  readonly #outcome = deferred<string | undefined>();
  #succeeded = false;
  #isRetried = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(program: Program, setup: ShellSetup, isStarting: boolean) {
    this.#program = program;
    this.#setup = setup;
    this.#escort = isStarting && setup.rc ? new RcEscort(program, setup.name, setup.rc) : undefined;
    if (isStarting) this.#sampleLater(SAMPLE_MS, 0);
    else this.succeed();
  }

  /**
   * Gives the notice of what was left out of the rc file. Rejects while a person's rc file is in the way, and resolves from
   * when they have got it out of the way. It also resolves if the shell `isRetried`.
   */
  get ready(): Promise<string | undefined> {
    return this.#succeeded ? Promise.resolve(undefined) : this.#outcome.promise;
  }

  get succeeded(): boolean {
    return this.#succeeded;
  }

  /** The rc file has ended this shell, and another is to read it in a more careful way. */
  get isRetried(): boolean {
    return this.#isRetried;
  }

  data(bytes: Uint8Array): void {
    if (this.#timer) this.#output.append(this.#text.push(bytes));
  }

  /** An `rc` mark. */
  note(what: string, detail: string): void {
    if (what === 'read') this.#program.processes.noteRcRead?.(Number(detail) || undefined);
    if (this.#timer) this.#escort?.note(what, detail, this.#lastLine());
  }

  succeed(): void {
    const notice = this.#timer && this.#escort?.finish(this.#printed());
    this.#stop();
    this.#succeeded = true;
    this.#outcome.resolve(notice);
  }

  close(): void {
    this.#stop();
    this.#outcome.reject(
      new TerminalError('The terminal was closed as it started.', { code: 'TERMINAL_CLOSED' }),
    );
  }

  noteExit(how: string): void {
    if (!this.#timer) return;
    if (!this.#escort?.stepDown(how, this.#lastLine()))
      return this.#fail(`ended before its first prompt (${how})`);
    this.#stop();
    this.#isRetried = true;
    this.#outcome.resolve(undefined);
  }

  #fail(reason: string): void {
    this.#stop();
    const { name, agent, skipsRc } = this.#setup;
    const output = this.#printed();
    const cause = agent || skipsRc ? "the system's start-up files" : 'its rc file';
    const message = `${name} ${reason}. Look for the cause in ${cause}.${output && `\n\n${output}`}`;
    this.#outcome.reject(new TerminalSpawnError(message, { details: { shell: name, output } }));
  }

  #printed(): string {
    return (this.#output.read().text + this.#text.unfinished).trim();
  }

  #lastLine(): string {
    return this.#printed().split('\n').at(-1) ?? '';
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #sampleLater(elapsedMs: number, askingMs: number): void {
    const sample = (): void => {
      const waiting = isWaiting(this.#program);
      this.#program.channel.drain();
      if (!this.#timer) return;
      this.#sampleLater(elapsedMs + SAMPLE_MS, waiting ? askingMs + SAMPLE_MS : 0);
      if (this.#escort) this.#escort.sample(elapsedMs, waiting, this.#lastLine());
      else if (waiting && askingMs >= QUESTION_MS) this.#fail('waits for input instead of giving a prompt');
      else if (elapsedMs >= START_LIMIT_MS) this.#fail(`gave no prompt within ${START_LIMIT_MS / 1000} s`);
    };
    this.#timer = setTimeout(sample, SAMPLE_MS);
  }
}
