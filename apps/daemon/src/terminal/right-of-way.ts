/** Someone counts as typing for this long after a key. */
const TYPING_MS = 1000;
/** Only a flood fills the PTY this far between two reads. */
const FLOOD_BYTES = 8 * 1024;
/** Reads are about 8 KiB while someone types, so this leaves a flood some 7 MB a second. */
const GIVE_WAY_MS = 1;

interface Pausable {
  setSlow(reader: object, isSlow: boolean): void;
}

/**
 * While someone types, a flood in another session pauses after each read. Otherwise every key would wait behind it,
 * in the daemon's one thread and for a core. Nothing is lost: the flooding program is only slowed.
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
