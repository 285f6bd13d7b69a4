import { setTimeout as delay } from 'node:timers/promises';
import { TerminalError } from '@termyard/core';
import { Listeners, startTimer } from '@termyard/core/adapter';
import type { Channel } from '../channel/channel.js';
import { findReaders, foregroundLeader, terminalMode } from '../process/foreground.js';
import { readProcess } from '../process/table.js';
import type { Display } from './display.js';

/** A prompt that is not seen within this time has been redirected, and is not waited for again. */
const PROMPT_WAIT_MS = 300;
/** How long a line that a person has entered may take to finish before a command of ours is refused. */
const TYPED_COMMAND_GRACE_MS = 1000;
const SETTLE_POLL_MS = 10;
const CLEAR_WAIT_MS = 500;

const CTRL_C = Buffer.from('\x03');
const END_AND_KILL_LINE = Buffer.from('\x05\x15');
const PASTE_OR_ENTER = /\x1b\[20[01]~|\r\n?|\n/g;

/** The shell's command line: whether it is at the prompt, and whether anything may be on it. */
export class PromptLine {
  readonly #channel: Channel;
  readonly #display: Display;
  readonly #changes = new Listeners();
  #name: string | undefined;
  #state: 'drawing' | 'at-prompt' | 'away' = 'away';
  #cancelWait: (() => void) | undefined;
  #promptless = false;
  /** Input has reached the shell since the line was last known to be empty. */
  #touched = false;
  /** A person has typed something that they have not entered. */
  #halfTyped = false;
  #pasting = false;
  #prompts = 0;

  constructor(channel: Channel, display: Display) {
    this.#channel = channel;
    this.#display = display;
  }

  get atPrompt(): boolean {
    return this.#state === 'at-prompt';
  }

  get isAway(): boolean {
    return this.#state === 'away';
  }

  /** Returns how many lines the keys entered. Those typed during a command of ours may be left for the prompt too. */
  noteTyped(bytes: Uint8Array): number {
    const text = Buffer.from(bytes).toString('latin1');
    let entered = 0;
    for (const [found] of text.matchAll(PASTE_OR_ENTER)) {
      if (found.startsWith('\x1b')) this.#pasting = found === '\x1b[200~';
      else if (!this.#pasting) entered++;
    }
    this.#touched = true;
    this.#halfTyped = !/[\r\n\x03]$/.test(text);
    if (entered > 0) this.leave();
    return entered;
  }

  /** The answer to a query, or input for a command, may be left over for the shell to read. */
  noteStrayInput(): void {
    this.#touched = true;
  }

  /** All input so far has been read, and none of it by the line editor. */
  noteEmpty(): void {
    this.#touched = this.#halfTyped = this.#pasting = false;
  }

  leave(): void {
    this.#cancelWait?.();
    this.#state = 'away';
    this.#changes.emit();
  }

  /** A command has ended or a prompt has begun. */
  expectPrompt(): void {
    this.#cancelWait?.();
    this.#state = 'drawing';
    this.#cancelWait = startTimer(this.#promptless ? 1 : PROMPT_WAIT_MS, () => {
      this.#channel.drain();
      if (this.#state !== 'drawing') return;
      this.#promptless = true;
      this.#arrive();
    });
  }

  promptDrawn(): void {
    this.#name ??= readProcess(this.#channel.pid)?.name;
    this.#promptless = false;
    if (this.#state === 'drawing') this.#arrive();
    // A line was entered ahead of this prompt, and its output must not stay hidden.
    else if (this.isAway) this.#display.promptEnds();
  }

  async drawn(): Promise<void> {
    while (this.#state === 'drawing') await this.#change();
  }

  /**
   * Resolves when the shell is at an empty prompt, or `isOver` says so. Tells whether our hooks were seen
   * to work. Throws `TERMINAL_BUSY` if a person's program has the terminal.
   */
  async claim(isOver: () => boolean): Promise<boolean> {
    await this.drawn();
    if (!this.#touched) return true;
    const deadline = performance.now() + TYPED_COMMAND_GRACE_MS;
    while (!isOver() && !(await this.#isIdle())) {
      if (performance.now() > deadline && this.#state !== 'drawing') throw this.#busy();
      await delay(SETTLE_POLL_MS);
    }
    return isOver() || this.#clear(isOver);
  }

  async #isIdle(): Promise<boolean> {
    const leader = foregroundLeader(this.#channel);
    if (leader?.pid !== this.#channel.pid || leader.name !== (this.#name ?? leader.name)) return false;
    if (this.#channel.hasQueuedInput || findReaders(this.#channel).state === 'not-reading') return false;
    this.#channel.drain();
    // With no prompt of ours, a line editor means an unfinished command or lost hooks. `read` has none.
    return this.atPrompt || (this.#state === 'away' && (await terminalMode(this.#channel)) === 'editing');
  }

  /** Ctrl-C empties the line in every editing mode. Nobody sees it if there was nothing to see on the line. */
  async #clear(isOver: () => boolean): Promise<boolean> {
    if (!this.#halfTyped && this.atPrompt) this.#display.hide();
    const before = this.#prompts;
    const cleared = (): boolean => this.#prompts > before || isOver();
    if (this.#channel.isTerminal) {
      this.#channel.write(CTRL_C);
      await this.#until(cleared, CLEAR_WAIT_MS);
    }
    if (!cleared()) {
      this.#channel.signal('SIGINT');
      await this.#until(cleared, CLEAR_WAIT_MS);
    }
    await this.drawn();
    this.noteEmpty();
    this.#display.promptEnds();
    if (cleared()) return true;
    if (this.#channel.isTerminal) this.#channel.write(END_AND_KILL_LINE);
    return false;
  }

  #busy(): TerminalError {
    const program = foregroundLeader(this.#channel)?.name ?? 'A program';
    return new TerminalError(
      `${program} is running in the foreground of this terminal. Wait for it, interrupt it, or use another terminal.`,
      { code: 'TERMINAL_BUSY', details: { program } },
    );
  }

  #arrive(): void {
    this.#cancelWait?.();
    this.#state = 'at-prompt';
    this.#prompts++;
    this.#display.promptEnds();
    this.#changes.emit();
  }

  async #until(condition: () => boolean, limitMs: number): Promise<void> {
    const deadline = performance.now() + limitMs;
    while (!condition() && performance.now() < deadline) await this.#change(deadline - performance.now());
    this.#channel.drain();
  }

  #change(limitMs?: number): Promise<void> {
    return new Promise((resolve) => {
      const done = (): void => {
        cancel();
        remove();
        resolve();
      };
      const cancel = startTimer(limitMs, done);
      const remove = this.#changes.add(done);
    });
  }
}
