import { deferred } from '@termyard/core/internal';
import type { ProcessExit } from '../channel/process.js';
import { findReaders } from '../process/foreground.js';
import { commandScript, GATE_LINE, triggerLine } from '../shell/command-script.js';
import type { LiveShell, ShellTenant } from '../shell/live-shell.js';
import { randomToken, type Mark } from '../shell/marks.js';
import { AnswerQueue } from './answer-queue.js';

/** A shell that is idle again this long after our line, and has not begun, has lost the line or our hooks. */
const RETYPE_MS = 250;
/** Where idleness cannot be seen, only a long silence tells. */
const BLIND_RETYPE_CHECKS = 20;
const MAX_RETYPES = 3;

interface FencedOptions {
  stdin: 'closed' | 'terminal';
  separateStderr: boolean;
  hidden: boolean;
  /** Whether the shell's hooks are believed to be in place. */
  hooked: boolean;
  onBegin(): void;
  onOutput(bytes: Uint8Array): void;
  onStderr(bytes: Uint8Array): void;
}

export type Ending =
  { kind: 'returned'; status: number } | { kind: 'shell-exited'; exit: ProcessExit } | { kind: 'lost' };

/** One command in a live shell, from typing its trigger to its end mark. What lies between its marks is its output. */
export class FencedCommand implements ShellTenant {
  hasBegun = false;
  ending: Ending | undefined;
  readonly #ended = deferred<Ending>();
  readonly #shell: LiveShell;
  readonly #command: string;
  readonly #options: FencedOptions;
  readonly #nonce = randomToken();
  readonly #answers: AnswerQueue;
  #watchdog: NodeJS.Timeout | undefined;

  constructor(shell: LiveShell, command: string, options: FencedOptions) {
    this.#shell = shell;
    this.#command = command;
    this.#options = options;
    this.#answers = new AnswerQueue(shell.channel, () => shell.line.noteStrayInput());
    this.#type(!options.hooked);
    shell.tenant = this;
    shell.line.leave();
    this.#watch(0, 0);
  }

  get ended(): Promise<Ending> {
    return this.#ended.promise;
  }

  data(bytes: Uint8Array): void {
    if (this.hasBegun) this.#options.onOutput(bytes);
  }

  stderr(bytes: Uint8Array): void {
    if (this.hasBegun) this.#options.onStderr(bytes);
  }

  answer(bytes: Uint8Array): void {
    this.#answers.add(bytes);
  }

  mark(mark: Mark): void {
    if (mark.kind === 'begin' && mark.nonce === this.#nonce) this.#begin();
    else if (mark.kind === 'end' && mark.nonce === this.#nonce) this.#return(mark.status, mark.cwd, true);
    // The shell is back without an end mark: sh aborted the line, or an interrupt flushed the mark away.
    else if (mark.kind === 'prompt' && this.hasBegun) this.#return(mark.status, mark.cwd, false);
    // The prompt came late, after our line was typed.
    else if (mark.kind === 'prompt-drawn' && !this.hasBegun) this.#shell.display.expectEcho();
  }

  shellExited(exit: ProcessExit): void {
    this.#end({ kind: 'shell-exited', exit });
  }

  /** Takes the shell for being back at its prompt, which it has no hook left to say. */
  giveUp(): void {
    this.#shell.display.endEcho();
    this.#shell.line.noteStrayInput();
    this.#shell.vacate(this.#shell.cwd);
    this.#end({ kind: 'lost' });
  }

  #type(reinstall: boolean): void {
    const { channel, dialect, display, files, lastStatus } = this.#shell;
    const { stdin, separateStderr, hidden } = this.#options;
    const repaired = files.repair();
    const script = commandScript(dialect, {
      command: this.#command,
      nonce: this.#nonce,
      lastStatus,
      stdinPath: stdin === 'terminal' ? channel.inputPath : undefined,
      stderrPath: separateStderr ? this.#shell.openStderr() : undefined,
      hooksPath: files.hooksPath,
      reinstall,
      unsaved: repaired || reinstall || !this.#shell.stateSaved,
    });
    files.writeCommand(script);
    channel.write(Buffer.from(triggerLine(dialect, reinstall ? files.commandPath : undefined)));
    if (hidden) display.hide();
    else display.expectEcho();
  }

  #watch(idleChecks: number, retypes: number): void {
    this.#watchdog = setTimeout(() => {
      const { state } = findReaders(this.#shell.channel);
      this.#shell.channel.drain();
      if (this.hasBegun || this.ending) return;
      if (state === 'not-reading') return this.#watch(0, retypes);
      if (idleChecks < (state === 'reading' ? 1 : BLIND_RETYPE_CHECKS))
        return this.#watch(idleChecks + 1, retypes);
      if (retypes === MAX_RETYPES) return this.giveUp();
      try {
        this.#type(true);
        this.#watch(0, retypes + 1);
      } catch {
        this.giveUp();
      }
    }, RETYPE_MS);
  }

  #begin(): void {
    this.hasBegun = true;
    clearTimeout(this.#watchdog);
    this.#shell.files.clearCommand();
    this.#shell.display.endEcho(this.#command, this.#shell.channel.isTerminal);
    this.#options.onBegin();
  }

  #return(status: number, cwd: string, byEndMark: boolean): void {
    const { channel, display } = this.#shell;
    if (this.#options.separateStderr) this.#shell.drainStderr();
    if (this.#options.stdin === 'terminal') {
      channel.discardInput();
      if (byEndMark) {
        display.expectEcho();
        channel.write(Buffer.from(GATE_LINE));
        this.#shell.line.noteEmpty();
      }
    }
    if (!this.#options.hidden) this.#shell.lastStatus = status;
    this.#shell.stateSaved = byEndMark;
    this.#shell.vacate(cwd);
    this.#end({ kind: 'returned', status });
  }

  #end(ending: Ending): void {
    clearTimeout(this.#watchdog);
    this.#answers.clear();
    if (!this.hasBegun) this.#shell.files.clearCommand();
    this.ending ??= ending;
    this.#ended.resolve(ending);
  }
}
