import path from 'node:path';
import { TerminalError, type ILogger } from '@termyard/core';
import { checkCommand, checkSize, DEFAULT_COLS, DEFAULT_ROWS, Listeners } from '@termyard/core/adapter';
import { deferred, messageOf } from '@termyard/core/internal';
import { typedProgram } from '../command/claim.js';
import type { CommandObservers, Execution, ExecutionOptions } from '../command/execution.js';
import { News, type SavedNews } from '../command/news.js';
import { CommandQueue } from '../command/queue.js';
import type { SavedCommand } from '../command/queued-command.js';
import { defaultShell, recognise, unsupportedShell } from '../dialects/recognise.js';
import type { Environment, Host, HostToken, ProcessExit } from '../host.js';
import type { Program, ProgramListener, ProgramSpec } from '../host.js';
import { sight, type Waiting } from '../input/asks.js';
import { CursorLine, type SavedCursorLine } from '../input/cursor-line.js';
import { Offers, type SavedOffers } from '../start/offers.js';
import { newRcRecord, takeUntold, type RcRecord } from '../start/rc-record.js';
import { describeExit, LiveShell, type FreshShell, type SavedLiveShell } from './live-shell.js';
import { NO_PAGER_ENV, skippedEditorNotice } from './pagers.js';
import type { ShellSetup } from './shell-code.js';
import { isIn } from './state.js';
import type { TypedLineEvent } from './typed-lines.js';

export interface ShellOptions extends Pick<ProgramSpec, 'umask' | 'limits'> {
  /** An agent's shell writes no history, and its teardown also ends processes that detached themselves. */
  mode: 'agent' | 'person';
  /** The default is the library's shell rule for an agent, and `$SHELL` for a person. */
  program?: string | undefined;
  args?: readonly string[] | undefined;
  /** An absolute path. */
  cwd: string;
  /** The whole environment. */
  env: Environment;
  cols?: number | undefined;
  rows?: number | undefined;
  loadRc?: boolean | undefined;
  /** From `inherit`. Without it, the shell takes PATH and unset variables from the login profile. */
  loggedIn?: boolean | undefined;
  /** Give one to all agents' shells that read the same rc file for the same caller. */
  rcRecord?: RcRecord | undefined;
  pty?: boolean | undefined;
  logger?: ILogger | undefined;
  /** Sets these once, in place of turning pagers off around each command. For a shell that no person uses. */
  pagerSettings?: Readonly<Record<string, string>> | undefined;
}

export interface ShellActivity {
  cwd: string;
  /** The program in the foreground; undefined at the prompt. */
  foreground: string | undefined;
  /** What that program wants from the keyboard, if anything. */
  waiting: Waiting | undefined;
  alternateScreen: boolean;
}

/** Plain JSON. It leaves out the options, and queued commands whose trigger has not been typed. */
export type SavedShell = { cursor: SavedCursorLine } & (
  | {
      kind: 'shell';
      live: SavedLiveShell;
      news: SavedNews;
      rc: RcRecord;
      offers: SavedOffers;
      command?: SavedCommand | undefined;
      retired: HostToken[];
    }
  | { kind: 'other'; program: HostToken }
);

/**
 * A terminal's program. If that is a shell we know, commands can be run in it, and when one of them ends the
 * shell a new one takes its place. Anything else just runs.
 */
export class Shell {
  /** What a person sees. Queries are still in it. */
  readonly output: Listeners<Uint8Array>;
  /** A command has ended: one of ours, or one that was typed. */
  readonly prompts: Listeners<{ exitCode: number | null; cwd: string; typed: boolean }>;
  /** Lines that were typed at the prompt, with their output. Only where a person may type, and only in bash, zsh and fish. */
  readonly typedLines: Listeners<TypedLineEvent>;
  /** What `save` gives has changed in a way that replaying the output would not repeat. */
  readonly changed = new Listeners();
  /** The first prompt. Rejects if a person's rc file blocks or exits, or if no shell can be had. */
  readonly ready: Promise<void>;

  readonly #host: Host;
  readonly #spec: ProgramSpec;
  readonly #exit = deferred<ProcessExit>();
  readonly #news: News;
  #cursor: CursorLine;
  readonly #rc: RcRecord;
  readonly #offers: Offers;
  #program: Program;
  #live: LiveShell | undefined;
  #queue: CommandQueue | undefined;
  /** What is left of shells that have been replaced, and the clean-up after each. */
  readonly #retired = new Map<Program, Promise<void>>();
  #alive = true;
  #paused = false;
  #disposal: Promise<void> | undefined;

