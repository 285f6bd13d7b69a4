import path from 'node:path';
import { TerminalError } from '@termyard/core';
import { deferred, type Deferred } from '@termyard/core/internal';
import type { ProcessExit } from '../channel/process.js';
import type { Channel, PipePaths, ProcessSpec } from '../channel/channel.js';
import { checkUnreadInput } from '../channel/fd-writer.js';
import { withCarriageReturns } from '../channel/fifo.js';
import { openChannel } from '../channel/open.js';
import type { Family } from '../process/family.js';
import type { Dialect } from './dialect.js';
import { Display } from './display.js';
import { MarkScanner, randomToken, type Mark } from './marks.js';
import { PromptLine } from './prompt-line.js';
import { ShellFiles } from './shell-files.js';
import { StartWatch } from './start-watch.js';
import { hooksScript, planStartup, RESTORE_FILE, type StartupOptions } from './startup.js';

interface LiveShellListener {
  output(bytes: Uint8Array): void;
  /** A line that a person entered has finished. */
  typedLineEnded(status: number): void;
  /** `byCommand`: a command of ours ended the shell. */
  exit(exit: ProcessExit, byCommand: boolean): void;
}

/** The command that a shell is running for us. */
export interface ShellTenant {
  readonly hasBegun: boolean;
  data(bytes: Uint8Array): void;
  stderr(bytes: Uint8Array): void;
  mark(mark: Mark): void;
  answer(bytes: Uint8Array): void;
  shellExited(exit: ProcessExit): void;
}

/** One shell process with our hooks in it. It sorts the output into marks, a command's own, and what viewers see. */
export class LiveShell {
  readonly dialect: Dialect;
  readonly files = new ShellFiles();
  readonly channel: Channel;
  readonly family: Family;
  readonly display: Display;
  readonly line: PromptLine;
  cwd: string;
  /** What `$?` is to a person or a caller: our own lines leave it alone. */
  lastStatus = 0;
  tenant: ShellTenant | undefined;
  exited = false;
  /** Whether the state file has the shell's variables. A command saves them after its end, off the caller's path. */
  stateSaved = false;

  readonly #listener: LiveShellListener;
  readonly #startWatch: StartWatch;
  #ready: Deferred<void> = deferred();
  #started = false;
  /** Input that is kept back while a command is being started. */
  #held: { chunks: Uint8Array[]; bytes: number } | undefined;
  #unsortedStderr: Buffer | undefined;
  #linesEntered = 0;
  /** From a command's end to the next prompt. */
  #returning = false;
  #typedSinceCommand = false;

