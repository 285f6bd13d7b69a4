import { TerminalError, TerminalSpawnError } from '@termyard/core';
import type { ILogger, ITerminalAdapter, ShellConfig, Terminal } from '@termyard/core';
import { dialectOf, newRcRecord, unsupportedShellMessage } from '@termyard/runner/internal';
import { requireSupportedPlatform } from './channel/open.js';
import { NativeTerminal } from './native-terminal.js';

/** Makes terminals on this machine: shells on PTYs, or on pipes where there are none. */
export class NativeAdapter implements ITerminalAdapter {
  readonly #config: ShellConfig;
  readonly #logger: ILogger | undefined;
  readonly #terminals = new Map<string, NativeTerminal>();
  readonly #rcRecord = newRcRecord();
  #closed = false;

  constructor(config: ShellConfig = {}, logger?: ILogger) {
    this.#config = config;
    this.#logger = logger;
  }

  // eslint-disable-next-line @typescript-eslint/require-await -- a refusal must reject, not throw
  async initialize(): Promise<void> {
    this.#check();
    this.#closed = false;
  }

  /** Resolves when the shell shows its first prompt. */
  async createTerminal(): Promise<Terminal> {
    if (this.#closed) throw new TerminalError('The adapter has been shut down.', { code: 'TERMINAL_CLOSED' });
    this.#check();
    const terminal = new NativeTerminal(this.#config, this.#rcRecord, this.#logger);
    this.#terminals.set(terminal.id, terminal);
    try {
      await terminal.ready;
      return terminal;
    } catch (error) {
      await this.destroyTerminal(terminal);
      throw error;
    }
  }

  async destroyTerminal(terminal: Terminal): Promise<void> {
    await this.#terminals.get(terminal.id)?.destroy();
    this.#terminals.delete(terminal.id);
  }

  async shutdown(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#terminals.values()].map((terminal) => this.destroyTerminal(terminal)));
  }

  #check(): void {
    requireSupportedPlatform();
    const { shell } = this.#config;
    if (shell === undefined || dialectOf(shell)) return;
    throw new TerminalSpawnError(`${unsupportedShellMessage(shell)} Name it in the shell option.`, {
      details: { shell },
    });
  }
}
