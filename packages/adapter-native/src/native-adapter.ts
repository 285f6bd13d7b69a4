import { TerminalSpawnError } from '@termyard/core';
import type { ILogger, ITerminalAdapter, ShellConfig, Terminal } from '@termyard/core';
import { dialectOf, inherit, newRcRecord, NO_PAGER_ENV } from '@termyard/runner/internal';
import { unsupportedShellMessage, type ShellOptions } from '@termyard/runner/internal';
import { requireSupportedPlatform } from './channel/open.js';
import { localHost } from './local-host.js';
import { ShellTerminal } from './shell-terminal.js';
import { TerminalSet } from './terminal-set.js';

/** Makes terminals on this machine: shells on PTYs, or on pipes where there are none. */
export class NativeAdapter implements ITerminalAdapter {
  readonly #config: ShellConfig;
  readonly #logger: ILogger | undefined;
  readonly #terminals = new TerminalSet();
  readonly #rcRecord = newRcRecord();

  constructor(config: ShellConfig = {}, logger?: ILogger) {
    this.#config = config;
    this.#logger = logger;
  }

  // eslint-disable-next-line @typescript-eslint/require-await -- a refusal must reject, not throw
  async initialize(): Promise<void> {
    this.#check();
    this.#terminals.reopen();
  }

  /** Resolves when the shell shows its first prompt. */
  createTerminal(): Promise<Terminal> {
    return this.#terminals.add(() => {
      this.#check();
      return new ShellTerminal(localHost, () => this.#shellOptions(), this.#logger);
    });
  }

  destroyTerminal(terminal: Terminal): Promise<void> {
    return this.#terminals.destroy(terminal);
  }

  shutdown(): Promise<void> {
    return this.#terminals.close();
  }

  #shellOptions(): ShellOptions {
    const { shell: program, env = {}, cols, rows, loadRc, pty } = this.#config;
    const pagerSettings = Object.fromEntries(Object.entries(NO_PAGER_ENV).filter(([name]) => !env[name]));
    const options = { program, cols, rows, loadRc, pty, pagerSettings, rcRecord: this.#rcRecord };
    return { ...options, mode: 'agent', cwd: process.cwd(), ...inherit(process.env, env) };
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
