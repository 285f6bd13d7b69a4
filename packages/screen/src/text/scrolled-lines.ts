/** A title or a tab bar that stays in place while the text under it scrolls has no more rows than this. */
const MAX_HEADER_ROWS = 6;
/** How many of the lines that were kept are known again if someone scrolls back to them. */
const REMEMBERED_LINES = 5000;

/**
 * Finds a full-screen program's scrollback, which no terminal keeps, by comparing its frames. It keeps the lines that
 * scroll away or are replaced all at once. One that changes in place, as a spinner or an input box does, is dropped.
 */
export class ScrolledLines {
  #frame: string[] = [];
  /** The rows of `#frame` that are not part of the text that scrolls: a title, or a line that is pinned there. */
  #header: string[] = [];
  readonly #kept = new Set<string>();
  /** Lines that were kept, and have been scrolled back into view. */
  #shownAgain: string[] = [];

  /** Takes the rows of the next frame, and returns the lines to keep from the one before. */
  next(frame: string[]): string[] {
    const old = this.#frame;
    this.#frame = frame;
    const changed = old.findIndex((line, row) => line !== (frame[row] ?? ''));
    if (changed === -1) return [];
    const shift = shiftBetween(old, frame);
    const top = shift > 0 ? firstMoved(old, frame, shift) : firstMoved(frame, old, -shift);
    // A new line that repeats an old one looks like a shift too, but leaves the text above it as it was.
    const unmoved = old.slice(0, changed).filter(Boolean).length;
    if (shift !== 0 && Math.max(top, unmoved) <= Math.min(MAX_HEADER_ROWS, old.length / 2)) {
      if (shift > 0) return this.#keep(old.slice(0, top + shift), frame.slice(0, top));
      this.#shownAgain.push(...frame.slice(top, top - shift).filter((line) => this.#kept.has(line)));
      this.#shownAgain = this.#shownAgain.slice(-REMEMBERED_LINES);
      return [];
    }
    const stays = new Set(frame);
    const written = old.filter((line) => line !== '');
    const gone = written.filter((line) => !stays.has(line));
    if (gone.length * 2 <= written.length || (gone.length < 3 && frame.some(Boolean))) return [];
    return this.#keep(
      old.slice(0, old.findLastIndex((line) => line !== '' && !stays.has(line)) + 1),
      frame.slice(0, changed),
    );
  }

  /** Returns the last frame. */
  end(): string[] {
    return this.#keep(this.#frame.slice(0, this.#frame.findLastIndex(Boolean) + 1), []);
  }

  /** Returns the top rows of a frame, less those that have been kept already. */
  #keep(rows: string[], nextHeader: string[]): string[] {
    const lines = rows.filter((line, row) => line !== this.#header[row] || !this.#kept.has(line));
    this.#header = nextHeader;
    return lines.filter((line) => {
      const again = this.#shownAgain.lastIndexOf(line);
      if (again !== -1) this.#shownAgain.splice(again, 1);
      if (this.#kept.size === REMEMBERED_LINES) this.#kept.delete(this.#kept.values().next().value ?? '');
      this.#kept.add(line);
      return again === -1;
    });
  }
}

/** The first row of `after` that has come up by `shift` rows. Those above it are a header. */
function firstMoved(before: string[], after: string[], shift: number): number {
  let row = after.findIndex(
    (line, index) => line !== '' && line !== before[index] && line === before[index + shift],
  );
  while (row > 0 && after[row - 1] === before[row - 1 + shift]) row--;
  return row;
}

/** By how many rows the text has moved up, or 0 if it has not moved. Each line that has moved votes, with its length. */
function shiftBetween(old: string[], frame: string[]): number {
  const rowsOf = new Map<string, number[]>();
  for (const [row, line] of old.entries())
    if (line !== '') rowsOf.set(line, [...(rowsOf.get(line) ?? []), row]);
  const votes = new Map<number, number>();
  let changedLength = 0;
  for (const [row, line] of frame.entries()) {
    if (line === old[row]) continue;
    changedLength += line.length;
    for (const was of rowsOf.get(line) ?? []) votes.set(was - row, (votes.get(was - row) ?? 0) + line.length);
  }
  // Where text repeats, several shifts fit. The smallest loses and doubles the least.
  const [[shift, length] = [0, 0]] = [...votes].sort(
    (a, b) => b[1] - a[1] || Math.abs(a[0]) - Math.abs(b[0]),
  );
  return length * 4 >= changedLength ? shift : 0;
}