  constructor(spec: ProcessSpec, options: StartupOptions, restore: Uint8Array, listener: LiveShellListener) {
    this.dialect = options.dialect;
    this.cwd = spec.cwd;
    this.#listener = listener;
    this.display = new Display((bytes) => listener.output(bytes));
    const token = randomToken();
    const scanner = new MarkScanner(
      token,
      (bytes) => this.#onData(bytes),
      (mark) => this.#onMark(mark),
    );
    try {
      this.files.write(RESTORE_FILE, restore);
      const prepare = (pipes: PipePaths | undefined): Pick<ProcessSpec, 'args' | 'env'> => {
        const { args, env, files } = planStartup(
          options,
          this.files.directory.path,
          spec.env,
          pipes !== undefined,
        );
        this.files.writeHooks(hooksScript(options, this.files.directory.path, token, pipes));
        for (const [name, content] of Object.entries(files)) this.files.write(name, content);
        return { args, env };
      };
      ({ channel: this.channel, family: this.family } = openChannel(
        { ...spec, prepare, sparesDetached: !options.agent },
        { data: (bytes) => scanner.push(bytes), exit: (exit) => this.#onExit(exit) },
      ));
    } catch (error) {
      void this.files.dispose();
      throw error;
    }
    this.line = new PromptLine(this.channel, this.display);
    this.#startWatch = new StartWatch(this.channel, spec.program, (error) => this.#ready.reject(error));
  }

  /** Rejects while the rc file is in the way. If a person gets it out of the way, it resolves from then on. */
  get ready(): Promise<void> {
    return this.#ready.promise;
  }

  get hasStarted(): boolean {
    return this.#started;
  }

  /** False while a line that a person entered is running. */
  get isBetweenCommands(): boolean {
    return !this.#started || this.tenant !== undefined || !this.line.isAway;
  }

  /** A person's typing. */
  write(bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    if (this.#held) {
      checkUnreadInput(this.#held.bytes + bytes.length);
      this.#held.chunks.push(Uint8Array.from(bytes));
      this.#held.bytes += bytes.length;
      return;
    }
    this.channel.write(bytes);
    this.stateSaved = false;
    // The prompt may have been given up on.
    if (this.line.atPrompt) this.#returning = false;
    this.#linesEntered += this.line.noteTyped(bytes);
    this.#typedSinceCommand = true;
  }

  holdInput(): void {
    this.#held ??= { chunks: [], bytes: 0 };
  }

  releaseInput(): void {
    const chunks = this.#held?.chunks ?? [];
    this.#held = undefined;
    try {
      this.write(Buffer.concat(chunks));
    } catch (error) {
      if (!(error instanceof TerminalError)) throw error;
    }
  }

  openStderr(): string {
    return this.files.openStderr((bytes) => {
      // The begin mark, and stdout that was written earlier, come by the other way. So may the end mark.
      this.#unsortedStderr = bytes;
      this.channel.drain();
      this.#sortStderr();
    });
  }

  /** Delivers all the stderr that has been written. */
  drainStderr(): void {
    this.#sortStderr();
    this.files.drainStderr();
  }

  #sortStderr(): void {
    const bytes = this.#unsortedStderr;
    this.#unsortedStderr = undefined;
    if (!bytes) return;
    this.tenant?.stderr(bytes);
    this.display.data(withCarriageReturns(bytes));
  }

  /** The tenant has had its end mark. */
  vacate(cwd: string): void {
    this.tenant = undefined;
    this.#setCwd(cwd);
    this.#returning = true;
    this.#typedSinceCommand = false;
    this.#linesEntered = 0;
    this.line.expectPrompt();
  }

  /** Its processes and files are the caller's to end. */
  close(): void {
    this.#startWatch.stop();
    this.#ready.reject(
      new TerminalError('The terminal was closed as it started.', { code: 'TERMINAL_CLOSED' }),
    );
  }

  #onData(bytes: Buffer): void {
    this.#startWatch.data(bytes);
    this.tenant?.data(bytes);
    this.display.data(bytes);
  }

  #onMark(mark: Mark): void {
    // A nested shell can inherit our prompt.
    if (mark.kind === 'prompt' && mark.pid !== this.channel.pid) return;
    this.tenant?.mark(mark);
    if (this.tenant) return;
    if (mark.kind === 'gate' || mark.kind === 'prompt') this.display.endEcho();
    if (mark.kind === 'prompt-drawn') this.line.promptDrawn();
    if (mark.kind === 'prompt') this.#onPrompt(mark.status, mark.cwd);
  }

  #onPrompt(status: number, cwd: string): void {
    this.#setCwd(cwd);
    this.display.promptStarts();
    // This prompt follows our command, and a line that was entered ahead of it has yet to run.
    const isOvertaken = this.#returning && this.#linesEntered > 0;
    this.#returning = false;
    if (isOvertaken) return;
    this.line.expectPrompt();
    if (!this.#started) {
      this.#started = true;
      this.#startWatch.stop();
      this.#ready.resolve();
      this.#ready = deferred();
      this.#ready.resolve();
    } else if (this.#linesEntered > 0 && !this.#held) {
      this.#linesEntered--;
      this.lastStatus = status;
      this.#listener.typedLineEnded(status);
    }
  }

  #setCwd(cwd: string): void {
    if (path.isAbsolute(cwd)) this.cwd = cwd;
  }

  #onExit(exit: ProcessExit): void {
    this.exited = true;
    this.drainStderr();
    this.display.endEcho();
    this.line.leave();
    this.#startWatch.fail(
      `ended before its first prompt (${exit.signal ?? `exit code ${exit.exitCode ?? ''}`})`,
    );
    // A command can also leave the shell unable to go on, as `set -t` and a tight `ulimit` do.
    const inOurHooks = (this.#returning && !this.#typedSinceCommand) || this.tenant !== undefined;
    const byCommand =
      this.tenant?.hasBegun === true || (inOurHooks && [null, 'SIGXFSZ'].includes(exit.signal));
    this.#listener.exit(exit, byCommand);
    this.tenant?.shellExited(exit);
  }
}
