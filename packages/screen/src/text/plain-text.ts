import { checkSize } from '@termyard/core/adapter';
import { encode } from '../bytes.js';
import { TextConverter, type TextChange } from './converter.js';
import { FinalText } from './final-text.js';
import { UnfoldedText } from './unfolded.js';

export interface PlainTextOptions {
  /**
   * Whether redraws are folded to what stays visible (the default). With `false`, text is handed out as it comes, and
   * carriage returns and backspaces stay in it.
   */
  fold?: boolean | undefined;
  /** The terminal's size. Without it, a program that moves the cursor up over a wrapped line seems to go too far. */
  size?: { cols: number; rows: number } | undefined;
}

type Converter = Pick<TextConverter, 'push' | 'end' | 'unfinished'>;

function createConverter({ fold = true, size }: PlainTextOptions): Converter {
  if (size) checkSize(size.cols, size.rows);
  return fold ? new TextConverter({ size }) : new UnfoldedText();
}

const streamed = (changes: TextChange[]): string => changes.reduce((text, { settled }) => text + settled, '');

/**
 * Turns a terminal's output into a stream of plain text: UTF-8 decoded, escapes removed, CRLF as LF. The text is the
 * same however the bytes are split. A line that is redrawn after it was handed out comes again.
 */
export class PlainText {
  readonly #converter: Converter;

  constructor(options: PlainTextOptions = {}) {
    this.#converter = createConverter(options);
  }

  /** The line that is still being drawn, and any below it. */
  get unfinished(): string {
    return this.#converter.unfinished;
  }

  /** Returns the lines that have ended. */
  push(bytes: Uint8Array): string {
    return streamed(this.#converter.push(bytes));
  }

  /** Returns the rest of the text. */
  end(): string {
    return streamed(this.#converter.end());
  }
}

/** The plain text of a terminal's whole output, with only the last frame of whatever was redrawn. */
export function plainText(output: string | Uint8Array, options: PlainTextOptions = {}): string {
  const converter = createConverter(options);
  const text = new FinalText();
  return (
    text.apply(converter.push(typeof output === 'string' ? encode(output) : output)) +
    text.end(converter.end())
  );
}
