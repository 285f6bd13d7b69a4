import { deferred } from '@termyard/core/internal';
import type { ProcessExit } from '../host.js';
import { AnswerQueue } from '../input/answer-queue.js';
import type { LiveShell, ShellTenant } from '../shell/live-shell.js';
import { randomToken } from '../shell/marks.js';
import { GATE_LINE, type CommandContext } from '../shell/shell-code.js';

/** A shell that is idle again this long after our line, and has not begun, has lost the line or our hooks. */
const RETYPE_MS = 250;
/** Where idleness cannot be seen, only a long silence tells. */
const BLIND_RETYPE_CHECKS = 20;
const MAX_RETYPES = 3;
/** A far shell is never typed a trigger twice, since the first may only be late. It gets this long, and more for long code. */
const FAR_BEGIN_MS = 60_000;
const FAR_BYTES_PER_MS = 20;
/** Nothing shows when a far program is ready for the answer to its query, so it gets a moment to turn echo off. */
const FAR_ANSWER_MS = 30;

interface FencedOptions {
  /** Undefined for a command that an earlier runner started. */
  context: CommandContext | undefined;
  stdin: 'closed' | 'terminal';
  separateStderr: boolean;
  hidden: boolean;
  /** Called each time that the trigger is about to be typed. */
  onTrigger(): void;
  onBegin(): void;
  onOutput(bytes: Uint8Array): void;
  onStderr(bytes: Uint8Array): void;
}

export type Ending =
  { kind: 'returned'; status: number } | { kind: 'shell-exited'; exit: ProcessExit } | { kind: 'lost' };

export interface SavedFence {
  hasBegun: boolean;
  ending?: Ending | undefined;
}

/** One command in a live shell, from typing its trigger to its end mark. What lies between its marks is its output. */
export class FencedCommand implements ShellTenant {
  readonly #ended = deferred<Ending>();
  readonly #shell: LiveShell;
  readonly #command: string;
  readonly #options: FencedOptions;
  readonly #answers: AnswerQueue;
  #hasBegun = false;
  #ending: Ending | undefined;
  #watchdog: NodeJS.Timeout | undefined;

  constructor(shell: LiveShell, command: string, options: FencedOptions) {
    this.#shell = shell;
    this.#command = command;
    this.#options = options;
    this.#answers = new AnswerQueue(shell.program, () => shell.report({ kind: 'stray-input' }));
  }

  /** A hidden command of the runner's own, whose output nobody wants. */
  static unobserved(shell: LiveShell, command: string, stdin: FencedOptions['stdin']): FencedCommand {
    const nothing = (): void => undefined;
    const observers = { onTrigger: nothing, onBegin: nothing, onOutput: nothing, onStderr: nothing };
    return new FencedCommand(shell, command, {
      context: {},
      stdin,
      separateStderr: false,
      hidden: true,
      ...observers,
    });
  }

  get hasBegun(): boolean {
    return this.#hasBegun;
  }

  get ending(): Ending | undefined {
    return this.#ending;
  }

  get ended(): Promise<Ending> {
    return this.#ended.promise;
  }

  /** `hooked`: whether the shell's hooks are believed to be in place. */
  start(hooked: boolean): void {
    this.#trigger(randomToken(), !hooked);
    const { far } = this.#shell;
    if (!far) return this.#watch(0, MAX_RETYPES);
    const limitMs = FAR_BEGIN_MS + far.mailbox.postedBytes / FAR_BYTES_PER_MS;
    this.#watchdog = setTimeout(() => this.giveUp(), limitMs);
  }

