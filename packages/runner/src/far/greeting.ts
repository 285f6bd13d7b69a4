import { TerminalError } from '@termyard/core';
import { startTimer } from '@termyard/core/adapter';
import { deferred } from '@termyard/core/internal';
import type { Program } from '../host.js';
import { CursorLine } from '../input/cursor-line.js';
import type { FarFacts, FarKind } from './far-code.js';
import { notEntered } from './messages.js';
import { awaitFarPrompt } from './prompt-watch.js';
import { END_LINE } from './typing.js';

/** A shell answers the greeting at once. What has been silent for this long has taken it for something else. */
const ANSWER_MS = 5000;
/** For each step: the first prompt, which may follow the download of an image, and the hooks. */
const SILENCE_LIMIT_MS = 60_000;
const QUESTION_MS = 2000;

export interface Greeter {
  /** The command that leads to the shell. */
  command: string;
  carrier: Program;
  lastLines(): string;
  greet(): void;
  install(facts: FarFacts): void;
}

/** Takes what may be a shell from its own first prompt to ours. It has the part that `StartWatch` has for a near shell. */
export class Greeting {
  readonly isRetried = false;
  readonly #greeter: Greeter;
  readonly #outcome = deferred<undefined>();
  readonly #cursor = new CursorLine();
  #stage: 'waiting' | 'greeted' | 'installing' | 'failed' | 'done' = 'waiting';
  #greetedAt = 0;
  #cancelLimit: (() => void) | undefined;

  constructor(greeter: Greeter) {
    this.#greeter = greeter;
    // Not every failure has a caller who waits for it.
    this.#outcome.promise.catch(() => undefined);
  }

  get ready(): Promise<string | undefined> {
    return this.#outcome.promise;
  }

  get succeeded(): boolean {
    return this.#stage === 'done';
  }

  async awaitPrompt(): Promise<void> {
    this.#limit();
    const isOver = (): boolean => this.#stage !== 'waiting';
    const search = {
      program: this.#greeter.carrier,
      cursor: () => this.#cursor,
      isOver,
      questionMs: QUESTION_MS,
    };
    const reason = await awaitFarPrompt(search);
    if (reason) this.#refuse(reason);
    else if (!isOver()) this.greet();
  }

  greet(): void {
    this.#stage = 'greeted';
    this.#greetedAt = performance.now();
    this.#limit();
    this.#greeter.greet();
  }

  data(bytes: Uint8Array): void {
    if (this.#stage === 'done' || this.#stage === 'failed') return;
    this.#cursor.push(bytes);
    if (this.#stage !== 'greeted' || performance.now() - this.#greetedAt < ANSWER_MS) this.#limit();
  }

  note(what: string, detail: string): void {
    if (what !== 'hello' || this.#stage !== 'greeted') return;
    const [pid, flags = '', kind, terminal] = detail.split(' ');
    if (!flags.includes('i') || !terminal) {
      this.#greeter.carrier.channel.write(Buffer.from(END_LINE));
      return this.#refuse(
        'leads to a shell with no terminal. Give it one, as `ssh -tt` and `docker exec -it` do',
        '',
      );
    }
    this.#stage = 'installing';
    this.#limit();
    this.#greeter.install({
      kind: (kind === 'bash' || kind === 'zsh' ? kind : 'sh') satisfies FarKind,
      pid: Number(pid),
      hasJobControl: flags.includes('m'),
      roundTripMs: Math.round(performance.now() - this.#greetedAt),
    });
  }

  succeed(): void {
    this.#cancelLimit?.();
    this.#stage = 'done';
    this.#outcome.resolve(undefined);
  }

  close(): void {
    this.fail(new TerminalError('The terminal was closed as it started.', { code: 'TERMINAL_CLOSED' }));
  }

  noteExit(how: string): void {
    this.#refuse(`ended before it gave a shell (${how})`);
  }

  fail(error: unknown): void {
    if (this.#stage === 'done') return;
    this.#cancelLimit?.();
    this.#stage = 'failed';
    this.#outcome.reject(error);
  }

  #refuse(reason: string, output = this.#greeter.lastLines()): void {
    this.fail(notEntered(this.#greeter.command, reason, output));
  }

  #limit(): void {
    this.#cancelLimit?.();
    const isGreeted = this.#stage === 'greeted';
    const cancel = startTimer(isGreeted ? ANSWER_MS : SILENCE_LIMIT_MS, () => {
      this.#greeter.carrier.channel.drain();
      if (this.#cancelLimit !== cancel) return;
      if (isGreeted)
        this.#refuse(
          'does not lead to bash, zsh or a POSIX sh: it was typed one line, and no shell answered',
        );
      else this.#refuse(`gave no prompt within ${SILENCE_LIMIT_MS / 1000} s`);
    });
    this.#cancelLimit = cancel;
  }
}
