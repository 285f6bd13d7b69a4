/** Past this many, the older half is forgotten, and its frames are read like any other text. */
const MAX_RANGES = 10_000;

export interface RedrawnRange {
  start: number;
  end: number;
  /** How many of the bytes before it are in no range. */
  standing: number;
}

/** The parts of a command's text that it has since drawn over, by offset. They are in order, and do not touch. */
export class RedrawnRanges {
  #ranges: RedrawnRange[];

  constructor(saved: RedrawnRange[] = []) {
    this.#ranges = [...saved];
  }

  save(): RedrawnRange[] {
    return [...this.#ranges];
  }

  get isEmpty(): boolean {
    return this.#ranges.length === 0;
  }

  /** Marks the last `bytes` that still stand before `end`, the end of the text. */
  add(bytes: number, end: number): void {
    const standing = (this.standingBefore(end) ?? end) - bytes;
    while ((this.#ranges.at(-1)?.standing ?? -Infinity) >= standing) this.#ranges.pop();
    const last = this.#ranges.at(-1) ?? { end: 0, standing: 0 };
    this.#ranges.push({ start: last.end + standing - last.standing, end, standing });
    if (this.#ranges.length > MAX_RANGES) this.#ranges = this.#ranges.slice(MAX_RANGES / 2);
  }

  /** How many of the bytes before `offset` are in no range. Undefined if ranges before it have been forgotten. */
  standingBefore(offset: number): number | undefined {
    const range = this.#ranges[this.#countUpTo(offset) - 1];
    if (range) return range.standing + Math.max(0, offset - range.end);
    const [first] = this.#ranges;
    return !first || first.start === first.standing ? offset : undefined;
  }

  /** The first stretch at or after `offset` that is in no range. */
  nextStanding(offset: number): { start: number; end: number } {
    const count = this.#countUpTo(offset);
    return {
      start: Math.max(offset, this.#ranges[count - 1]?.end ?? 0),
      end: this.#ranges[count]?.start ?? Infinity,
    };
  }

  /** How many ranges start at or before `offset`. */
  #countUpTo(offset: number): number {
    let [low, high] = [0, this.#ranges.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#ranges[middle]?.start ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
