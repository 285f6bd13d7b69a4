import { TextConverter } from '@termyard/screen/internal';
import type { Mark } from './marks.js';

/** A line that someone typed at the prompt, and that the shell keeps in its own history. `number` counts them. */
export type TypedLineEvent =
  | { kind: 'start'; number: number; text: string; cwd: string }
  | { kind: 'output'; bytes: Uint8Array }
  /** `exitCode` is null if the line's shell was ended first. */
  | { kind: 'end'; exitCode: number | null };

/** Text is latin1, but for `text`. */
export interface SavedTypedLines {
  count: number;
  isRunning: boolean;
  /** The part of a line's text that has come so far. */
  text: string;
  /** What the terminal has been sent since the prompt began, and how much of that is the prompt. */
  shown?: string | undefined;
  promptLength?: number | undefined;
  /** Output from zsh's end-of-line mark on. */
  held: string;
}

/** Past this the line is not compared, and a repeat of it goes unrecorded. */
const MAX_SHOWN_CHARACTERS = 64 * 1024;
const MAX_TEXT_CHARACTERS = 16 * 1024 * 1024;
/**
 * zsh ends each command with a bold, reversed % and a row of spaces, in case its last line had no line break. That and the
 * output of a `precmd` function come before our own hook can run, so what follows such a mark is held back.
 */
const END_OF_LINE_START = Buffer.from('\x1b[1m\x1b[7m');
const END_OF_LINE_MARK = /^\x1b\[1m\x1b\[7m(?:[%#]\x1b\[27m|[%#]?[\x1b[\d]*$)/;
const MAX_HELD_BYTES = 4096;

/** Tells typed lines and their output from the rest of what a shell prints. Keystrokes play no part in it. */
export class TypedLines {
  readonly #state: SavedTypedLines;
  readonly #emit: (event: TypedLineEvent) => void;
  readonly #size: () => { cols: number; rows: number };

  constructor(
    emit: (event: TypedLineEvent) => void,
    size: () => { cols: number; rows: number },
    saved: SavedTypedLines = { count: 0, isRunning: false, text: '', held: '' },
  ) {
    this.#emit = emit;
    this.#size = size;
    this.#state = { ...saved };
  }

  get isRunning(): boolean {
    return this.#state.isRunning;
  }

  save(): SavedTypedLines {
    return { ...this.#state };
  }

  data(bytes: Buffer): void {
    const state = this.#state;
    if (state.isRunning) return this.#output(bytes);
    if (state.shown === undefined) return;
    state.shown += bytes.toString('latin1');
    if (state.shown.length > MAX_SHOWN_CHARACTERS) state.shown = undefined;
  }

  /** For the marks of this shell, and not of one nested in it. */
  mark(mark: Mark): void {
    const state = this.#state;
    if (mark.kind === 'prompt-drawn') {
      state.promptLength ??= state.shown?.length;
    } else if (mark.kind === 'typed-text') {
      if (state.text.length <= MAX_TEXT_CHARACTERS) state.text += mark.text;
    } else if (mark.kind === 'typed-start') {
      // Of several lines that were pasted together, each begins with no prompt before it.
      this.end(mark.status);
      this.#start(mark);
    } else if (mark.kind === 'typed-end' || mark.kind === 'prompt' || mark.kind === 'begin') {
      state.held = '';
      this.end('status' in mark ? mark.status : null);
      Object.assign(state, {
        text: '',
        shown: mark.kind === 'prompt' ? '' : undefined,
        promptLength: undefined,
      });
    }
  }

  end(exitCode: number | null): void {
    const state = this.#state;
    if (!state.isRunning) return;
    if (state.held !== '') this.#emit({ kind: 'output', bytes: Buffer.from(state.held, 'latin1') });
    [state.isRunning, state.held] = [false, ''];
    this.#emit({ kind: 'end', exitCode });
  }

  #start({ certainty, cwd }: Mark & { kind: 'typed-start' }): void {
    const state = this.#state;
    const text = state.text.replaceAll('\r\n', '\n');
    // The name is in every line of ours, which a shell with a read-only HISTIGNORE takes into its history.
    state.isRunning =
      text.trim() !== '' && !text.includes('__ty') && (certainty === 'new' || this.#wasShown(text));
    [state.text, state.shown] = ['', undefined];
    if (state.isRunning) this.#emit({ kind: 'start', number: ++state.count, text, cwd });
  }

  /**
   * bash adds neither a repeated line nor a private one to its history, and does not say which it was. So it offers the
   * history's last line, which counts only if exactly that stands after the prompt.
   */
  #wasShown(text: string): boolean {
    const { shown, promptLength } = this.#state;
    if (shown === undefined || promptLength === undefined) return false;
    const lastLines = (bytes: Buffer): string => {
      const converter = new TextConverter({ size: this.#size() });
      let drawn = Buffer.alloc(0);
      for (const { redrawnBytes, settled } of [...converter.push(bytes), ...converter.end()])
        drawn = Buffer.concat([drawn.subarray(0, drawn.length - redrawnBytes), Buffer.from(settled)]);
      return drawn.toString().trimEnd().split('\n').slice(-text.split('\n').length).join('\n');
    };
    const prompt = Buffer.from(shown.slice(0, promptLength), 'latin1');
    const expected = Buffer.concat([prompt, Buffer.from(`${text}\n`.replaceAll('\n', '\r\n'))]);
    return lastLines(Buffer.from(shown, 'latin1')) === lastLines(expected);
  }

  #output(fresh: Buffer): void {
    const state = this.#state;
    const bytes = state.held === '' ? fresh : Buffer.concat([Buffer.from(state.held, 'latin1'), fresh]);
    const from = Math.max(0, bytes.length - MAX_HELD_BYTES);
    const at = from + bytes.subarray(from).lastIndexOf(END_OF_LINE_START);
    const cut =
      at >= from && END_OF_LINE_MARK.test(bytes.toString('latin1', at, at + 16)) ? at : bytes.length;
    state.held = bytes.toString('latin1', cut);
    if (cut > 0) this.#emit({ kind: 'output', bytes: bytes.subarray(0, cut) });
  }
}
