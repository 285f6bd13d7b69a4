import { randomUUID } from 'node:crypto';
import {
  type AgentProfile,
  type Command,
  type CommandOptions,
  type CommandResult,
  type EnterOptions,
  type ILogger,
  type RunningCommand,
  type Terminal,
  TerminalError,
} from '@termyard/core';
import { checkCommand, commandLine, invalidArgument, Listeners, outputOrThrow } from '@termyard/core/adapter';
import { COMMAND_OPTIONS, messageOf, warnOfUnknownOptions } from '@termyard/core/internal';
import { isAlive } from '@termyard/pool/internal';
import { type SessionConfig, type SessionSettings, sessionSettings } from '../config.js';
import { CancellableCommands, unsupported } from './cancellable-commands.js';
import { SessionHealth } from './health.js';
import { checkProfile } from './profile.js';
import { fitContext } from './context.js';
import { RecentCommands } from './recent-commands.js';
import { setUpError, setUpSteps } from './set-up.js';

const MIN_SET_UP_TIMEOUT_MS = 10_000;

export interface AgentSession {
  id: string;
  agentId: string;
  terminalId: string;
  startTime: Date;
  /** `idle` after five minutes without a command, `error` when unhealthy, `terminated` once cleanup has begun. */
  status: 'active' | 'idle' | 'terminated' | 'error';
  lastActivity: Date;
}

/** One agent's use of one terminal. `TerminalManager.spawnTerminal` makes and initializes it. */
export class TerminalSession {
  readonly id: string = `session-${randomUUID()}`;
  readonly startTime: Date = new Date();
  readonly terminal: Terminal;
  readonly profile: AgentProfile;
  readonly #settings: SessionSettings;
  readonly #logger: ILogger | undefined;
  readonly #commands: CancellableCommands;
  readonly #health: SessionHealth;
  readonly #recent = new RecentCommands();
  readonly #listeners = new Listeners<string>((error) => this.#warn('An output listener failed', error));
  #initialized = false;
  #listening = false;
  #cleanup: Promise<boolean> | undefined;

  constructor(terminal: Terminal, profile: AgentProfile, config: SessionConfig = {}, logger?: ILogger) {
    checkProfile(profile);
    this.terminal = terminal;
    this.profile = profile;
    this.#settings = sessionSettings(config);
    this.#logger = logger;
    this.#commands = new CancellableCommands(terminal);
    this.#health = new SessionHealth(terminal, this.#commands);
  }

  get lastActivity(): Date {
    return this.#health.lastActivity;
  }

