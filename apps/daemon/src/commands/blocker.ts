import type { DaemonTerminal } from '../terminal/terminal.js';

/** A shell can become free with no prompt of ours, as at the second line of an unfinished command. */
const CHECK_MS = 100;

/** The typed program that a session's patient commands wait for. It is looked at only while some command waits. */
export class Blocker {
  /** Undefined while the shell is free, or no command waits for it. */
  program: string | undefined;
  readonly #terminal: DaemonTerminal;
  readonly #recheck: () => void;
  #timer: NodeJS.Timeout | undefined;

  constructor(terminal: DaemonTerminal, recheck: () => void) {
    this.#terminal = terminal;
    this.#recheck = recheck;
  }

  /** Says whether `program` has changed. */
  check(isAwaited: boolean): boolean {
    const earlier = this.program;
    this.program = isAwaited && !this.#terminal.exit ? this.#terminal.shell.typedProgram() : undefined;
    clearTimeout(this.#timer);
    if (this.program !== undefined) this.#timer = setTimeout(this.#recheck, CHECK_MS).unref();
    return this.program !== earlier;
  }
}