  save(): SavedFence {
    return { hasBegun: this.#hasBegun, ending: this.#ending };
  }

  /** Goes on in an adopted shell. The trigger is never typed again, since the shell may have had it already. */
  resume({ hasBegun, ending }: SavedFence): void {
    this.#hasBegun = hasBegun;
    if (ending) return this.#end(ending);
    this.#shell.admit(this);
    if (!hasBegun) this.#watch(0, 0);
  }

  giveUp(): void {
    this.#shell.abandon();
    this.#end({ kind: 'lost' });
  }

  began(): void {
    this.#hasBegun = true;
    clearTimeout(this.#watchdog);
    this.#shell.mailbox.withdraw();
    this.#shell.feed.endEcho(this.#command, this.#shell.program.channel.isTerminal);
    this.#options.onBegin();
  }

  data(bytes: Uint8Array): void {
    this.#options.onOutput(bytes);
  }

  stderr(bytes: Uint8Array): void {
    this.#options.onStderr(bytes);
  }

  answer(bytes: Uint8Array): void {
    if (!this.#shell.far) return this.#answers.add(bytes);
    setTimeout(() => {
      if (!this.#ending) this.#answers.add(bytes);
    }, FAR_ANSWER_MS);
  }

  returned(status: number, byEndMark: boolean): void {
    const { channel } = this.#shell.program;
    if (this.#options.separateStderr) this.#shell.stderr.drain();
    if (this.#options.stdin === 'terminal') {
      channel.discardInput();
      if (byEndMark) {
        this.#shell.feed.expectEcho();
        channel.write(Buffer.from(GATE_LINE));
      }
    }
    this.#end({ kind: 'returned', status });
  }

  shellExited(exit: ProcessExit): void {
    this.#end({ kind: 'shell-exited', exit });
  }

  #trigger(nonce: string, reinstall: boolean): void {
    const { program, code, feed, stderr, state } = this.#shell;
    const { stdin, separateStderr, hidden } = this.#options;
    const repaired = code.repair();
    const line = code.post({
      ...this.#options.context,
      command: this.#command,
      nonce,
      lastStatus: state.lastStatus,
      lastWasTyped: state.lastWasTyped,
      hidden,
      stdinPath: stdin === 'terminal' ? program.channel.inputPath : undefined,
      stderrPath: separateStderr ? stderr.open() : undefined,
      reinstall,
      unsaved: repaired || reinstall || !state.variablesSaved,
    });
    this.#shell.admit(this, { nonce, hidden, gated: stdin === 'terminal' });
    if (hidden) feed.hide('replace');
    else feed.expectEcho();
    try {
      this.#options.onTrigger();
      program.channel.write(Buffer.from(line));
    } catch (error) {
      this.giveUp();
      throw error;
    }
  }

  /** Types the trigger again, with the hooks, each time that the shell is idle and has not begun. */
  #watch(idleChecks: number, retypesLeft: number): void {
    this.#watchdog = setTimeout(() => {
      const { channel, processes } = this.#shell.program;
      const { state } = processes.readers();
      channel.drain();
      const { phase } = this.#shell.state;
      if (phase.name !== 'triggered') return;
      if (state === 'not-reading') return this.#watch(0, retypesLeft);
      if (idleChecks < (state === 'reading' ? 1 : BLIND_RETYPE_CHECKS))
        return this.#watch(idleChecks + 1, retypesLeft);
      if (retypesLeft === 0) return this.giveUp();
      // A loop that is interrupted at the wrong moment leaves zsh with a `break` to do, and it then skips every line.
      // Running any trap makes it forget that, and ours does nothing between commands.
      if (state === 'reading') channel.signal('SIGURG');
      try {
        this.#trigger(phase.ticket.nonce, true);
        this.#watch(0, retypesLeft - 1);
      } catch {
        this.giveUp();
      }
    }, RETYPE_MS);
  }

  #end(ending: Ending): void {
    clearTimeout(this.#watchdog);
    this.#answers.clear();
    if (!this.#hasBegun) this.#shell.mailbox.withdraw();
    const { context } = this.#options;
    if (!context || context.input !== undefined) this.#shell.code.removeInput();
    this.#ending ??= ending;
    this.#ended.resolve(ending);
  }
}