  get status(): AgentSession['status'] {
    if (this.#cleanup) return 'terminated';
    if (!this.#health.healthy) return 'error';
    return this.#health.idle ? 'idle' : 'active';
  }

  /** Sets the variables, changes directory, runs the init commands and sets the prompt. */
  async initialize(): Promise<void> {
    const { prompt, commandTimeout } = this.#settings;
    for (const step of setUpSteps(this.id, this.profile, prompt)) {
      this.#checkOpen();
      // `commandTimeout` is meant for the agent's commands. A very short one must not fail our hidden set-up steps.
      const timeoutMs = step.hidden ? Math.max(commandTimeout, MIN_SET_UP_TIMEOUT_MS) : commandTimeout;
      await this.#commands
        .execute(step.command, { timeoutMs, hidden: step.hidden })
        .catch((error: unknown) => {
          throw setUpError(this.profile.id, step, error);
        });
    }
    this.#initialized = true;
    this.#health.touch();
  }

  /** Resolves to stdout less one final newline. Rejects with a `TerminalCommandError` on failure or timeout. */
  async executeCommand(command: Command, options: CommandOptions = {}): Promise<string> {
    const accepted = this.#accept(command, options, this.#settings.commandTimeout);
    return await this.#commands.execute(...accepted).finally(this.#health.touch);
  }

  /** Failure and timeout are part of the result. */
  async runCommand(command: Command, options: CommandOptions = {}): Promise<CommandResult> {
    if (!this.terminal.runCommand) throw unsupported(this.terminal, 'runCommand');
    const accepted = this.#accept(command, options, this.#settings.commandTimeout);
    return await this.#commands.run(...accepted).finally(this.#health.touch);
  }

  /** Leaves stdin on the terminal, and sets no time limit unless given one. */
  async startCommand(command: Command, options: CommandOptions = {}): Promise<RunningCommand> {
    if (!this.terminal.startCommand) throw unsupported(this.terminal, 'startCommand');
    const running = await this.#commands.start(...this.#accept(command, options));
    running.result.then(this.#health.touch, this.#health.touch);
    return running;
  }

  /** Runs later commands in the shell that `command` leads to, or that the running command has led to. */
  async enterShell(command: Command = '', options: EnterOptions = {}): Promise<CommandResult> {
    const [line, { timeoutMs, signal }] = this.#accept(command, options, this.#settings.commandTimeout);
    const result = await this.#commands.enter(line, { timeoutMs, signal }).finally(this.#health.touch);
    outputOrThrow(line, result, timeoutMs);
    return result;
  }

  /** Gives `callback` what a person would see, with its escapes, until the returned function is called. */
  streamOutput(callback: (text: string) => unknown): () => void {
    this.#checkOpen();
    if (typeof callback !== 'function') throw invalidArgument('streamOutput needs a function to call.');
    if (!this.terminal.addOutputListener) throw unsupported(this.terminal, 'addOutputListener');
    const remove = this.#listeners.add((text) => callback(text));
    if (!this.#listening) this.terminal.addOutputListener(this.#forward);
    this.#listening = true;
    return remove;
  }

  /** The last 1,000 commands that the session was given, oldest first. */
  getCommandHistory(): string[] {
    return this.#recent.list();
  }

  /** After five idle minutes this also starts a probe, whose outcome later calls report. */
  isHealthy(): boolean {
    if (this.#cleanup) return false;
    this.#health.probeIfDue();
    return this.#health.healthy;
  }

  /** Cancels its commands and runs the cleanup commands. Resolves to whether the terminal is fit for reuse. */
  cleanup(): Promise<boolean> {
    return (this.#cleanup ??= this.#cleanUp());
  }

  async #cleanUp(): Promise<boolean> {
    await this.#commands.cancelAll();
    const { cleanupCommands, env = {} } = this.profile.metadata ?? {};
    const commands = this.#initialized ? (cleanupCommands ?? []) : [];
    for (const command of commands) await this.#tidy(command, false);

    // If the terminal cannot be reset, the next agent gets this same shell, and must not find this agent's variables.
    const names = this.terminal.reset ? [] : Object.keys(env);
    const forgotten = names.length === 0 || (await this.#tidy(`unset ${names.join(' ')}`, true));

    this.#listeners.clear();
    try {
      if (this.#listening) this.terminal.removeOutputListener?.(this.#forward);
    } catch (error) {
      this.#warn('Could not stop listening', error);
    }
    return forgotten && this.#health.healthy && !this.#commands.busy;
  }

  async #tidy(command: string, hidden: boolean): Promise<boolean> {
    try {
      if (!isAlive(this.terminal)) throw new Error('Its shell has ended.');
      await this.#commands.execute(command, {
        timeoutMs: this.#settings.cleanupTimeout,
        hidden,
        cleanup: true,
      });
      return true;
    } catch (error) {
      this.#warn('A cleanup command failed', error);
      return false;
    }
  }

  #accept(given: Command, options: CommandOptions, defaultTimeoutMs?: number): [string, CommandOptions] {
    this.#checkOpen();
    const command = commandLine(given);
    checkCommand(command, options);
    warnOfUnknownOptions(options, COMMAND_OPTIONS, this.#logger);
    const { timeoutMs = defaultTimeoutMs, signal, maxOutputBytes, separateStderr } = options;
    const [line, context] = fitContext(this.terminal, command, options);
    this.#recent.add(command);
    this.#health.touch();
    return [line, { timeoutMs, signal, maxOutputBytes, separateStderr, ...context }];
  }

  #checkOpen(): void {
    if (!this.#cleanup && isAlive(this.terminal)) return;
    if (!this.#cleanup && this.terminal.endCause) throw this.terminal.endCause;
    const reason = this.#cleanup ? 'has been terminated' : 'is dead: its shell has ended. Spawn a new one';
    throw new TerminalError(`Session ${this.id} ${reason}.`, {
      code: 'TERMINAL_CLOSED',
      details: { sessionId: this.id },
    });
  }

  readonly #forward = (text: string): void => {
    if (!this.#commands.hiding) this.#listeners.emit(text);
  };

  #warn(what: string, error: unknown): void {
    this.#logger?.warn(`${what} in session ${this.id}: ${messageOf(error)}`);
  }
}
