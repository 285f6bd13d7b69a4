import { TerminalError } from '@termyard/core';
import type { LiveShell } from '../shell/live-shell.js';
import { QueuedCommand, type ExecutionOptions } from './execution.js';

const MAX_QUEUED_COMMANDS = 10_000;
const MAX_SHELLS_PER_COMMAND = 3;

/** Runs commands one at a time, in the order of their calls, in whichever shell the terminal has by then. */
export class CommandQueue {
  readonly #shell: () => LiveShell;
  readonly #onResult: (exitCode: number | null) => void;
  readonly #waiting = new Set<QueuedCommand>();
  #current: QueuedCommand | undefined;

  constructor(shell: () => LiveShell, onResult: (exitCode: number | null) => void) {
    this.#shell = shell;
    this.#onResult = onResult;
  }

  get busy(): boolean {
    return this.#current?.finished === false || this.#waiting.size > 0;
  }

  add(command: string, options: ExecutionOptions): QueuedCommand {
    if (this.#waiting.size >= MAX_QUEUED_COMMANDS) {
      throw new TerminalError(`${MAX_QUEUED_COMMANDS} commands are already queued on this terminal.`, {
        code: 'TERMINAL_LIMIT',
      });
    }
    const queued = new QueuedCommand(command, options, {
      cwd: () => this.#shell().cwd,
      changed: () => this.#advance(),
    });
    if (queued.finished) return queued;
    this.#waiting.add(queued);
    queued.result.then(
      ({ exitCode }) =>
        this.#waiting.delete(queued) || options.hidden ? undefined : this.#onResult(exitCode),
      () => this.#waiting.delete(queued),
    );
    this.#advance();
    return queued;
  }

  noteInput(): void {
    this.#current?.noteInput();
  }

  failAll(error: unknown): void {
    for (const queued of [this.#current, ...this.#waiting]) queued?.fail(error);
  }

  #advance(): void {
    if (this.#current) return;
    for (const queued of this.#waiting) {
      if (queued.suspended || queued.finished) continue;
      this.#waiting.delete(queued);
      this.#current = queued;
      void this.#run(queued);
      return;
    }
  }

  async #run(queued: QueuedCommand): Promise<void> {
    // A shell that ends before the command has begun is replaced, or the terminal ends and fails the command.
    for (let shells = 0; shells < MAX_SHELLS_PER_COMMAND && !queued.finished; shells++)
      await queued.runIn(this.#shell());
    if (!queued.finished)
      queued.fail(new TerminalError('The shell ends each time that it is given a command.'));
    this.#current = undefined;
    this.#advance();
  }
}
