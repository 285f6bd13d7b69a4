import { TerminalError, type CommandResult, type TerminalCommandOptions } from '@termyard/core';
import { DEFAULT_MAX_OUTPUT_BYTES } from '@termyard/core/adapter';
import { deferred, messageOf } from '@termyard/core/internal';
import { checkUnreadInput } from '../channel/fd-writer.js';
import { InputWatch, sampleWaiting } from '../process/input-watch.js';
import type { LiveShell } from '../shell/live-shell.js';
import { Capture } from './capture.js';
import { FencedCommand, type Ending } from './fenced-command.js';
import { currentEpoch, stopCommand } from './stop.js';
import { TimeLimit } from './time-limit.js';

export interface ExecutionOptions extends TerminalCommandOptions {
  stdin: 'closed' | 'terminal';
  /** Queues it as if `setSuspended(true)` had been called. */
  suspended?: boolean | undefined;
  onStart?: (() => void) | undefined;
  /** `settled` follows earlier text and never changes. `unfinished` replaces the last one. */
  onText?: ((settled: string, unfinished: string) => void) | undefined;
  onWaiting?: ((waiting: boolean) => void) | undefined;
}

export interface Execution {
  /** Rejects with `TERMINAL_BUSY` if a person's program has the terminal, or with `TERMINAL_CLOSED`. */
  readonly result: Promise<CommandResult>;
  write(bytes: Uint8Array): void;
  interrupt(): Promise<CommandResult>;
  /** Stops the command's clock. While it is still queued, later commands pass it. */
  setSuspended(suspended: boolean): void;
}

interface ExecutionHost {
  cwd(): string;
  /** The command may now start, or has finished without starting. */
  changed(): void;
}

/** A command's life: queued, started in a shell, perhaps stopped, finished. The first cause of stopping wins. */
export class QueuedCommand implements Execution {
  suspended: boolean;
  finished = false;
  readonly #command: string;
  readonly #options: ExecutionOptions;
  readonly #host: ExecutionHost;
  readonly #calledAt = performance.now();
  readonly #result = deferred<CommandResult>();
  readonly #stopping = deferred();
  readonly #limit: TimeLimit;
  readonly #stdout: Capture;
  readonly #stderr: Capture | undefined;
  #cause: 'timed-out' | 'cancelled' | undefined;
  #running: { shell: LiveShell; fenced: FencedCommand } | undefined;
  #watch: InputWatch | undefined;
  #earlyInput: Uint8Array[] = [];
  #earlyBytes = 0;

