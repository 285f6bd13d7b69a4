import path from 'node:path';
import { TerminalError, type ILogger } from '@termyard/core';
import { checkCommand, checkSize, DEFAULT_COLS, DEFAULT_ROWS, Listeners } from '@termyard/core/adapter';
import { deferred, messageOf } from '@termyard/core/internal';
import type { ProcessExit } from '../channel/process.js';
import type { Channel, Environment, ProcessSpec } from '../channel/channel.js';
import { openChannel, requireSupportedPlatform } from '../channel/open.js';
import { nearestDirectory } from '../channel/program.js';
import type { Execution, ExecutionOptions } from '../command/execution.js';
import { CommandQueue } from '../command/queue.js';
import type { Family } from '../process/family.js';
import { currentDirectory, findReaders, foregroundLeader } from '../process/foreground.js';
import { defaultShell, recognise, unsupportedShell } from './dialect.js';
import { LiveShell } from './live-shell.js';
import { NO_PAGER_ENV } from './pagers.js';
import type { StartupOptions } from './startup.js';

export interface ShellOptions {
  /** An agent's shell writes no history, and its teardown also ends processes that detached themselves. */
  mode: 'agent' | 'person';
  /** The default is the library's shell rule for an agent, and `$SHELL` for a person. */
  program?: string | undefined;
  args?: readonly string[] | undefined;
  cwd?: string | undefined;
  /** The whole environment. */
  env: Environment;
  cols?: number | undefined;
  rows?: number | undefined;
  loadRc?: boolean | undefined;
  pty?: boolean | undefined;
  logger?: ILogger | undefined;
  /** Sets these once, in place of turning pagers off around each command. For a shell that no person uses. */
  pagerSettings?: Readonly<Record<string, string>> | undefined;
}

export interface ShellState {
  cwd: string;
  /** The program in the foreground; undefined at the prompt. */
  foreground: string | undefined;
  waitingForInput: boolean;
}

/**
 * A terminal's program. If that is a shell we know, commands can be run in it, and when one of them ends the
 * shell a new one takes its place. Anything else just runs.
 */
export class Shell {
  /** What a person sees. Queries are still in it. */
  readonly output: Listeners<Uint8Array>;
  /** A command has ended: one of ours, or one that was typed. */
  readonly prompts: Listeners<{ exitCode: number | null; cwd: string; typed: boolean }>;
  /** The first prompt. Rejects if the rc file blocks or exits. */
  readonly ready: Promise<void>;

  readonly #spec: ProcessSpec;
  readonly #startup: StartupOptions | undefined;
  readonly #exit = deferred<ProcessExit>();
  #process: { channel: Channel; family: Family };
  #live: LiveShell | undefined;
  #queue: CommandQueue | undefined;
  /** What is left of shells that have been replaced, and the clean-up after each. */
  readonly #retired = new Map<Family, Promise<void>>();
  #alive = true;
  #paused = false;
  #disposal: Promise<void> | undefined;

