import type { Attention, AttentionReason } from '@termyard/sessiond-protocol';
import { event } from '../event.js';

/** An agent gets this long to answer a question in its terminal, before a person is told. */
const AGENTS_TURN_MS = 30_000;
const MAX_TEXT_CHARACTERS = 200;

interface Need {
  reason: AttentionReason;
  text: string;
  since: number;
  isAnnounced: boolean;
}

export type AgentState = 'idle' | 'working' | 'blocked';

/** Plain JSON. */
export interface NeedsState {
  /** What the session cannot go on without. It hides the news until it is answered. */
  blocker?: Need | undefined;
  /** The latest thing that nobody has seen. */
  news?: Need | undefined;
  /** What the coding agent in the foreground last said of itself. */
  agent?: AgentState | undefined;
  /** The typed line that runs. Its text is empty where the shell does not give it. */
  typed?: { text: string; startedAt: number } | undefined;
  lastSince: number;
}

/** One line that is safe to show anywhere. */
export function oneLine(text: string): string {
  const start = text.slice(0, 10 * MAX_TEXT_CHARACTERS);
  const characters = Array.from(start.replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, ' ').trim());
  if (characters.length <= MAX_TEXT_CHARACTERS) return characters.join('');
  return `${characters.slice(0, MAX_TEXT_CHARACTERS - 1).join('')}…`;
}

/** What a session needs of a person. It only keeps the answer: the rules are in `attention/`. */
export class Needs {
  readonly events = {
    /** The attention, or the state of a coding agent, may have changed. Never emitted from within output. */
    attention: event(),
    /** Once for each new attention, after the `attention` event that lets it be saved as announced. */
    announce: event<Attention>(),
  };
  readonly #state: NeedsState;
  readonly #isHeldByAgent: () => boolean;
  /** Those that were replaced or seen within one turn of the event loop are announced too. */
  readonly #unannounced = new Set<Need>();
  #isDue = false;
  #agentsTurn: NodeJS.Timeout | undefined;

  constructor(isHeldByAgent: () => boolean, earlier: NeedsState | undefined) {
    this.#isHeldByAgent = isHeldByAgent;
    this.#state = earlier ?? { lastSince: 0 };
    for (const need of [earlier?.blocker, earlier?.news])
      if (need && !need.isAnnounced) this.#unannounced.add(need);
    this.holderChanged();
  }

  get state(): Readonly<NeedsState> {
    return this.#state;
  }

  describe(): Attention | null {
    const need = this.#state.blocker ?? this.#state.news;
    return need ? this.#describe(need) : null;
  }

  block(reason: AttentionReason, text: string): void {
    this.unblock();
    this.#state.blocker = this.#raise(reason, text);
  }

  unblock(): void {
    if (!this.#state.blocker) return;
    this.#unannounced.delete(this.#state.blocker);
    this.#state.blocker = undefined;
    this.changed();
  }

  tell(reason: AttentionReason, text: string): void {
    this.#state.news = this.#raise(reason, text);
  }

  /** Changes the text of what is still the same attention. */
  reword(which: 'blocker' | 'news', text: string): void {
    const [need, line] = [this.#state[which], oneLine(text)];
    if (!need || need.text === line) return;
    need.text = line;
    this.changed();
  }

  markSeen(): void {
    if (!this.#state.news) return;
    this.#state.news = undefined;
    this.changed();
  }

  setAgent(agent: AgentState | undefined): void {
    if (agent === this.#state.agent) return;
    this.#state.agent = agent;
    this.changed();
  }

  /** It is saved with the Enter that began the line. */
  setTyped(typed: NeedsState['typed']): void {
    this.#state.typed = typed;
  }

  holderChanged(): void {
    if (this.#unannounced.size > 0) this.changed();
  }

  changed(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    setImmediate(() => this.#settle());
  }

  #raise(reason: AttentionReason, text: string): Need {
    const since = (this.#state.lastSince = Math.max(Date.now(), this.#state.lastSince + 1));
    const need = { reason, text: oneLine(text), since, isAnnounced: false };
    this.#unannounced.add(need);
    this.changed();
    return need;
  }

  #describe(need: Need): Attention {
    const { reason, text, since } = need;
    return { reason, text, since, ...(this.#isQuiet(need) && { quiet: true }) };
  }

  #isQuiet({ reason, since, isAnnounced }: Need): boolean {
    const isRecent = Date.now() < since + AGENTS_TURN_MS;
    return reason === 'question' && !isAnnounced && isRecent && this.#isHeldByAgent();
  }

  #settle(): void {
    this.#isDue = false;
    clearTimeout(this.#agentsTurn);
    const due = [...this.#unannounced].filter((need) => !this.#isQuiet(need));
    for (const need of due) {
      need.isAnnounced = true;
      this.#unannounced.delete(need);
    }
    for (const { since } of this.#unannounced)
      this.#agentsTurn = setTimeout(() => this.changed(), since + AGENTS_TURN_MS - Date.now()).unref();
    this.events.attention.emit();
    for (const need of due) this.events.announce.emit(this.#describe(need));
  }
}
