/** Someone counts as typing for this long after a key. */
const TYPING_MS = 1000;
/** A read this large means a flood: no other output piles up so much between two reads. */
const FLOOD_BYTES = 8 * 1024;
/** The pause after each read of a flood. At about 8 KiB a read, the flood still gets some 7 MB a second. */
const GIVE_WAY_MS = 1;

interface Pausable {
  setSlow(reader: object, isSlow: boolean): void;
}

/**
 * While someone types, a flood in another session pauses after each read. Otherwise the flood would keep the
 * daemon's one thread and a core busy, and every key would wait. Nothing is lost: the flooding program is only slowed.
 */
export class RightOfWay {
  #typedIn: Pausable | undefined;
  #timer: NodeJS.Timeout | undefined;

  typed(session: Pausable): void {
    this.#typedIn = session;
    this.#timer = this.#timer?.refresh() ?? setTimeout(() => (this.#typedIn = undefined), TYPING_MS).unref();
  }

  read(session: Pausable, length: number): void {
    if (length < FLOOD_BYTES || (this.#typedIn ?? session) === session) return;
    session.setSlow(this, true);
    setTimeout(() => session.setSlow(this, false), GIVE_WAY_MS);
  }
}
