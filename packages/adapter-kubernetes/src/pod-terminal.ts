import { randomUUID } from 'node:crypto';
import { channelTerminal, type ShellTerminal } from '@termyard/adapter-remote/internal';
import { TerminalError } from '@termyard/core';
import type {
  CommandOptions,
  CommandResult,
  EnterOptions,
  RunningCommand,
  Terminal,
  TerminalCommandOptions,
} from '@termyard/core';
import { Pod, type Fleet } from './pod.js';

/** A shell in a pod. Each lease gets a new pod, so nothing that one agent leaves reaches the next. */
export class PodTerminal implements Terminal {
  readonly id = `terminal-${randomUUID()}`;
  readonly takesContext = true;
  readonly #fleet: Fleet;
  #pod: Pod | undefined;
  #shell: ShellTerminal | undefined;
  #destroyed = false;

  constructor(fleet: Fleet) {
    this.#fleet = fleet;
  }

  /** Between `release` and the end of `reset` there is no shell, and nothing has gone wrong. */
  isAlive(): boolean {
    return !this.#destroyed && (!this.#shell || (this.#pod?.hasEnded === false && this.#shell.isAlive()));
  }

  get endCause(): TerminalError | undefined {
    return this.#shell?.endCause;
  }

  isBusy(): boolean {
    return this.#shell?.isBusy() ?? false;
  }

  async executeCommand(command: string): Promise<string> {
    return this.#current().executeCommand(command);
  }

  async runCommand(command: string, options?: TerminalCommandOptions): Promise<CommandResult> {
    return this.#current().runCommand(command, options);
  }

  async startCommand(command: string, options?: CommandOptions): Promise<RunningCommand> {
    return this.#current().startCommand(command, options);
  }

  async enterShell(command?: string, options?: EnterOptions): Promise<CommandResult> {
    return this.#current().enterShell(command, options);
  }

  addOutputListener(callback: (data: string) => void): void {
    this.#current().addOutputListener(callback);
  }

  removeOutputListener(callback: (data: string) => void): void {
    this.#shell?.removeOutputListener(callback);
  }

  async release(): Promise<void> {
    const shell = this.#shell;
    this.#shell = undefined;
    await Promise.all([shell?.destroy(), this.#pod?.delete()]);
  }

  /** Resolves when the shell in a new pod shows its first prompt. */
  async reset(): Promise<void> {
    await this.release();
    if (this.#destroyed) throw closed();
    const { settings, logger } = this.#fleet;
    const { cols, rows } = settings;
    const pod = (this.#pod = new Pod(this.#fleet));
    await pod.running;
    this.#shell = channelTerminal({
      where: pod.where,
      connect: (...args) => pod.connect(...args),
      cols,
      rows,
      logger,
    });
    await this.#shell.ready;
  }

  async destroy(): Promise<void> {
    this.#destroyed = true;
    await this.release();
  }

  #current(): ShellTerminal {
    if (!this.#shell) throw closed();
    return this.#shell;
  }
}

function closed(): TerminalError {
  return new TerminalError('The terminal is closed.', { code: 'TERMINAL_CLOSED' });
}
