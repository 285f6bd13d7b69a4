import { MAX_REDRAW_LENGTH, RedrawBuffer } from '@termyard/core/internal';
import { MAX_LINE_LENGTH } from './row.js';

export interface FlowState {
  settled: string;
  line: string;
}

/** Text that has only been printed. Most output stays in this form, and never costs a row or a cell. */
export class Flow {
  /** The line that has no end yet. */
  line: string;
  /** The end of what has settled. */
  readonly #settled = new RedrawBuffer();
  readonly #settle: (text: string) => void;

  constructor(settle: (text: string) => void, { settled, line }: FlowState = { settled: '', line: '' }) {
    this.#settle = settle;
    this.#settled.append(settled);
    this.line = line;
  }

  save(): FlowState {
    // One more than the reach, to tell whether a line begins at its edge.
    return { settled: this.#settled.text.slice(-MAX_REDRAW_LENGTH - 1), line: this.line };
  }

  print(text: string): void {
    const end = text.lastIndexOf('\n') + 1;
    if (end > 0) this.#add(this.line + text.slice(0, end));
    this.line = end > 0 ? text.slice(end) : this.line + text;
    while (this.line.length > MAX_LINE_LENGTH) {
      const splitsPair = (this.line.codePointAt(MAX_LINE_LENGTH - 1) ?? 0) > 0xffff;
      const cut = MAX_LINE_LENGTH - (splitsPair ? 1 : 0);
      this.#add(this.line.slice(0, cut));
      this.line = this.line.slice(cut);
    }
  }

  /** Up to `count` of the last settled lines that a redraw can reach, and whether there were no others. */
  lastLines(count: number): { lines: string[]; areAll: boolean } {
    const { text } = this.#settled;
    const lines: string[] = [];
    let end = text.length;
    while (text[end - 1] === '\n' && lines.length < count) {
      const start = end > 1 ? text.lastIndexOf('\n', end - 2) + 1 : 0;
      if (text.length - start > MAX_REDRAW_LENGTH) break;
      lines.push(text.slice(start, end - 1));
      end = start;
    }
    return { lines: lines.reverse(), areAll: end === 0 };
  }

  #add(text: string): void {
    this.#settle(text);
    this.#settled.append(text);
  }
}
