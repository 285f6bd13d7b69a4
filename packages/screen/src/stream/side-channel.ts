import { encode } from '../bytes.js';
import type { Emulator, Size } from '../emulator/emulator.js';
import { Colors } from '../queries/colors.js';
import type { TerminalFeatures } from '../queries/features.js';
import { logged, loggedReplies, type LoggedSequence } from '../queries/log.js';
import { findQuery, type Query } from '../queries/queries.js';
import type { SequenceKind } from './sequence.js';
import { Signals, type Signal } from './signals.js';
import { Title } from './title.js';

/** The screen, as its side channel sees it. */
interface Stage {
  size(): Size;
  hasStops(): boolean;
  /** Calls `act` once the emulator has seen the output so far, which may be at once. */
  whenDrawn(act: (emulator: Emulator) => void): void;
}

export interface SideChannelListeners {
  /** Takes the answer to a query, for the program's input. It is called from within `write` or `work`. */
  reply?: ((bytes: Uint8Array) => void) | undefined;
  /** Called at each query. Undefined leaves it unanswered, and the function tells whether a late answer is still wanted. */
  onQuery?: (() => (() => boolean) | undefined) | undefined;
  onTitle?: ((title: string) => void) | undefined;
  onSequence?: ((sequence: LoggedSequence) => void) | undefined;
  onSignal?: ((signal: Signal) => void) | undefined;
}

const TURNS_REPORTS_ON = /^[>=][1-9][\d;]*u$|^>4;[12]m$|^\?[\d;]*20(31|48)[\d;]*h$/;

/** What a program says to its terminal besides drawing: questions, colours, the title, its directory and signals. */
export class SideChannel {
  readonly colors = new Colors();
  readonly title = new Title();
  features: TerminalFeatures = {};
  /** Whether any program has turned on one of the modes in `REPORTS_OFF`. Only the emulator knows if it is still on. */
  mayReport = false;
  /** The emulator knows better, but this needs no catching up. */
  bracketedPaste = false;
  /** The body of the last OSC 7. */
  #directory = '';
  #isQuiet = false;
  readonly #signals = new Signals();
  readonly #listeners: SideChannelListeners;
  readonly #stage: Stage;

  constructor(listeners: SideChannelListeners, stage: Stage) {
    this.#listeners = listeners;
    this.#stage = stage;
  }

  /** For a query, returns the function that answers it and gives the bytes that take its place. */
  take(kind: SequenceKind, body: string, endsWithBell: boolean): (() => Uint8Array) | undefined {
    const { onSequence, onSignal, onTitle } = this.#listeners;
    const entry = onSequence && logged(kind, body, 'output');
    if (entry) onSequence(entry);
    if (kind === 'OSC') this.colors.apply(body);
    if (kind === 'OSC' && /^7;\P{Cc}*$/u.test(body)) this.#directory = body;
    if (kind === 'CSI') this.mayReport ||= TURNS_REPORTS_ON.test(body);
    if (kind === 'CSI' && /^\?([\d;]*;)?2004(;[\d;]*)?[hl]$/.test(body))
      this.bracketedPaste = body.endsWith('h');
    if (this.title.apply(kind, body)) onTitle?.(this.title.current);
    const query = findQuery(kind, body, endsWithBell);
    const signal = onSignal && kind === 'OSC' && !query ? this.#signals.read(body) : undefined;
    if (signal) onSignal?.(signal);
    if (!query) return undefined;
    return () => {
      this.tell(query.answer);
      return encode(query.rest ?? '');
    };
  }

  /** Answers nothing while `scan` runs. */
  quietly(scan: () => void): void {
    this.#isQuiet = true;
    scan();
    this.#isQuiet = false;
  }

  /** Gives the program an answer, or a report that it has asked for earlier. */
  tell(compose: Query['answer']): void {
    const { onQuery = () => () => true, onSequence, onSignal, reply } = this.#listeners;
    const isWanted = this.#isQuiet ? undefined : onQuery();
    if (!reply || !isWanted) return;
    const give = (answer: string): void => {
      if (!answer || !isWanted()) return;
      if (onSequence) for (const entry of loggedReplies(answer)) onSequence(entry);
      reply(encode(answer));
    };
    const { colors, features } = this;
    // Not a spread, for which V8 leaves garbage that only a full collection frees.
    const { cols, rows } = this.#stage.size();
    const answer = compose({ cols, rows, colors, features, hearsStatus: onSignal !== undefined });
    // Programs count on getting their answers in the order of their queries.
    if (typeof answer !== 'string') this.#stage.whenDrawn((emulator) => give(answer(emulator)));
    else if (answer && this.#stage.hasStops()) this.#stage.whenDrawn(() => give(answer));
    else give(answer);
  }

  /** The sequences that tell another terminal the same. With `stack`, also the titles that programs have saved. */
  paint(stack: boolean): string {
    const directory = this.#directory && `\x1b]${this.#directory}\x1b\\`;
    return this.title.paint(stack) + this.colors.paint() + directory;
  }
}