  /**
   * Throws `TerminalSpawnError`. With `saved`, it takes up a shell that was saved under the same options, perhaps by
   * another process. Then `resumeCommand`, and add listeners, before the host delivers the output that came after the save.
   */
  constructor(host: Host, options: ShellOptions, saved?: SavedShell) {
    const {
      cwd,
      env,
      args = [],
      cols = DEFAULT_COLS,
      rows = DEFAULT_ROWS,
      pty,
      logger,
      pagerSettings,
    } = options;
    const agent = options.mode === 'agent';
    const program = options.program ?? (agent || !env.SHELL ? defaultShell(host, env) : env.SHELL);
    this.#host = host;
    this.#rc = (saved?.kind === 'shell' ? saved.rc : options.rcRecord) ?? newRcRecord();
    this.#news = new News(() => takeUntold(this.#rc), saved?.kind === 'shell' ? saved.news : undefined);
    this.#offers = new Offers(env, saved?.kind === 'shell' ? saved.offers : undefined);
    const { umask, limits } = options;
    this.#spec = { program, args, cwd, env, umask, limits, cols, rows, pty, logger, sparesDetached: !agent };
    const onError = (error: unknown): void => logger?.warn(`A terminal listener failed: ${messageOf(error)}`);
    this.output = new Listeners(onError);
    this.prompts = new Listeners(onError);
    this.typedLines = new Listeners(onError);
    this.#cursor = new CursorLine(saved?.cursor);
    this.output.add((bytes) => this.#cursor.push(bytes));
    // A program that was killed may have left the cursor hidden, which says nothing of the next one.
    this.prompts.add(() => (this.#cursor = new CursorLine()));
    this.prompts.add(() => this.#deliverOffers());

    const invocation = recognise(program, args);
    if (!invocation || saved?.kind === 'other') {
      const listener: ProgramListener = {
        data: (bytes) => this.output.emit(bytes),
        exit: (exit) => this.#end(exit),
      };
      this.#program =
        saved?.kind === 'other' ? host.adopt(saved.program, listener) : host.start(this.#spec, listener);
      this.ready = Promise.resolve();
      return;
    }
    const skipsRc = invocation.skipsRc || options.loadRc === false;
    const setup: ShellSetup = {
      ...invocation,
      name: path.basename(program),
      skipsRc,
      agent,
      rc: agent && !skipsRc ? this.#rc : undefined,
      loggedIn: options.loggedIn ?? false,
      shared: !pagerSettings,
      overrides: pagerSettings ?? NO_PAGER_ENV,
    };
    const first = this.#open(
      setup,
      saved?.live ?? { spec: this.#spec, restore: new Uint8Array(), lastStatus: 0 },
    );
    this.#program = first.program;
    this.ready = this.#firstPrompt(first);
    // Not every caller waits for it.
    this.ready.catch(() => undefined);
    const current = (): LiveShell => this.#live ?? first;
    this.#queue = new CommandQueue(
      current,
      () => this.#spec,
      this.#news,
      (exitCode) => this.prompts.emit({ exitCode, cwd: current().state.cwd, typed: false }),
    );
    for (const token of saved?.retired ?? []) {
      const program = host.adopt(token, { data: () => undefined, exit: () => undefined });
      this.#retired.set(program, Promise.resolve());
    }
  }

  get pid(): number {
    return this.#program.channel.pid;
  }

  /** Of its own process, which `exec` changes. */
  get name(): string {
    return this.#program.processes.name() ?? path.basename(this.#spec.program);
  }

  get alive(): boolean {
    return this.#alive;
  }

  /** False for any program but a shell that we know. */
  get hasHooks(): boolean {
    return this.#live !== undefined;
  }

  /** Whether one of our commands is running or queued. */
  get busy(): boolean {
    return this.#queue?.busy ?? false;
  }

  /** Resolves after the last output. A restart is not an exit. */
  get exited(): Promise<ProcessExit> {
    return this.#exit.promise;
  }

  /** Where the shell last said that it was. It asks the system nothing, unlike `inspect`. */
  get directory(): string {
    return this.#live?.state.cwd ?? this.#spec.cwd;
  }

  /** Whether `typedLines` has given a start, and not yet its end. */
  get runsTypedLine(): boolean {
    return this.#live?.typed.isRunning ?? false;
  }

  /** The prompt, while the shell shows one. */
  get prompt(): Uint8Array | undefined {
    return this.#live && isIn(this.#live.state, 'at-prompt') ? this.#live.feed.prompt : undefined;
  }

  /** Accounts for all output that has been delivered, so call it between deliveries and not from an output listener. */
  save(): SavedShell {
    const cursor = this.#cursor.save();
    if (!this.#live) return { kind: 'other', cursor, program: this.#program.save() };
    const retired = [...this.#retired.keys()].map((program) => program.save());
    return {
      kind: 'shell',
      cursor,
      live: this.#live.save(),
      news: this.#news.save(),
      rc: { ...this.#rc },
      offers: this.#offers.save(),
      command: this.#queue?.save(),
      retired,
    };
  }

  /** Goes on with the command that was running when this shell was saved, if one was. */
  resumeCommand(saved: SavedShell, observers: CommandObservers): Execution | undefined {
    return saved.kind === 'shell' && saved.command
      ? this.#queue?.resume(saved.command, observers)
      : undefined;
  }

  run(command: string, options: ExecutionOptions): Execution {
    checkCommand(command, options);
    if (!this.#alive) throw closed();
    if (!this.#queue) throw unsupportedShell(this.#spec.program, this.#spec.args);
    this.#deliverOffers({ atOnce: true });
    return this.#queue.add(command, options);
  }

  /** Gives inherited variables new values, as soon as that disturbs nobody. A value that was set in the shell stays. */
  offerVariables(values: Readonly<Record<string, string>>): void {
    this.#offers.add(values);
    this.changed.emit();
    this.#deliverOffers();
  }

  /** Tells the logger now, and the caller in the `notices` of the next result that is not hidden. */
  notice(text: string): void {
    this.#spec.logger?.warn(text);
    this.#news.add(text);
  }

  /** A person's typing. */
  write(bytes: Uint8Array): void {
    this.#cursor.noteInput();
    this.#queue?.noteInput();
    (this.#live ?? this.#program.channel).write(bytes);
  }

  /** The reply to a query. A program that asks without reading gets no more of them. */
  answer(bytes: Uint8Array): void {
    const { channel } = this.#program;
    if (!channel.isTerminal || channel.hasQueuedInput) return;
    if (this.#live) this.#live.answer(bytes);
    else channel.write(bytes);
  }

  resize(cols: number, rows: number, cell?: { width: number; height: number }): void {
    checkSize(cols, rows);
    Object.assign(this.#spec, { cols, rows });
    this.#program.channel.resize(cols, rows, cell);
    this.changed.emit();
  }

  pause(): void {
    this.#setPaused(true);
  }

  resume(): void {
    this.#setPaused(false);
  }

  inspect(): ShellActivity {
    const { channel, processes } = this.#program;
    const state = this.#live?.state;
    const leader = this.#alive ? processes.foreground() : undefined;
    const isShell = state !== undefined && leader?.pid === channel.pid;
    const idle = !leader || (isShell && !isIn(state, 'running', 'typed-line', 'overtaken'));
    return {
      cwd: (idle ? state?.cwd : undefined) ?? processes.directory() ?? state?.cwd ?? this.#spec.cwd,
      foreground: idle ? undefined : leader.name,
      waiting: idle ? undefined : sight(this.#program, this.#cursor).waiting,
      alternateScreen: !idle && this.#cursor.isOnAlternateScreen,
    };
  }

  /** Whether anything runs in the session beside the shell. */
  hasJobs(): Promise<boolean> {
    return this.#program.processes.hasJobs();
  }

  /** What `dispose` would end beside the program itself, also what earlier shells have left running. */
  async jobs(): Promise<{ pid: number; name: string; argv: string[] }[]> {
    const programs = [this.#program, ...this.#retired.keys()];
    return (
      await Promise.all(programs.map(async ({ processes }) => (await processes.jobs?.()) ?? []))
    ).flat();
  }

  /** The name of the typed program for which a command would now be refused. It may deliver output. */
  typedProgram(): string | undefined {
    return this.#live && typedProgram(this.#live);
  }

  /** Ends every process that the terminal started. After its own exit, `keepJobs` spares those under `nohup`. */
  dispose({ keepJobs = false } = {}): Promise<void> {
    return (this.#disposal ??= this.#dispose(keepJobs && !this.#alive));
  }

  #deliverOffers({ atOnce = false } = {}): void {
    const [queue, state] = [this.#queue, this.#live?.state];
    if (!queue || !state || !this.#alive) return;
    if (!atOnce && (state.line.halfTyped || !isIn(state, 'at-prompt', 'drawing', 'returning'))) return;
    void this.#offers.deliver(this.#live?.dialect, async (code) => {
      const { status } = await queue.add(code, { stdin: 'closed', hidden: true }).result;
      return status === 'exited';
    });
  }

  async #dispose(keepJobs: boolean): Promise<void> {
    this.#alive = false;
    this.#queue?.failAll(closed());
    this.#live?.start.close();
    const leave = ({ processes }: Program): Promise<void> =>
      keepJobs ? processes.hangUp().then(() => processes.disown()) : processes.end();
    await Promise.all([...[this.#program, ...this.#retired.keys()].map(leave), ...this.#retired.values()]);
    await this.#live?.mailbox.dispose();
    this.#exit.resolve({ exitCode: null, signal: 'SIGKILL' });
  }

  #open(setup: ShellSetup, from: FreshShell | SavedLiveShell): LiveShell {
    const live: LiveShell = new LiveShell(this.#host, setup, from, {
      output: (bytes) => this.output.emit(bytes),
      changed: () => this.changed.emit(),
      editorSkipped: (file) => this.#news.add(skippedEditorNotice(file)),
      // A shell that we end may still exit with a code, which is not the line's.
      typed: (event) =>
        this.typedLines.emit(event.kind === 'end' && !this.#alive ? { ...event, exitCode: null } : event),
      size: () => this.#spec,
      typedLineEnded: (exitCode) => this.prompts.emit({ exitCode, cwd: live.state.cwd, typed: true }),
      exit: (exit, byCommand) =>
        (byCommand || live.start.isRetried) && this.#alive
          ? this.#restart(setup, live, exit)
          : this.#end(exit),
    });
    this.#live = live;
    live.start.ready.then(
      (notice) => notice && this.#spec.logger?.warn(notice),
      (error: unknown) => {
        // A person can still get the rc file out of the way.
        if (!setup.agent) return;
        this.#queue?.failAll(error);
        void this.dispose();
      },
    );
    return live;
  }

  async #firstPrompt(live: LiveShell): Promise<void> {
    await live.start.ready;
    if (!live.start.isRetried) return;
    if (!this.#live || this.#live === live) throw closed();
    return this.#firstPrompt(this.#live);
  }

  #restart(setup: ShellSetup, old: LiveShell, exit: ProcessExit): void {
    try {
      this.#program = this.#open(setup, {
        spec: { ...this.#spec, cwd: this.#host.nearestDirectory(old.state.cwd) },
        restore: old.code.restoreScript(old.program.channel.inputPath),
        lastStatus: old.start.isRetried ? old.state.lastStatus : (exit.exitCode ?? 0),
      }).program;
      this.#setPaused(this.#paused);
    } catch (error) {
      this.#spec.logger?.warn(`The shell could not be restarted: ${messageOf(error)}`);
      return this.#end(exit);
    }
    if (!old.start.isRetried) this.#news.noteRestart(describeExit(exit));
    const { processes } = old.program;
    const retire = async (): Promise<void> => {
      await old.mailbox.dispose();
      if (await processes.hangUp()) return;
      await processes.end();
      this.#retired.delete(old.program);
    };
    this.#retired.set(old.program, retire());
    this.changed.emit();
  }

  #end(exit: ProcessExit): void {
    this.#alive = false;
    // A command that waits for the first prompt gets the spawn error, which says more.
    const fail = (error: unknown): void => this.#queue?.failAll(error ?? closed(exit));
    if (this.#live?.start.succeeded === false) this.#live.start.ready.catch(fail);
    else fail(undefined);
    this.#exit.resolve(exit);
  }

  #setPaused(paused: boolean): void {
    this.#paused = paused;
    this.#live?.mailbox.setPaused(paused);
    if (paused) this.#program.channel.pause();
    else this.#program.channel.resume();
  }
}

function closed(exit?: ProcessExit): TerminalError {
  const how = exit ? `'s shell has ended (${describeExit(exit)})` : ' is closed';
  return new TerminalError(`The terminal${how}.`, { code: 'TERMINAL_CLOSED' });
}
