import type { Waiting } from '@termyard/runner/internal';
import type { AttentionReason } from '@termyard/sessiond-protocol';
import { oneLine } from '../sessions/needs.js';
import type { Session } from '../sessions/session.js';
import { isShellPrompt } from './shell-prompt.js';

/** A question that is answered sooner needed nobody else. */
const UNANSWERED_MS = 2000;
/** While a program takes a key and redraws its line, it does not seem to ask. */
const FLICKER_MS = 700;

interface Question {
  reason: AttentionReason;
  text: string;
}

/** Raises `question` and `secret`. It has a timer only while a question is new, or seems to have gone. */
export class QuestionWatch {
  readonly #session: Session;
  /** One that has not yet waited long enough. */
  #young: (Question & { at: number }) | undefined;
  /** When the raised question was first missed. */
  #missedAt: number | undefined;
  /** The last key of an answer that has not been entered. */
  #keyAt: number | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  start(): void {
    const { events, status, terminal, commands, needs } = this.#session;
    // A successor needs a moment to find the question again, and must not raise it anew.
    if (needs.state.blocker) {
      this.#missedAt = performance.now() + UNANSWERED_MS;
      this.#keyAt = -Infinity;
      this.#lookIn(UNANSWERED_MS);
    }
    // A client's command tells us when it waits. Only checks can find that a typed program does.
    events.commandWaiting.add((command) => this.#take(command.waiting));
    status.follow({
      isInterested: () =>
        this.#session.listed && !commands.running && !terminal.shell.prompt && terminal.isLatelyActive,
      checked: () => this.#take(terminal.lastInspected.waiting),
    });
    events.input.add(({ submits }) => {
      this.#keyAt = performance.now();
      if (!submits || !(this.#young ?? needs.state.blocker)) return;
      this.#end();
      // It may ask the same again, which is then a new question.
      this.#lookIn(FLICKER_MS);
    });
    for (const ended of [events.prompt, events.commandEnded, events.exit]) ended.add(() => this.#end());
  }

  #end(): void {
    const { needs } = this.#session;
    clearTimeout(this.#timer);
    this.#young = this.#missedAt = this.#keyAt = undefined;
    if (!needs.state.agent) needs.unblock();
  }

  #take(waiting: Waiting | undefined): void {
    const { needs, exit } = this.#session;
    // An agent says itself when it is blocked.
    if (needs.state.agent ?? exit) return void (this.#young = undefined);
    const [question, raised, now] = [this.#questionIn(waiting), needs.state.blocker, performance.now()];
    if (raised && !question) {
      this.#missedAt ??= now;
      const leftMs = Math.max(this.#missedAt, this.#keyAt ?? 0) + FLICKER_MS - now;
      return leftMs > 0 ? this.#lookIn(leftMs) : this.#end();
    }
    if (!question) return void (this.#young = undefined);
    this.#missedAt = undefined;
    if (raised && this.#isSame(raised, question)) {
      if (this.#keyAt === undefined) needs.reword('blocker', question.text);
      return;
    }
    if (!this.#young || !this.#isSame(this.#young, question)) {
      this.#end();
      this.#young = { ...question, at: now };
    } else if (this.#keyAt === undefined) this.#young.text = question.text;
    const leftMs = this.#young.at + UNANSWERED_MS - now;
    if (leftMs > 0) return this.#lookIn(leftMs);
    needs.block(this.#young.reason, this.#young.text);
    this.#young = undefined;
  }

  /** Text that changes by itself, as a countdown does, is one question. After a key, only the echo may have been added. */
  #isSame(before: Question, now: Question): boolean {
    return before.reason === now.reason && (this.#keyAt === undefined || now.text.startsWith(before.text));
  }

  #questionIn(waiting: Waiting | undefined): Question | undefined {
    const { terminal, commands } = this.#session;
    if (!waiting || waiting.asks === 'keys') return undefined;
    if (waiting.asks === 'line' && isShellPrompt(waiting.prompt, terminal)) return undefined;
    const text = commands.running?.hidden ? '' : oneLine(waiting.prompt);
    return { reason: waiting.asks === 'secret' ? 'secret' : 'question', text };
  }

  #lookIn(delayMs: number): void {
    const { commands, terminal } = this.#session;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => this.#take((commands.running ?? terminal.inspect()).waiting),
      delayMs,
    ).unref();
  }
}
