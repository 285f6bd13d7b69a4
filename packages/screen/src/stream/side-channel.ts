import { encode } from '../bytes.js';
import { Colors } from '../queries/colors.js';
import { logged, loggedReplies, type LoggedSequence } from '../queries/log.js';
import { findQuery, type Query, type QueryContext } from '../queries/queries.js';
import type { SequenceKind } from './sequence.js';
import { Signals, type Signal } from './signals.js';
import { Title } from './title.js';

type ScreenContext = Omit<QueryContext, 'colors' | 'hearsStatus'>;

export interface SideChannelListeners {
  /** Takes the answer to a query, for the program's input. It is called from within `write`. */
  reply?: ((bytes: Uint8Array) => void) | undefined;
  onTitle?: ((title: string) => void) | undefined;
  onSequence?: ((sequence: LoggedSequence) => void) | undefined;
  onSignal?: ((signal: Signal) => void) | undefined;
}

/** What a program says to its terminal besides drawing: questions, colours, the title and signals. */
export class SideChannel {
  readonly colors = new Colors();
  readonly title = new Title();
  readonly #signals = new Signals();
  readonly #listeners: SideChannelListeners;
  readonly #context: () => ScreenContext;

  constructor(listeners: SideChannelListeners, context: () => ScreenContext) {
    this.#listeners = listeners;
    this.#context = context;
  }

  /** For a query, returns the function that answers it and gives the bytes that take its place. */
  take(kind: SequenceKind, body: string, endsWithBell: boolean): (() => Uint8Array) | undefined {
    const { onSequence, onSignal, onTitle } = this.#listeners;
    const entry = onSequence && logged(kind, body, 'output');
    if (entry) onSequence(entry);
    if (kind === 'OSC') this.colors.apply(body);
    if (this.title.apply(kind, body)) onTitle?.(this.title.current);
    const query = findQuery(kind, body, endsWithBell);
    const signal = onSignal && kind === 'OSC' && !query ? this.#signals.read(body) : undefined;
    if (signal) onSignal?.(signal);
    return query && (() => this.#answer(query));
  }

  #answer(query: Query): Uint8Array {
    const { onSequence, onSignal, reply } = this.#listeners;
    const hearsStatus = onSignal !== undefined;
    const answer = reply && query.answer({ ...this.#context(), colors: this.colors, hearsStatus });
    if (answer) {
      if (onSequence) for (const entry of loggedReplies(answer)) onSequence(entry);
      reply(encode(answer));
    }
    return encode(query.rest ?? '');
  }
}