  constructor(options: ShellOptions) {
    requireSupportedPlatform();
    const { env, args = [], cols = DEFAULT_COLS, rows = DEFAULT_ROWS, pty, logger, pagerSettings } = options;
    const agent = options.mode === 'agent';
    const program = options.program ?? (agent || !env.SHELL ? defaultShell(env) : env.SHELL);
    this.#spec = { program, args, cwd: path.resolve(options.cwd ?? '.'), env, cols, rows, pty, logger };
    const onError = (error: unknown): void => logger?.warn(`A terminal listener failed: ${messageOf(error)}`);
    this.output = new Listeners(onError);
    this.prompts = new Listeners(onError);

    const invocation = recognise(program, args);
    if (!invocation) {
      this.#process = openChannel(
        { ...this.#spec, sparesDetached: !agent },
        { data: (bytes) => this.output.emit(bytes), exit: (exit) => this.#end(exit) },
      );
      this.ready = Promise.resolve();
      return;
    }
    const skipsRc = invocation.skipsRc || options.loadRc === false;
    this.#startup = {
      ...invocation,
      skipsRc,
      agent,
      shared: !pagerSettings,
      overrides: pagerSettings ?? NO_PAGER_ENV,
    };
    const first = this.#open(this.#startup, this.#spec.cwd, new Uint8Array());
    this.#process = first;
    this.ready = first.ready;
    this.#queue = new CommandQueue(
      () => this.#live ?? first,
      (exitCode) => this.prompts.emit({ exitCode, cwd: this.#live?.cwd ?? this.#spec.cwd, typed: false }),
    );
  }

  get pid(): number {
    return this.#process.channel.pid;
  }

  get alive(): boolean {
    return this.#alive;
  }

  /** Whether one of our commands is running or queued. */
  get busy(): boolean {
    return this.#queue?.busy ?? false;
  }

  /** Resolves after the last output. A restart is not an exit. */
  get exited(): Promise<ProcessExit> {
    return this.#exit.promise;
  }

  /** The prompt, while the shell shows one. */
  get prompt(): Uint8Array | undefined {
    return this.#live?.line.atPrompt ? this.#live.display.prompt : undefined;
  }

  run(command: string, options: ExecutionOptions): Execution {
    checkCommand(command, options);
    if (!this.#alive) throw closed();
    if (!this.#queue) throw unsupportedShell(this.#spec.program, this.#spec.args);
    return this.#queue.add(command, options);
  }

  /** A person's typing. */
  write(bytes: Uint8Array): void {
    this.#queue?.noteInput();
    (this.#live ?? this.#process.channel).write(bytes);
  }

  /** The reply to a query. A program that asks without reading gets no more of them. */
  answer(bytes: Uint8Array): void {
    const { channel } = this.#process;
    if (!channel.isTerminal || channel.hasQueuedInput) return;
    if (this.#live?.tenant?.hasBegun) return this.#live.tenant.answer(bytes);
    this.#live?.line.noteStrayInput();
    channel.write(bytes);
  }

  resize(cols: number, rows: number): void {
    checkSize(cols, rows);
    Object.assign(this.#spec, { cols, rows });
    this.#process.channel.resize(cols, rows);
  }

  pause(): void {
    this.#setPaused(true);
  }

  resume(): void {
    this.#setPaused(false);
  }

  inspect(): ShellState {
    const { channel } = this.#process;
    const live = this.#live;
    const leader = this.#alive ? foregroundLeader(channel) : undefined;
    const isShell = live !== undefined && leader?.pid === channel.pid;
    const idle = !leader || (isShell && !live.tenant?.hasBegun && live.isBetweenCommands);
    return {
      cwd: (idle ? live?.cwd : undefined) ?? currentDirectory(channel.pid) ?? live?.cwd ?? this.#spec.cwd,
      foreground: idle ? undefined : leader.name,
      waitingForInput: !idle && findReaders(channel).state === 'reading',
    };
  }

  /** Whether anything runs in the session beside the shell. */
  async hasJobs(): Promise<boolean> {
    const { members } = await this.#process.family.members();
    return members.some(({ pid }) => pid !== this.pid);
  }

  /** Ends every process that the terminal started. After its own exit, `keepJobs` spares those under `nohup`. */
  dispose({ keepJobs = false } = {}): Promise<void> {
    return (this.#disposal ??= this.#dispose(keepJobs && !this.#alive));
  }

  async #dispose(keepJobs: boolean): Promise<void> {
    this.#alive = false;
    this.#queue?.failAll(closed());
    this.#live?.close();
    const families = [this.#process.family, ...this.#retired.keys()];
    const leave = (family: Family): Promise<void> =>
      keepJobs ? family.hangUp().then(() => family.disown()) : family.end();
    await Promise.all([...families.map(leave), ...this.#retired.values()]);
    await this.#live?.files.dispose();
    this.#exit.resolve({ exitCode: null, signal: 'SIGKILL' });
  }

  #open(startup: StartupOptions, cwd: string, restore: Uint8Array): LiveShell {
    const live: LiveShell = new LiveShell({ ...this.#spec, cwd }, startup, restore, {
      output: (bytes) => this.output.emit(bytes),
      typedLineEnded: (exitCode) => this.prompts.emit({ exitCode, cwd: live.cwd, typed: true }),
      exit: (exit, byCommand) =>
        byCommand && this.#alive ? this.#restart(startup, live, exit) : this.#end(exit),
    });
    this.#live = live;
    // No person is there to get an agent's rc file out of the way.
    live.ready.catch((error: unknown) => {
      if (!startup.agent) return;
      this.#queue?.failAll(error);
      void this.dispose();
    });
    return live;
  }

  #restart(startup: StartupOptions, old: LiveShell, exit: ProcessExit): void {
    try {
      const restore = old.files.restoreScript(this.#spec.env, startup.agent);
      const live = this.#open(startup, nearestDirectory(old.cwd), restore);
      live.lastStatus = exit.exitCode ?? 0;
      this.#process = live;
      this.#setPaused(this.#paused);
    } catch (error) {
      this.#spec.logger?.warn(`The shell could not be restarted: ${messageOf(error)}`);
      return this.#end(exit);
    }
    const retire = async (): Promise<void> => {
      await old.files.dispose();
      if (await old.family.hangUp()) return;
      await old.family.end();
      this.#retired.delete(old.family);
    };
    this.#retired.set(old.family, retire());
  }

  #end(exit: ProcessExit): void {
    this.#alive = false;
    // A command that waits for the first prompt gets the spawn error, which says more.
    const fail = (error: unknown): void => this.#queue?.failAll(error ?? closed(exit));
    if (this.#live?.hasStarted === false) this.#live.ready.catch(fail);
    else fail(undefined);
    this.#exit.resolve(exit);
  }

  #setPaused(paused: boolean): void {
    this.#paused = paused;
    this.#live?.files.setPaused(paused);
    if (paused) this.#process.channel.pause();
    else this.#process.channel.resume();
  }
}

function closed(exit?: ProcessExit): TerminalError {
  const how = exit
    ? `'s shell has ended (${exit.signal ?? `exit code ${exit.exitCode ?? ''}`})`
    : ' is closed';
  return new TerminalError(`The terminal${how}.`, { code: 'TERMINAL_CLOSED' });
}
