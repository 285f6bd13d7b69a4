import { localHost, ShellTerminal, TerminalSet } from '@termyard/adapter-native/internal';
import type { ILogger, ITerminalAdapter, ShellConfig, Terminal } from '@termyard/core';
import { commandLine, invalidArgument } from '@termyard/core/adapter';
import { inherit, NO_PAGER_ENV, type ShellOptions } from '@termyard/runner/internal';

/** `env` is for the command, which runs on this machine. The far shell has whatever that passes on. */
export interface RemoteConfig extends Pick<ShellConfig, 'env' | 'cols' | 'rows'> {
  /** A program and its arguments that end in an interactive shell on a terminal, such as `['ssh', '-tt', 'box']`. */
  command: readonly string[];
}

/** Makes terminals whose shells are at the far end of a command. Nothing is needed there but bash, zsh or a POSIX sh. */
export class RemoteAdapter implements ITerminalAdapter {
  readonly #config: RemoteConfig;
  readonly #logger: ILogger | undefined;
  readonly #terminals = new TerminalSet();

  constructor(config: RemoteConfig, logger?: ILogger) {
    const command: unknown = (config as Partial<RemoteConfig> | undefined)?.command;
    if (!Array.isArray(command) || !command[0] || command.some((word) => typeof word !== 'string'))
      throw invalidArgument("command must be a program and its arguments, such as ['ssh', '-tt', 'box'].");
    this.#config = { ...config, command: [...config.command] };
    this.#logger = logger;
  }

  initialize(): Promise<void> {
    return Promise.resolve(this.#terminals.reopen());
  }

  /** Resolves when the far shell shows its first prompt. */
  createTerminal(): Promise<Terminal> {
    return this.#terminals.add(() => new ShellTerminal(localHost, () => this.#shellOptions(), this.#logger));
  }

  destroyTerminal(terminal: Terminal): Promise<void> {
    return this.#terminals.destroy(terminal);
  }

  shutdown(): Promise<void> {
    return this.#terminals.close();
  }

  #shellOptions(): ShellOptions {
    const { command, env = {}, cols, rows } = this.#config;
    const [program, ...args] = command;
    const options = { program, args, far: commandLine(command), cols, rows, pagerSettings: NO_PAGER_ENV };
    return { ...options, mode: 'agent', cwd: process.cwd(), ...inherit(process.env, env) };
  }
}
