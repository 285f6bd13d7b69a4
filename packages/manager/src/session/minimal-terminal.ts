import {
  type CommandResult,
  type Terminal,
  type TerminalCommandOptions,
  TerminalCommandError,
} from '@termyard/core';
import { outputOrThrow, startTimer } from '@termyard/core/adapter';
import { deferred, messageOf } from '@termyard/core/internal';

/**
 * Gives order, time limits and cancellation to a terminal that has only `executeCommand`. Such a
 * command cannot be stopped, so its caller is let go and the command is left running.
 */
export class MinimalTerminal {
  readonly #terminal: Terminal;
  #unfinished = 0;
  #last: Promise<unknown> = Promise.resolve();
  #hiding = false;

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
  }

  get busy(): boolean {
    return this.#unfinished > 0;
  }

  /** The terminal's output now belongs to a hidden command. */
  get hiding(): boolean {
    return this.#hiding;
  }

  async execute(
    command: string,
    { timeoutMs, signal, hidden = false }: TerminalCommandOptions,
  ): Promise<string> {
    const startedAt = performance.now();
    const resultOf = (status: CommandResult['status']): CommandResult => ({
      status,
      exitCode: null,
      output: '',
      omittedBytes: 0,
      cwd: '',
      durationMs: performance.now() - startedAt,
      shellRestarted: false,
    });
    let stoppedAs: CommandResult | undefined;
    const stopped = deferred<CommandResult>();
    const stop = (status: CommandResult['status']): void => stopped.resolve((stoppedAs ??= resultOf(status)));
    const cancel = (): void => stop('cancelled');
    const cancelTimer = startTimer(timeoutMs, () => stop('timed-out'));
    signal?.addEventListener('abort', cancel);
    if (signal?.aborted) cancel();

    const turn = this.#last.then(async () => {
      if (stoppedAs) return stoppedAs;
      this.#hiding = hidden;
      try {
        return await Promise.race([this.#call(command), stopped.promise]);
      } catch (cause) {
        if (cause instanceof TerminalCommandError) throw cause;
        throw new TerminalCommandError(`Command failed: ${messageOf(cause)}`, {
          result: resultOf('exited'),
          details: { command },
          cause,
        });
      } finally {
        this.#hiding = false;
      }
    });
    this.#last = turn.catch(() => undefined);

    try {
      const outcome = await Promise.race([turn, stopped.promise]);
      return typeof outcome === 'object' ? outputOrThrow(command, outcome, timeoutMs) : outcome;
    } finally {
      cancelTimer();
      signal?.removeEventListener('abort', cancel);
    }
  }

  async #call(command: string): Promise<string> {
    this.#unfinished++;
    try {
      return await this.#terminal.executeCommand(command);
    } finally {
      this.#unfinished--;
    }
  }
}
