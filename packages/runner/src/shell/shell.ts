import path from 'node:path';
import { TerminalError } from '@termyard/core';
import { checkCommand, checkSize, DEFAULT_COLS, DEFAULT_ROWS, Listeners } from '@termyard/core/adapter';
import { deferred, messageOf } from '@termyard/core/internal';
import { typedProgram } from '../command/claim.js';
import type { CommandObservers, Execution, ExecutionOptions } from '../command/execution.js';
import { News, type SavedNews } from '../command/news.js';
import { CommandQueue } from '../command/queue.js';
import type { SavedCommand } from '../command/saved-command.js';
import { defaultShell, recognise, unsupportedShell } from '../dialects/recognise.js';
import { posix } from '../dialects/posix.js';
import { connectionError } from '../far/far-end.js';
import { labelOf } from '../far/messages.js';
import { lostNesting, Nesting, type SavedNesting } from '../far/nesting.js';
import type { Host, HostToken, ProcessExit } from '../host.js';
import type { Program, ProgramListener, ProgramSpec } from '../host.js';
import { sight, type Waiting } from '../input/asks.js';
import { CursorLine, type SavedCursorLine } from '../input/cursor-line.js';
import { Offers, type SavedOffers } from '../start/offers.js';
import { newRcRecord, takeUntold, type RcRecord } from '../start/rc-record.js';
import {
  describeExit,
  LiveShell,
  type FreshShell,
  type LiveShellListener,
  type SavedLiveShell,
} from './live-shell.js';
import { NO_PAGER_ENV, skippedEditorNotice } from './pagers.js';
import type { ShellSetup } from './shell-code.js';
import type { ShellOptions } from './shell-options.js';
import { isIn } from './state.js';
import type { TypedLineEvent } from './typed-lines.js';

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
      nesting?: SavedNesting | undefined;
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
  #nesting: Nesting | undefined;
  #endCause: TerminalError | undefined;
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

    // A far shell says for itself what its dialect is.
    const far = options.far === undefined ? undefined : ({ far: 'own', name: labelOf(options.far) } as const);
    const invocation = far ? { dialect: posix, login: false, skipsRc: true } : recognise(program, args);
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
      ...far,
    };
    const first = this.#open(
      setup,
      saved?.live ?? { spec: this.#spec, restore: new Uint8Array(), lastStatus: 0 },
    );
    this.#program = nearProgram(first);
    this.ready = this.#firstPrompt(first);
    // Not every caller waits for it.
    this.ready.catch(() => undefined);
    const nesting = (this.#nesting = this.#nest(
      setup,
      first,
      saved ? saved.nesting : lostNesting(options.lost ?? []),
    ));
    this.#queue = new CommandQueue(
      nesting,
      () => this.#spec,
      this.#news,
      (exitCode) => this.prompts.emit({ exitCode, cwd: nesting.cwd, typed: false }),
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
    return this.#nesting?.cwd ?? this.#spec.cwd;
  }

  /** The commands that lead to the shell that runs commands now, as text. Undefined for one on the host itself. */
  get where(): string | undefined {
    return this.#nesting?.where;
  }

  /** The commands that led to each shell that has been entered and not left, outermost first. */
  get entered(): string[] {
    return this.#nesting?.commands ?? [];
  }

  /** Where the terminal's own shell is, if that is on the host. */
  get nearDirectory(): string {
    return this.#live && !this.#live.far ? this.#live.state.cwd : this.#spec.cwd;
  }

  /** Whether a command that is given now is meant for a shell with other files than the host's. */
  get isFar(): boolean {
    return this.#live?.far !== undefined || (this.#queue?.plannedDepth ?? 0) > 0;
  }

  /** Whether an entered shell has ended, and has not been left. */
  get isLost(): boolean {
    return this.#nesting?.isLost ?? false;
  }

  /** Why the terminal's own far shell has gone, if its connection ended. */
  get endCause(): TerminalError | undefined {
    return this.#endCause;
  }

  /** Whether `typedLines` has given a start, and not yet its end. */
  get runsTypedLine(): boolean {
    return this.#nesting?.shell.typed.isRunning ?? false;
  }

  /** The prompt, while the shell shows one. */
  get prompt(): Uint8Array | undefined {
    const live = this.#nesting?.shell;
    return live && isIn(live.state, 'at-prompt') ? live.feed.prompt : undefined;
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
      nesting: this.#nesting?.save(),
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
    if (!this.#alive) throw this.#endCause ?? closed();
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
    (this.#nesting?.front ?? this.#program.channel).write(bytes);
  }

  /** Stands for the command that is running, to tell later whether it still is. */
  get asker(): object | undefined {
    return this.#live?.asker;
  }

  /** The reply to a query. A program that asks without reading gets no more of them. */
  answer(bytes: Uint8Array): void {
    const { channel } = this.#program;
    if (!channel.isTerminal || channel.hasQueuedInput) return;
    if (this.#nesting) this.#nesting.front.answer(bytes);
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
    if (this.#alive && this.#nesting?.shell.far) return this.#inspectFar(this.#nesting.shell);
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
    return this.#nesting && typedProgram(this.#nesting.shell);
  }

  /** Ends every process that the terminal started. After its own exit, `keepJobs` spares those under `nohup`. */
  dispose({ keepJobs = false } = {}): Promise<void> {
    return (this.#disposal ??= this.#dispose(keepJobs && !this.#alive));
  }

  /** No process can be seen there, so this goes by the marks and the words on the screen. */
  #inspectFar({ state, program }: LiveShell): ShellActivity {
    const idle = !isIn(state, 'running', 'typed-line', 'overtaken');
    return {
      cwd: state.cwd,
      foreground: idle ? undefined : (this.#program.processes.foreground()?.name ?? 'A program'),
      waiting: idle ? undefined : sight(program, this.#cursor).waiting,
      alternateScreen: !idle && this.#cursor.isOnAlternateScreen,
    };
  }

  #deliverOffers({ atOnce = false } = {}): void {
    // The values are the host's, and wait until its shell is back.
    if (this.isFar || this.#nesting?.depth) return;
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
    this.#nesting?.cancelGreeting();
    const leave = ({ processes }: Program): Promise<void> =>
      keepJobs ? processes.hangUp().then(() => processes.disown()) : processes.end();
    await Promise.all([...[this.#program, ...this.#retired.keys()].map(leave), ...this.#retired.values()]);
    await this.#live?.mailbox.dispose();
    this.#exit.resolve({ exitCode: null, signal: 'SIGKILL' });
  }

  #nest(setup: ShellSetup, first: LiveShell, saved: SavedNesting | undefined): Nesting {
    let typedLine: string | undefined;
    this.typedLines.add((event) => {
      if (event.kind === 'start') typedLine = event.text;
    });
    const fresh = { spec: this.#spec, restore: new Uint8Array(), lastStatus: 0 };
    return new Nesting(
      {
        root: () => this.#live ?? first,
        cursor: () => this.#cursor,
        typedLine: () => typedLine,
        open: (host, name, from, exit) =>
          this.#listenTo(host, { ...setup, name, far: 'entered' }, from ?? fresh, exit),
      },
      saved,
    );
  }

  #listenTo(
    host: Host,
    setup: ShellSetup,
    from: FreshShell | SavedLiveShell,
    exit: LiveShellListener['exit'],
  ): LiveShell {
    const live: LiveShell = new LiveShell(host, setup, from, {
      output: (bytes) => this.output.emit(bytes),
      changed: () => this.changed.emit(),
      editorSkipped: (file) => this.#news.add(skippedEditorNotice(file)),
      // A shell that we end may still exit with a code, which is not the line's.
      typed: (event) =>
        this.typedLines.emit(event.kind === 'end' && !this.#alive ? { ...event, exitCode: null } : event),
      size: () => this.#spec,
      typedLineEnded: (exitCode) => this.prompts.emit({ exitCode, cwd: live.state.cwd, typed: true }),
      exit,
    });
    return live;
  }

  #open(setup: ShellSetup, from: FreshShell | SavedLiveShell): LiveShell {
    const live = this.#listenTo(this.#host, setup, from, (exit, byCommand) => {
      const cut = live.far?.ending?.byItself === false ? live.far.ending : undefined;
      if (cut && this.#alive) this.#endCause = connectionError(cut);
      if ((byCommand || live.start.isRetried) && this.#alive && !cut) this.#restart(setup, live, exit);
      else this.#end(exit);
    });
    this.#live = live;
    live.start.ready.then(
      (notice) => notice && this.#spec.logger?.warn(notice),
      (error: unknown) => {
        // A person can still get the rc file out of the way.
        if (!setup.agent && !setup.far) return;
        if (setup.far && error instanceof TerminalError) this.#endCause = error;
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
    const { far, code, state, program } = old;
    const restore = far
      ? Buffer.from(far.restoreScript(state.cwd))
      : code.restoreScript(program.channel.inputPath);
    let freed: Promise<void> | undefined;
    const open = (): LiveShell => {
      try {
        return this.#open(setup, {
          spec: far ? this.#spec : { ...this.#spec, cwd: this.#host.nearestDirectory(state.cwd) },
          cwd: far && state.cwd,
          restore,
          lastStatus: old.start.isRetried ? state.lastStatus : (exit.exitCode ?? 0),
        });
      } catch (error) {
        if (freed) throw error;
        // On a full disk, the old mailbox's room is all that the new one has.
        freed = old.mailbox.dispose();
        return open();
      }
    };
    try {
      this.#program = nearProgram(open());
      this.#setPaused(this.#paused);
    } catch (error) {
      this.#spec.logger?.warn(`The shell could not be restarted: ${messageOf(error)}`);
      return this.#end(exit);
    }
    if (!old.start.isRetried) this.#news.noteRestart(describeExit(exit));
    const retired = nearProgram(old);
    const { processes } = retired;
    const retire = async (): Promise<void> => {
      // Until the new shell has been saved, a successor would come back to the old one, and to its variables.
      await new Promise((resolve) => setImmediate(resolve));
      await (freed ?? old.mailbox.dispose());
      if (await processes.hangUp()) return;
      await processes.end();
      this.#retired.delete(retired);
    };
    this.changed.emit();
    this.#retired.set(retired, retire());
  }

  #end(exit: ProcessExit): void {
    this.#alive = false;
    // A command that waits for the first prompt gets the spawn error, which says more.
    const fail = (error: unknown): void => this.#queue?.failAll(error ?? this.#endCause ?? closed(exit));
    if (this.#live?.start.succeeded === false) this.#live.start.ready.catch(fail);
    else fail(undefined);
    this.#exit.resolve({ exitCode: exit.exitCode, signal: exit.signal });
  }

  #setPaused(paused: boolean): void {
    this.#paused = paused;
    this.#live?.mailbox.setPaused(paused);
    if (paused) this.#program.channel.pause();
    else this.#program.channel.resume();
  }
}

/** The one that runs on the host. */
function nearProgram(live: LiveShell): Program {
  return live.far?.carrier ?? live.program;
}

function closed(exit?: ProcessExit): TerminalError {
  const how = exit ? `'s shell has ended (${describeExit(exit)})` : ' is closed';
  return new TerminalError(`The terminal${how}.`, { code: 'TERMINAL_CLOSED' });
}
