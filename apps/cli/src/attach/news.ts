import type { Attention, SessionInfo } from '@termyard/sessiond-client';
import { shortId } from '../names/short-id.js';
import { printable } from '../output/print.js';

const MAX_NOTIFICATION_CHARACTERS = 200;

export function describeAttention({ reason, text }: Attention): string {
  return text ? `${reason}: ${text}` : reason;
}

/** Picks out the attentions that a person has not been told of. */
export class News {
  /** The last attention of each session that was told, or was there from the start. */
  readonly #told = new Map<string, number>();
  #hasBegun = false;

  /** From now on, an attention is news. */
  begin(): void {
    this.#hasBegun = true;
  }

  forget(id: string): void {
    this.#told.delete(id);
  }

  /** The line to tell, if the session's attention is new. */
  of({ id, label, attention }: SessionInfo): string | undefined {
    if (!attention || attention.quiet || (this.#told.get(id) ?? 0) >= attention.since) return undefined;
    this.#told.set(id, attention.since);
    return this.#hasBegun ? `${label ?? shortId(id)}: ${describeAttention(attention)}` : undefined;
  }
}

/** Has the terminal show a desktop notification, where it can, and ring its bell. */
export function notification(line: string): string {
  const text = printable(line.slice(0, MAX_NOTIFICATION_CHARACTERS));
  // Our name comes first, because terminals take an OSC 9 that begins with a number for another command.
  return `\x1b]9;Termyard: ${text}\x1b\\\x07`;
}
