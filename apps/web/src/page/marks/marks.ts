import type { CommandMark } from '@termyard/sessiond-client';
import type { IMarker, Terminal } from '@xterm/xterm';

/** xterm.js visits every marker for each line that scrolls. */
const MAX_MARKS = 1000;

/** xterm.js's API adds markers only to the buffer that shows, and a viewer may arrive while vim is open. */
interface Grid {
  lines: { length: number; get(line: number): object };
  addMarker(line: number): IMarker;
}

export interface LineMark extends Omit<CommandMark, 'row'> {
  /** Counted from the top of the scrollback. */
  line: number;
}

/** The marks of the commands in one terminal. Each follows its line, and goes with it. */
export class Marks {
  onChange = (): void => undefined;
  readonly #terminal: Terminal;
  readonly #marks = new Map<string, { mark: CommandMark; marker: IMarker; grid: Grid }>();

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
  }

  /** From the top down. */
  get all(): LineMark[] {
    // A full reset replaces the buffer, and tells its markers nothing.
    for (const { marker, grid } of this.#marks.values()) if (grid !== this.#grid) marker.dispose();
    return [...this.#marks.values()]
      .map(({ mark, marker }) => ({ ...mark, line: marker.line }))
      .sort((a, b) => a.line - b.line);
  }

  /** Call once all the output before them has been drawn. */
  take(marks: CommandMark[]): void {
    for (const mark of marks) {
      const known = this.#marks.get(mark.id);
      if (mark.row !== undefined) this.#place(mark, this.#terminal.buffer.normal.baseY + mark.row);
      else if (known) known.mark = mark;
    }
    this.onChange();
  }

  /** For a repaint, which puts other text on the rows of the screen. */
  clearScreen(): void {
    const top = this.#terminal.buffer.normal.baseY;
    for (const { marker } of this.#marks.values()) if (marker.line >= top) marker.dispose();
  }

  /** xterm.js misplaces markers when reflow pushes lines out of a full scrollback, so their lines are looked for afresh. */
  keepThrough(resize: () => void): void {
    const { lines } = this.#grid;
    const held = this.all.map(({ line, ...mark }) => ({ mark, cells: lines.get(line) }));
    resize();
    if (held.length === 0) return;
    const lineOf = new Map(Array.from({ length: lines.length }, (_, line) => [lines.get(line), line]));
    for (const { mark, cells } of held) this.#place(mark, lineOf.get(cells) ?? -1);
  }

  get #grid(): Grid {
    return (this.#terminal as unknown as { _core: { buffers: { normal: Grid } } })._core.buffers.normal;
  }

  #place(mark: CommandMark, line: number): void {
    this.#marks.get(mark.id)?.marker.dispose();
    if (line < 0) return;
    const marker = this.#grid.addMarker(line);
    marker.onDispose(() => this.#marks.delete(mark.id));
    this.#marks.set(mark.id, { mark, marker, grid: this.#grid });
    if (this.#marks.size > MAX_MARKS) this.#marks.values().next().value?.marker.dispose();
  }
}
