import { TerminalError, type AgentProfile, type Terminal } from '@termyard/core';
import { cdCommand } from '@termyard/core/adapter';
import { freeId } from '../tab/registry.js';
import { AgentTab, type InteractiveTerminal } from './agent-tab.js';

/** Another adapter's terminal, with a tab while it is in use. It can do just what the inner one can. */
export class ShownTerminal implements Terminal {
  readonly takesContext: Terminal['takesContext'];
  readonly runCommand: Terminal['runCommand'];
  readonly startCommand: Terminal['startCommand'];
  readonly enterShell: Terminal['enterShell'];
  readonly addOutputListener: Terminal['addOutputListener'];
  readonly removeOutputListener: Terminal['removeOutputListener'];
  readonly isBusy: Terminal['isBusy'];
  readonly reset: Terminal['reset'];
  readonly #inner: InteractiveTerminal;
  readonly #defaultDirectory: (() => string) | undefined;
  readonly #destroyInner: () => Promise<void>;
  /** Rejects the calls that are under way, which an inner terminal need not do when it is destroyed. */
  readonly #pending = new Set<(error: TerminalError) => void>();
  #id: string;
  #tab: AgentTab | undefined;
  #end: { reason: string; done: Promise<void> } | undefined;

  constructor(
    inner: InteractiveTerminal,
    defaultDirectory: (() => string) | undefined,
    destroyInner: () => Promise<void>,
  ) {
    this.#id = inner.id;
    this.#inner = inner;
    this.takesContext = inner.takesContext;
    this.#defaultDirectory = defaultDirectory;
    this.#destroyInner = destroyInner;
    this.addOutputListener = inner.addOutputListener?.bind(inner);
    this.removeOutputListener = inner.removeOutputListener?.bind(inner);
    this.isBusy = inner.isBusy?.bind(inner);
    this.reset = inner.reset?.bind(inner);

    const run = inner.runCommand?.bind(inner);
    this.runCommand =
      run &&
      ((command, options) =>
        this.#whileOpen(() => {
          if (!options?.hidden) this.#show();
          return run(command, options);
        }));

    const start = inner.startCommand?.bind(inner);
    this.startCommand =
      start &&
      ((command, options) =>
        this.#whileOpen(() => {
          this.#show();
          return start(command, options);
        }));

    const enter = inner.enterShell?.bind(inner);
    this.enterShell =
      enter &&
      ((command, options) =>
        this.#whileOpen(() => {
          this.#show();
          return enter(command, options);
        }));
  }

  /** From a lease on, the agent's id: a tab's title should say whose it is. */
  get id(): string {
    return this.#id;
  }

  get endCause(): TerminalError | undefined {
    return this.#inner.endCause;
  }

  isAlive(): boolean {
    return !this.#end && this.#inner.isAlive();
  }

  executeCommand(command: string): Promise<string> {
    return this.#whileOpen(() => {
      // Where there is no `runCommand`, this is also how the pool probes a spare terminal.
      if (this.runCommand) this.#show();
      return this.#inner.executeCommand(command);
    });
  }

  async lease(profile: AgentProfile): Promise<void> {
    await this.#inner.lease?.(profile);
    if (this.#defaultDirectory && profile.metadata?.workingDirectory === undefined) {
      await this.runCommand?.(cdCommand(this.#defaultDirectory()), { hidden: true });
    }
    this.#hide();
    this.#id = freeId(profile.id);
    this.#show();
  }

  async release(): Promise<void> {
    this.#hide();
    if (!this.#end) await this.#inner.release?.();
  }

  destroy(reason = 'it was destroyed'): Promise<void> {
    if (!this.#end) {
      this.#hide();
      this.#end = { reason, done: this.#destroyInner() };
      for (const reject of this.#pending) reject(this.#closedError(reason));
    }
    return this.#end.done;
  }

  #show(): void {
    if (!this.isAlive()) return;
    this.#tab ??= new AgentTab(this.#inner, {
      id: this.id,
      run: (command, options) => {
        if (this.runCommand) return this.runCommand(command, options);
        throw new TerminalError(`Terminal ${this.id} has no runCommand.`, { code: 'TERMINAL_UNSUPPORTED' });
      },
      closedByPerson: () => void this.destroy('its tab was closed'),
    });
  }

  #hide(): void {
    this.#tab?.dispose();
    this.#tab = undefined;
  }

  async #whileOpen<Value>(call: () => Promise<Value>): Promise<Value> {
    if (this.#end) throw this.#closedError(this.#end.reason);
    return new Promise((resolve, reject) => {
      const result = call();
      this.#pending.add(reject);
      void result.then(resolve, reject).finally(() => this.#pending.delete(reject));
    });
  }

  #closedError(reason: string): TerminalError {
    return new TerminalError(`Terminal ${this.id} has ended: ${reason}.`, {
      code: 'TERMINAL_CLOSED',
      details: { terminalId: this.id },
    });
  }
}
