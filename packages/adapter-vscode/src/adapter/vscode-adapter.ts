import { NativeAdapter } from '@termyard/adapter-native';
import type { ILogger, ITerminalAdapter, ShellConfig, Terminal } from '@termyard/core';
import { messageOf } from '@termyard/core/internal';
import { currentLifetime } from '../bridge/lifetime.js';
import { checkTrust, editorVariablesRemoved, workspaceDirectory } from '../workspace.js';
import { ShownTerminal } from './shown-terminal.js';

export interface VSCodeAdapterConfig extends ShellConfig {
  /** The adapter whose terminals are shown. The default is a `NativeAdapter` with the rest of this config. */
  inner?: ITerminalAdapter | undefined;
}

/** Shows another adapter's terminals as tabs named `Claude-Flow Terminal {id}`, while they are in use. */
export class VSCodeAdapter implements ITerminalAdapter {
  readonly #inner: ITerminalAdapter;
  /** Another adapter's shells may be on another machine, where the workspace's folder means nothing. */
  readonly #isLocal: boolean;
  readonly #logger: ILogger | undefined;
  readonly #terminals = new Map<Terminal, ShownTerminal>();
  #disown: (() => void) | undefined;

  constructor({ inner, ...config }: VSCodeAdapterConfig = {}, logger?: ILogger) {
    this.#logger = logger;
    this.#isLocal = !inner;
    this.#inner =
      inner ?? new NativeAdapter({ ...config, env: { ...editorVariablesRemoved(), ...config.env } }, logger);
  }

  async initialize(): Promise<void> {
    checkTrust();
    await this.#inner.initialize();
  }

  async createTerminal(): Promise<Terminal> {
    checkTrust();
    this.#disown ??= currentLifetime()?.add(() => this.shutdown());
    const inner = await this.#inner.createTerminal();
    const terminal = new ShownTerminal(inner, this.#isLocal ? workspaceDirectory : undefined, async () => {
      try {
        await this.#inner.destroyTerminal(inner);
      } catch (error) {
        this.#logger?.warn(`Terminal ${inner.id} could not be destroyed: ${messageOf(error)}`);
      }
      this.#terminals.delete(terminal);
    });
    this.#terminals.set(terminal, terminal);
    return terminal;
  }

  async destroyTerminal(terminal: Terminal): Promise<void> {
    await this.#terminals.get(terminal)?.destroy();
  }

  async shutdown(): Promise<void> {
    this.#disown?.();
    this.#disown = undefined;
    await Promise.all([...this.#terminals.values()].map((terminal) => terminal.destroy()));
    await this.#inner.shutdown();
  }
}
