import { parseSessionId } from '@termyard/sessiond-client';
import type { Control, WindowLink } from '../window-link.js';

const ENDINGS: Record<Control, string> = {
  free: '',
  mine: ' (in control)',
  held: ' (watching)',
  exited: '',
};

/** A tab's name. Both we and the person set it, and VS Code does not say which of the two did. */
export class TabTitle {
  readonly #link: WindowLink;
  readonly #sessionId: string;
  /** The name that the tab was last seen with, and then ours that may still be on their way to it. */
  #expected: string[];

  constructor(link: WindowLink, sessionId: string) {
    this.#link = link;
    this.#sessionId = sessionId;
    this.#expected = [this.text];
  }

  get text(): string {
    const session = this.#link.sessions.get(this.#sessionId);
    const name = session?.label ?? parseSessionId(this.#sessionId).terminalId;
    return name + ENDINGS[session ? this.#link.controlOf(session) : 'free'];
  }

  /** Whether the tab has to be given `text`, which the caller must then do. */
  update(): boolean {
    const isStale = this.#link.sessions.has(this.#sessionId) && this.text !== this.#expected.at(-1);
    if (isStale) this.#expected.push(this.text);
    return isStale;
  }

  /** Takes the name that the tab has now. If the person gave it, returns it without our ending. */
  renamedTo(name: string): string | undefined {
    if (name === '') return undefined;
    const index = this.#expected.indexOf(name);
    this.#expected = index < 0 ? [name] : this.#expected.slice(index);
    if (index >= 0) return undefined;
    const ending = Object.values(ENDINGS).find((each) => each !== '' && name.endsWith(each));
    return ending ? name.slice(0, -ending.length) : name;
  }
}
