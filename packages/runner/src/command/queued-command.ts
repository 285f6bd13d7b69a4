import { TerminalError, type CommandResult } from '@termyard/core';
import { DEFAULT_MAX_OUTPUT_BYTES } from '@termyard/core/adapter';
import { deferred, messageOf } from '@termyard/core/internal';
import { endedWithoutShell, FAR_SILENCE, MIXED_STDERR, UNSTOPPED } from '../far/messages.js';
import type { Nesting } from '../far/nesting.js';
import { isQuestion } from '../far/prompt-watch.js';
import { routeOf, type Route } from '../far/route.js';
import { stopFarCommand } from '../far/stop-far.js';
import type { HostToken } from '../host.js';
import { isWaiting } from '../input/asks.js';
import { CursorLine } from '../input/cursor-line.js';
import { HeldInput } from '../input/held-input.js';
import { InputWatch } from '../input/input-watch.js';
import type { LiveShell } from '../shell/live-shell.js';
import type { CommandContext } from '../shell/shell-code.js';
import { isIn } from '../shell/state.js';
import { Capture } from './capture.js';
import { claimPrompt, promptDrawn } from './claim.js';
import type { Execution, ExecutionOptions } from './execution.js';
import { FencedCommand, type Ending } from './fenced-command.js';
import type { News } from './news.js';
import type { Halt, SavedCommand, StopCause } from './saved-command.js';
import { stopCommand } from './stop.js';
import { TimeLimit } from './time-limit.js';

/** The terminal has passed to another shell, inward or outward, and none has been restarted. */
interface HandOver {
  kind: 'handed-over';
  status: number | null;
}

interface QueueLink {
  readonly news: News;
  readonly nesting: Nesting;
  readonly size: () => { cols: number; rows: number };
  /** The command may now start, or has finished without starting. */
  changed(): void;
}

interface Attempt {
  shell: LiveShell;
  fenced: FencedCommand;
  epoch: HostToken;
}

/** A command's life: queued, started in a shell, perhaps stopped, finished. The first cause of stopping wins. */
export class QueuedCommand implements Execution {
  readonly route: Route;
  readonly #command: string;
  readonly #options: ExecutionOptions;
  readonly #queue: QueueLink;
  readonly #calledAt: number;
  readonly #result = deferred<CommandResult>();
  readonly #stopping = deferred();
  readonly #limit: TimeLimit;
  readonly #stdout: Capture;
  readonly #stderr: Capture | undefined;
  /** Only for a command whose questions are reported. */
  readonly #cursor: CursorLine | undefined;
  readonly #earlyInput = new HeldInput();
  #beganAt: number | undefined;
  /** For a command that was saved with its trigger typed: it began then, however much later its mark is replayed. */
  readonly #savedAt: number | undefined;
  #shellNotice: RegExp | undefined;
  #suspended: boolean;
  #finished = false;
  #cause: StopCause | undefined;
  #halt: Halt | undefined;
  #attempt: Attempt | undefined;
  #watch: InputWatch | undefined;
  /** Why what it led to cannot be entered. It fails with this once it has been stopped. */
  #refusal: unknown;
  #isHandedOver = false;

