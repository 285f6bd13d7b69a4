import { Portion } from '@termyard/core/internal';

/**
 * More than this many pieces within `FLOOD_WITHIN_MS` count as a flood. An echo, a prompt or a redraw comes in fewer,
 * and so is never delayed.
 */
const FLOOD_PIECES = 8;
const FLOOD_WITHIN_MS = 4;
/** The longest that a piece of a flood is held. */
const HOLD_MS = 4;
const BATCH_SIZE = 64 * 1024;

/** Joins the pieces of a flood, since a PTY gives 4 KiB at most and every piece costs each viewer a wake-up. */
export class Batcher<Piece extends { length: number }> {
  readonly #deliver: (pieces: Piece[]) => void;
  readonly #portion = new Portion(BATCH_SIZE);
  #held: Piece[] = [];
  #heldSize = 0;
  #count = 0;
  #countedSince = 0;
  /** Set for as long as the flood lasts. */
  #timer: NodeJS.Timeout | undefined;

  constructor(deliver: (pieces: Piece[]) => void) {
    this.#deliver = deliver;
  }

  add(piece: Piece): void {
    this.#held.push(piece);
    this.#heldSize += piece.length;
    if (!this.#timer) {
      const now = performance.now();
      if (now - this.#countedSince > FLOOD_WITHIN_MS) [this.#count, this.#countedSince] = [0, now];
      if (++this.#count <= FLOOD_PIECES) {
        this.#release();
        return;
      }
      this.#portion.reset();
      this.#timer = setTimeout(() => this.#tick(), HOLD_MS);
    }
    if (this.#heldSize >= this.#portion.bytes) this.#release();
  }

  /** Delivers what is held, and lets the next pieces straight through. */
  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#count = 0;
    this.#release();
  }

  #tick(): void {
    if (this.#held.length === 0) {
      this.flush();
      return;
    }
    this.#timer?.refresh();
    this.#release();
  }

  #release(): void {
    const pieces = this.#held;
    if (pieces.length === 0) return;
    const [size, start] = [this.#heldSize, this.#timer && performance.now()];
    this.#held = [];
    this.#heldSize = 0;
    this.#deliver(pieces);
    if (start) this.#portion.took(size, performance.now() - start);
  }
}