  constructor(command: string, options: ExecutionOptions, host: ExecutionHost) {
    this.#command = command;
    this.#options = options;
    this.#host = host;
    const maxBytes = options.maxOutputBytes ?? DEFAULT_MAX_OUTPUT_BYTES;
    this.#stdout = new Capture(maxBytes, options.onText);
    this.#stderr = options.separateStderr ? new Capture(maxBytes) : undefined;
    this.#limit = new TimeLimit(options.timeoutMs, () => this.#stop('timed-out'));
    this.suspended = options.suspended ?? false;
    if (this.suspended) this.#limit.stop();
    options.signal?.addEventListener('abort', this.#cancel);
    if (options.signal?.aborted) this.#cancel();
  }

  get result(): Promise<CommandResult> {
    return this.#result.promise;
  }

  write(bytes: Uint8Array): void {
    if (this.finished || this.#cause || this.#running?.fenced.ending) {
      throw new TerminalError('The command has ended, so nothing was typed.', { code: 'TERMINAL_CLOSED' });
    }
    if (this.#running?.fenced.hasBegun) {
      this.noteInput();
      this.#running.shell.channel.write(bytes);
      if (this.#options.stdin === 'closed') this.#running.shell.line.noteStrayInput();
      return;
    }
    checkUnreadInput(this.#earlyBytes + bytes.length);
    this.#earlyInput.push(Uint8Array.from(bytes));
    this.#earlyBytes += bytes.length;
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
    if (this.finished) return;
    this.suspended = suspended;
    if (suspended) this.#limit.stop();
    else this.#limit.start();
    this.#host.changed();
  }

  fail(error: unknown): void {
    if (this.#settle()) this.#result.reject(error);
  }

  /** Resolves, whatever the outcome, when the shell is free for the next command. */
  async runIn(shell: LiveShell): Promise<void> {
    try {
      await shell.ready;
      shell.holdInput();
      const isOver = (): boolean => this.finished || shell.exited;
      const hooked = await shell.line.claim(isOver);
      if (!isOver()) await this.#run(shell, hooked);
    } catch (cause) {
      const message = `The command could not be started: ${messageOf(cause)}`;
      this.fail(cause instanceof TerminalError ? cause : new TerminalError(message, { cause }));
    } finally {
      shell.releaseInput();
    }
  }

  async #run(shell: LiveShell, hooked: boolean): Promise<void> {
    const epoch = currentEpoch();
    const fenced = new FencedCommand(shell, this.#command, {
      stdin: this.#options.stdin,
      separateStderr: this.#stderr !== undefined,
      hidden: this.#options.hidden ?? false,
      hooked,
      onBegin: () => this.#begin(shell),
      onOutput: (bytes) => {
        this.#watch?.noteOutput();
        this.#stdout.push(bytes);
      },
      onStderr: (bytes) => (this.#stderr ?? this.#stdout).push(bytes),
    });
    this.#running = { shell, fenced };
    await Promise.race([fenced.ended, this.#stopping.promise]);
    this.#watch?.stop();
    this.#watch = undefined;

    const wasWaiting = !fenced.ending && fenced.hasBegun && (await sampleWaiting(shell.channel)).waiting;
    // A command that has ended has not timed out, even if its end has yet to be read.
    if (!fenced.ending) shell.channel.drain();
    const status = (fenced.ending ? undefined : this.#cause) ?? 'exited';
    if (status !== 'exited') {
      for (const capture of [this.#stdout, this.#stderr]) capture?.expectInterruptNotice();
      await stopCommand(shell, fenced, epoch);
      shell.stateSaved = false;
    }
    const ending = await fenced.ended;
    if (status === 'exited' && !fenced.hasBegun) {
      if (ending.kind === 'lost')
        throw new TerminalError('The shell does not run the commands that it is given.');
      return;
    }
    if (this.#options.hidden) await shell.line.drawn();
    this.#finish(status, ending, wasWaiting);
  }

  #begin(shell: LiveShell): void {
    if (this.#options.stdin === 'terminal' && this.#options.onWaiting && !this.#cause) {
      this.#watch = new InputWatch(shell.channel, this.#options.onWaiting);
    }
    const early = this.#earlyInput.splice(0);
    if (early.length > 0 && !this.#cause) this.write(Buffer.concat(early));
    shell.releaseInput();
    this.#options.onStart?.();
  }

  readonly #cancel = (): void => this.#stop('cancelled');

  #stop(cause: 'timed-out' | 'cancelled'): void {
    this.#cause ??= cause;
    if (this.#running) return this.#stopping.resolve();
    this.#finish(this.#cause, undefined, false);
    this.#host.changed();
  }

  #finish(status: CommandResult['status'], ending: Ending | undefined, wasWaiting: boolean): void {
    if (!this.#settle()) return;
    const stdout = this.#stdout.end();
    const stderr = this.#stderr?.end();
    const exit = ending?.kind === 'shell-exited' ? ending.exit : undefined;
    this.#result.resolve({
      status,
      exitCode: ending?.kind === 'returned' ? ending.status : (exit?.exitCode ?? null),
      output: stdout.text,
      ...(stderr && { stderr: stderr.text }),
      omittedBytes: stdout.omittedBytes + (stderr?.omittedBytes ?? 0),
      cwd: this.#host.cwd(),
      durationMs: Math.round(performance.now() - this.#calledAt),
      shellRestarted: exit !== undefined,
      ...(wasWaiting && status !== 'exited' && { waitingForInput: true }),
    });
  }

  /** False if the command had finished already. */
  #settle(): boolean {
    if (this.finished) return false;
    this.finished = true;
    this.#limit.stop();
    this.#watch?.stop();
    this.#options.signal?.removeEventListener('abort', this.#cancel);
    return true;
  }
}
