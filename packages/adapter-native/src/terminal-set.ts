import { TerminalError, type Terminal } from '@termyard/core';
import type { ShellTerminal } from './shell-terminal.js';

/** The terminals that an adapter has made and not yet destroyed. */
export class TerminalSet {
  readonly #terminals = new Map<string, ShellTerminal>();
  #closed = false;

  reopen(): void {
    this.#closed = false;
  }

  /** Resolves when the shell shows its first prompt. */
  async add(make: () => ShellTerminal): Promise<Terminal> {
    if (this.#closed) throw new TerminalError('The adapter has been shut down.', { code: 'TERMINAL_CLOSED' });
    const terminal = make();
    this.#terminals.set(terminal.id, terminal);
    try {
      await terminal.ready;
      return terminal;
    } catch (error) {
      await this.destroy(terminal);
      throw error;
    }
  }

  async destroy(terminal: Terminal): Promise<void> {
    await this.#terminals.get(terminal.id)?.destroy();
    this.#terminals.delete(terminal.id);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#terminals.values()].map((terminal) => this.destroy(terminal)));
  }
}
