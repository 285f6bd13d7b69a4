import {
  type CommandOptions,
  type CommandResult,
  type EnterOptions,
  type RunningCommand,
  type Terminal,
  type TerminalCommandOptions,
  TerminalError,
} from '@termyard/core';
import { outputOrThrow, startTimer } from '@termyard/core/adapter';
import { deferred } from '@termyard/core/internal';
import { MinimalTerminal } from './minimal-terminal.js';

/** How long `cancelAll` waits. It is longer than our adapters take to interrupt, terminate and kill a command. */
const CANCEL_GRACE_MS = 10_000;

export function unsupported(terminal: Terminal, member: keyof Terminal): TerminalError {
  return new TerminalError(`Terminal ${terminal.id} has no ${member}: its adapter does not offer it.`, {
    code: 'TERMINAL_UNSUPPORTED',
  });
}

/** The commands that one session has on its terminal, which can all be cancelled at once. */
export class CancellableCommands {
  readonly #terminal: Terminal;
  readonly #minimal: MinimalTerminal;
  readonly #unfinished = new Map<AbortController, Promise<void>>();

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
    this.#minimal = new MinimalTerminal(terminal);
  }

  get busy(): boolean {
    return this.#unfinished.size > 0 || this.#minimal.busy;
  }

  get hiding(): boolean {
    return this.#minimal.hiding;
  }

  async execute(command: string, options: TerminalCommandOptions): Promise<string> {
    if (!this.#terminal.runCommand) {
      return this.#track(options, (signal) => this.#minimal.execute(command, { ...options, signal }));
    }
    const result = await this.run(command, { ...options, separateStderr: options.separateStderr ?? true });
    return outputOrThrow(command, result, options.timeoutMs);
  }

  run(command: string, options: TerminalCommandOptions): Promise<CommandResult> {
    return this.#track(options, (signal) => {
      if (!this.#terminal.runCommand) throw unsupported(this.#terminal, 'runCommand');
      return this.#terminal.runCommand(command, { ...options, signal });
    });
  }

  enter(command: string, options: EnterOptions): Promise<CommandResult> {
    return this.#track(options, (signal) => {
      if (!this.#terminal.enterShell) throw unsupported(this.#terminal, 'enterShell');
      return this.#terminal.enterShell(command, { ...options, signal });
    });
  }

  start(command: string, options: CommandOptions): Promise<RunningCommand> {
    const started = deferred<RunningCommand>();
    this.#track(options, async (signal) => {
      if (!this.#terminal.startCommand) throw unsupported(this.#terminal, 'startCommand');
      const running = await this.#terminal.startCommand(command, { ...options, signal });
      started.resolve(running);
      await running.result;
    }).catch(started.reject);
    return started.promise;
  }

  /** Resolves once every command has ended, or after `CANCEL_GRACE_MS` if the terminal ignores cancellation. */
  async cancelAll(): Promise<void> {
    for (const controller of this.#unfinished.keys()) controller.abort();
    const grace = deferred();
    const cancelTimer = startTimer(CANCEL_GRACE_MS, grace.resolve);
    await Promise.race([grace.promise, Promise.all(this.#unfinished.values())]);
    cancelTimer();
  }

  // The two signals are joined by hand. On Node 20, `AbortSignal.any` would leak a little for each command, for as
  // long as the caller's signal lives.
  async #track<Value>(
    { signal }: CommandOptions,
    work: (signal: AbortSignal) => Promise<Value>,
  ): Promise<Value> {
    const controller = new AbortController();
    const abort = (): void => controller.abort(signal?.reason);
    const ended = deferred();
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    this.#unfinished.set(controller, ended.promise);
    try {
      return await work(controller.signal);
    } finally {
      signal?.removeEventListener('abort', abort);
      this.#unfinished.delete(controller);
      ended.resolve();
    }
  }
}