  constructor(command: string, options: ExecutionOptions, queue: QueueLink, saved?: SavedCommand) {
    this.#command = command;
    this.#options = options.input === undefined ? options : { ...options, stdin: 'closed' };
    this.#queue = queue;
    this.route = routeOf(command, options, queue.nesting, saved?.leaves);
    this.#suspended = options.suspended ?? false;
    const gapMs = saved ? Math.max(0, Date.now() - saved.savedAt) : 0;
    this.#calledAt = performance.now() - gapMs - (saved?.ageMs ?? options.ageMs ?? 0);
    this.#savedAt = saved && performance.now() - gapMs;
    if (saved?.runMs !== undefined) this.#beganAt = performance.now() - gapMs - saved.runMs;
    const maxBytes = options.maxOutputBytes ?? DEFAULT_MAX_OUTPUT_BYTES;
    const { size } = queue;
    this.#stdout = new Capture({ maxBytes, size, onText: options.onText }, saved?.stdout);
    this.#stderr = options.separateStderr ? new Capture({ maxBytes, size }, saved?.stderr) : undefined;
    if (options.onWaiting && (options.stdin === 'terminal' || !options.hidden))
      this.#cursor = new CursorLine(saved?.cursor);
    const limitMs = Math.max(0, (options.timeoutMs ?? Infinity) - (this.#suspended ? 0 : gapMs));
    this.#limit = new TimeLimit(limitMs, () => this.#stop('timed-out'));
    if (this.#suspended) this.#limit.stop();
    options.signal?.addEventListener('abort', this.#cancel);
    if (options.signal?.aborted && !saved) this.#cancel();
  }

  get result(): Promise<CommandResult> {
    return this.#result.promise;
  }

  get clock(): Execution['clock'] {
    const { leftMs } = this.#limit;
    return {
      timeoutMs: Number.isFinite(leftMs) ? leftMs : undefined,
      ageMs: performance.now() - this.#calledAt,
      depth: this.route.depth,
    };
  }

  get readsTerminal(): boolean {
    return !this.#finished && this.#options.stdin === 'terminal';
  }

  get suspended(): boolean {
    return this.#suspended;
  }

  get finished(): boolean {
    return this.#finished;
  }

  write(bytes: Uint8Array): void {
    if (this.#finished || this.#cause || this.#attempt?.fenced.ending) {
      throw new TerminalError('The command has ended, so nothing was typed.', { code: 'TERMINAL_CLOSED' });
    }
    if (!this.#attempt?.fenced.hasBegun) return this.#earlyInput.add(bytes);
    this.noteInput();
    this.#attempt.shell.program.channel.write(bytes);
    if (this.#options.stdin === 'closed') this.#attempt.shell.report({ kind: 'stray-input' });
  }

  /** Someone is about to type into the terminal. */
  noteInput(): void {
    this.#watch?.noteInput();
  }

  interrupt(): Promise<CommandResult> {
    this.#cancel();
    return this.result;
  }

  setSuspended(suspended: boolean): void {
    if (this.#finished) return;
    this.#suspended = suspended;
    if (suspended) this.#limit.stop();
    else this.#limit.start();
    this.#queue.changed();
  }

  fail(error: unknown): void {
    if (this.#settle()) this.#result.reject(error);
  }

  /** Undefined if no shell can have begun the command, or it has finished. */
  save(): SavedCommand | undefined {
    if (!this.#attempt || this.#finished) return undefined;
    const { fenced, epoch } = this.#attempt;
    const { stdin, hidden, separateStderr, maxOutputBytes, enters } = this.#options;
    const { timeoutMs, ageMs, depth } = this.clock;
    return {
      text: hidden || (fenced.hasBegun && !enters) ? '' : this.#command,
      options: {
        stdin,
        hidden,
        separateStderr,
        maxOutputBytes,
        timeoutMs,
        suspended: this.#suspended,
        enters,
        depth,
      },
      leaves: this.route.leaves,
      savedAt: Date.now(),
      ageMs,
      runMs: this.#runMs(),
      halt: this.#halt,
      epoch,
      fence: fenced.save(),
      cursor: this.#cursor?.save(),
      stdout: this.#stdout.save(),
      stderr: this.#stderr?.save(),
    };
  }

  /** Resolves, whatever the outcome, when the shell is free for the next command. */
  async runIn(shell: LiveShell): Promise<void> {
    const { nesting, news } = this.#queue;
    try {
      await shell.start.ready;
      if (this.#finished) return;
      if (this.route.leaves && nesting.isLost && nesting.depth === this.route.depth) {
        news.add(nesting.leave());
        return this.#finish('exited', { kind: 'returned', status: 0 }, false);
      }
      nesting.check(this.route.depth, this.#options.enters ? this.#command : undefined);
      if (this.#options.enters && this.#command === '') return await this.enterThrough(undefined);
      shell.holdInput();
      const isOver = (): boolean => this.#finished || isIn(shell.state, 'exited');
      const hooked = await claimPrompt(shell, isOver);
      if (isOver()) return;
      const { cwd, env, input } = this.#options;
      const attempt = this.#prepare(shell, shell.program.processes.epoch(), { cwd, env, input });
      attempt.fenced.start(hooked);
      if (this.#stderr && shell.far && shell.far.facts.folder === undefined) news.add(MIXED_STDERR);
      await this.#follow(attempt);
    } catch (cause) {
      const message = `The command could not be started: ${messageOf(cause)}`;
      this.fail(cause instanceof TerminalError ? cause : new TerminalError(message, { cause }));
    } finally {
      shell.releaseInput();
    }
  }

  /** As `runIn`, for the command that an adopted shell was running. It takes the shell's output from this call on. */
  async resumeIn(shell: LiveShell, saved: SavedCommand): Promise<void> {
    try {
      const attempt = this.#prepare(shell, saved.epoch);
      attempt.fenced.resume(saved.fence);
      if (saved.halt) {
        this.#decideToHalt(saved.halt);
        this.#stop(saved.halt.cause);
      }
      if (this.#options.signal?.aborted) this.#cancel();
      if (saved.fence.hasBegun) this.#watchInput(shell);
      await this.#follow(attempt);
      this.fail(
        new TerminalError('The shell ended before it began the command.', { code: 'TERMINAL_CLOSED' }),
      );
    } catch (error) {
      this.fail(error);
    }
  }

  /** Enters the shell that the foreground has led to: `host`, or else a line that a person typed. */
  async enterThrough(host: QueuedCommand | undefined): Promise<void> {
    const { nesting, news } = this.#queue;
    const entered = (): void => {
      if (host) news.add('It has led to a shell, which has been entered, and goes on as the way there.');
      if (host) host.#handOver(null);
      this.#handOver(0);
    };
    const isOver = (): boolean =>
      this.#finished || (host !== undefined && (host.#finished || host.#cause !== undefined));
    try {
      await nesting.enter({ command: host && host.#command, isVouchedFor: true, isOver, entered });
      this.fail(endedWithoutShell(host ? host.#command : ''));
    } catch (error) {
      this.fail(error);
    }
  }

  /** Goes on beside `#follow`, which it ends if it enters a shell or finds that there is none. */
  async #enter({ fenced }: Attempt): Promise<void> {
    const isOver = (): boolean => this.#finished || this.#cause !== undefined || fenced.ending !== undefined;
    const entered = (): void => this.#handOver(0);
    try {
      await this.#queue.nesting.enter({ command: this.#command, isVouchedFor: false, isOver, entered });
    } catch (error) {
      if (isOver()) return;
      this.#refusal = error;
      this.#cancel();
    }
  }

  /** Gives the result now. What the command started runs on, as the carrier of a shell. */
  #handOver(status: number | null): void {
    this.#isHandedOver = true;
    this.#finish('exited', { kind: 'handed-over', status }, false);
    this.#stopping.resolve();
    this.#options.onEntered?.();
  }

  #prepare(shell: LiveShell, epoch: HostToken, context?: CommandContext): Attempt {
    const fenced = new FencedCommand(shell, this.#command, {
      context,
      stdin: this.#options.stdin,
      separateStderr: this.#stderr !== undefined,
      hidden: this.#options.hidden ?? false,
      onTrigger: () => this.#options.onTrigger?.(),
      onBegin: () => this.#begin(shell),
      onOutput: (bytes) => {
        this.#watch?.noteOutput();
        this.#cursor?.push(bytes);
        this.#stdout.push(bytes);
      },
      onStderr: (bytes) => {
        this.#cursor?.push(bytes);
        (this.#stderr ?? this.#stdout).push(bytes);
      },
    });
    return (this.#attempt = { shell, fenced, epoch });
  }

  /** Leaves the command unfinished only if the shell ended before it began, so that another shell may run it. */
  async #follow(attempt: Attempt): Promise<void> {
    const { shell, fenced, epoch } = attempt;
    const { nesting, news } = this.#queue;
    if (this.#options.enters) void this.#enter(attempt);
    await Promise.race([fenced.ended, this.#stopping.promise]);
    if (this.#isHandedOver) return;
    nesting.cancelGreeting();
    this.#watch?.stop();
    this.#watch = undefined;

    const wasWaiting = !fenced.ending && fenced.hasBegun && isWaiting(shell.program);
    // A command that has ended has not timed out, even if its end has yet to be read.
    if (!fenced.ending) shell.program.channel.drain();
    if (!fenced.ending && this.#cause && !this.#halt) {
      this.#decideToHalt({ cause: this.#cause, wasWaiting });
      this.#options.onStop?.();
    }
    const status = this.#halt?.cause ?? 'exited';
    if (status !== 'exited') {
      this.#shellNotice = await (shell.far
        ? stopFarCommand(shell, shell.far, fenced)
        : stopCommand(shell, fenced, epoch));
      if (shell.far && fenced.hasBegun && fenced.ending?.kind === 'lost') news.add(UNSTOPPED);
      shell.report({ kind: 'stopped' });
    }
    const ending = await fenced.ended;
    if (status === 'exited' && !fenced.hasBegun && ending.kind !== 'returned') {
      if (ending.kind === 'lost')
        throw new TerminalError(
          shell.far ? FAR_SILENCE : 'The shell did not run the command that it was given.',
        );
      this.#attempt = undefined;
      return;
    }
    if (this.#options.hidden) await promptDrawn(shell);
    if (ending.kind === 'shell-exited' && nesting.isLost) {
      news.add(this.route.leaves ? nesting.leave() : nesting.explainLoss());
      return this.#finish(status, { kind: 'handed-over', status: ending.exit.exitCode }, false);
    }
    this.#finish(status, ending, this.#halt?.wasWaiting ?? false);
  }

  #decideToHalt(halt: Halt): void {
    this.#halt = halt;
    for (const capture of [this.#stdout, this.#stderr]) capture?.expectInterruptNotice();
  }

  #runMs(): number | undefined {
    return this.#beganAt === undefined ? undefined : performance.now() - this.#beganAt;
  }

  #begin(shell: LiveShell): void {
    this.#beganAt = this.#savedAt ?? performance.now();
    this.#watchInput(shell);
    const early = this.#earlyInput.take();
    if (early.length > 0 && !this.#cause) this.write(early);
    shell.releaseInput();
    this.#options.onStart?.();
  }

  #watchInput(shell: LiveShell): void {
    const { onWaiting, enters } = this.#options;
    if (!this.#cursor || !onWaiting || this.#cause) return;
    this.#watch = new InputWatch(shell.program, this.#cursor, (waiting) =>
      // On the way to a shell, ssh always listens for keys, and the shell's own prompt is for us to answer.
      onWaiting(enters && waiting && !isQuestion(waiting) ? undefined : waiting),
    );
  }

  readonly #cancel = (): void => this.#stop('cancelled');

  #stop(cause: StopCause): void {
    this.#cause ??= cause;
    if (this.#attempt) return this.#stopping.resolve();
    this.#finish(this.#cause, undefined, false);
    this.#queue.changed();
  }

  #finish(status: CommandResult['status'], ending: Ending | HandOver | undefined, wasWaiting: boolean): void {
    if (!this.#settle()) return;
    const stdout = this.#stdout.end(this.#shellNotice);
    const stderr = this.#stderr?.end(this.#shellNotice);
    if (this.#refusal !== undefined) return this.#result.reject(this.#refusal);
    const exitCode = ending && 'status' in ending ? ending.status : undefined;
    if (this.#options.enters && status === 'exited' && !this.#isHandedOver)
      return this.#result.reject(endedWithoutShell(this.#command, exitCode, stdout.text));
    const { cwd, where } = this.#queue.nesting;
    const exit = ending?.kind === 'shell-exited' ? ending.exit : undefined;
    const result: CommandResult = {
      status,
      exitCode: exitCode ?? exit?.exitCode ?? null,
      output: stdout.text,
      ...(stderr && { stderr: stderr.text }),
      omittedBytes: stdout.omittedBytes + (stderr?.omittedBytes ?? 0),
      cwd,
      ...(where !== undefined && { where }),
      durationMs: Math.round(performance.now() - this.#calledAt),
      runMs: Math.round(this.#runMs() ?? 0),
      shellRestarted: exit !== undefined,
      ...(wasWaiting && status !== 'exited' && { waitingForInput: true }),
    };
    this.#result.resolve(ending && !this.#options.hidden ? this.#queue.news.tellIn(result) : result);
  }

  /** False if the command had finished already. */
  #settle(): boolean {
    if (this.#finished) return false;
    this.#finished = true;
    this.#limit.stop();
    this.#watch?.stop();
    this.#options.signal?.removeEventListener('abort', this.#cancel);
    return true;
  }
}
