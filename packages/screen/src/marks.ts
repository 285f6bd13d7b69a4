import type { Emulator } from './emulator/emulator.js';
import { rowsOf } from './emulator/grid.js';
import type { Grid, Row } from './emulator/internals.js';
import type { Steps } from './emulator/rewrap.js';

/** The emulator visits every marker for each line that scrolls, and each is part of a saved screen. */
const MAX_MARKS = 500;

/** A note on the line where a command stands. The screen keeps its place, and does not look at `result`. */
export interface Mark {
  id: string;
  /** The command is the so many lines above the cursor. Without this, only the result of a known mark changes. */
  lines?: number | undefined;
  result: unknown;
}

/** `row` counts from the top of the normal screen, so it is negative in the scrollback. */
export interface PlacedMark extends Mark {
  row: number;
}

/** `at` is how many bytes of some output came before it. */
export interface StreamMark extends Mark {
  at: number;
}

export interface SavedMarks {
  drawn: PlacedMark[];
  undrawn: StreamMark[];
}

/** A marker is how the emulator follows a line through scrolling and reflow. Without an emulator, nothing moves. */
type Place = { row: number } | { marker: ReturnType<Grid['addMarker']>; grid: Grid };

/** A screen's marks. One has a place once the emulator has seen the output before it, and until its line has gone. */
export class Marks {
  readonly #placed = new Map<string, { mark: Mark; place: Place }>();
  readonly #waiting = new Map<string, StreamMark>();

  get size(): number {
    return this.#placed.size + this.#waiting.size;
  }

  /** The oldest that has no place yet. */
  get next(): StreamMark | undefined {
    return this.#waiting.values().next().value;
  }

  add(mark: StreamMark): void {
    this.#remove(mark.id);
    this.#waiting.set(mark.id, mark);
    if (this.size <= MAX_MARKS) return;
    const [oldest = ''] = this.#placed.size > 0 ? this.#placed.keys() : this.#waiting.keys();
    this.#remove(oldest);
  }

  clear(): void {
    for (const id of this.#placed.keys()) this.#remove(id);
    this.#waiting.clear();
  }

  update({ id, result }: Mark): void {
    const known = this.#waiting.get(id) ?? this.#placed.get(id)?.mark;
    if (known) known.result = result;
  }

  /** Call when the emulator has seen just the output before this mark. */
  place({ id, lines = 0, result }: StreamMark, emulator: Emulator): void {
    const grid = emulator.core.buffers.normal;
    let line = grid.ybase + grid.y;
    for (let left = lines; left > 0 && line > 0;) if (!grid.lines.get(--line).isWrapped) left--;
    this.#waiting.delete(id);
    this.#placed.set(id, { mark: { id, result }, place: { marker: grid.addMarker(line), grid } });
  }

  /** Oldest first. */
  rows(emulator: Emulator | undefined): PlacedMark[] {
    const rows: PlacedMark[] = [];
    for (const [id, { mark, place }] of this.#placed) {
      if ('row' in place) rows.push({ ...mark, row: place.row });
      // A full reset replaces the grid, and tells its markers nothing.
      else if (place.marker.isDisposed || place.grid !== emulator?.core.buffers.normal) this.#remove(id);
      else rows.push({ ...mark, row: place.marker.line - place.grid.ybase });
    }
    return rows;
  }

  /** Puts marks on an emulator that has just been drawn from a snapshot, or without one keeps their rows. */
  setRows(rows: PlacedMark[], emulator?: Emulator): void {
    const grid = emulator?.core.buffers.normal;
    for (const { row, ...mark } of rows)
      this.#placed.set(mark.id, {
        mark,
        place: grid ? { marker: grid.addMarker(grid.ybase + row), grid } : { row },
      });
  }

  /** Markers do not follow a resize, so their rows are looked for afresh. */
  *keepThrough(resize: Steps, emulator: Emulator): Steps {
    const grid = emulator.core.buffers.normal;
    const before = this.rows(emulator);
    const held = new Map(before.map(({ id, row }) => [id, grid.lines.get(grid.ybase + row)]));
    for (const { id } of before) this.#remove(id);
    // Meanwhile they can still get their results, or be removed.
    this.setRows(before);
    yield* resize;
    if (held.size === 0) return;
    const rows = new Map<Row | undefined, number>(
      rowsOf(grid, -grid.ybase, grid.lines.length).map((cells, line) => [cells, line - grid.ybase]),
    );
    for (const [id, { mark }] of this.#placed) {
      const row = rows.get(held.get(id));
      if (row === undefined) this.#remove(id);
      else this.setRows([{ ...mark, row }], emulator);
    }
  }

  /** `drawnBytes` is how much of the output the emulator has seen. */
  save(emulator: Emulator | undefined, drawnBytes: number): SavedMarks {
    const undrawn = [...this.#waiting.values()].map((mark) => ({ ...mark, at: mark.at - drawnBytes }));
    return { drawn: this.rows(emulator), undrawn };
  }

  #remove(id: string): void {
    const place = this.#placed.get(id)?.place;
    if (place && 'marker' in place) place.marker.dispose();
    this.#placed.delete(id);
    this.#waiting.delete(id);
  }
}
