import { HeadTailBuffer } from '@termyard/core/adapter';
import { FinalText, TextConverter, type ConverterState, type TextChange } from '@termyard/screen/internal';
import type { CommandObservers } from './execution.js';

const MAX_NOTICE_BYTES = 512;

export interface SavedCapture {
  kept: ReturnType<HeadTailBuffer['save']>;
  /** What follows `kept`, and can still be redrawn. */
  recent: string;
  converter: ConverterState;
  /** Bytes that the converter has not had, as latin1. */
  last?: string | undefined;
}

interface CaptureOptions extends Pick<CommandObservers, 'onText'> {
  maxBytes: number;
  /** The terminal's size now. */
  size: () => { cols: number; rows: number };
}

/** One stream of a command as plain text, in bounded memory. */
export class Capture {
  readonly #options: CaptureOptions;
  readonly #converter: TextConverter;
  readonly #final: FinalText;
  readonly #kept: HeadTailBuffer;
  /** The latest bytes, once the command is being stopped. */
  #last: Buffer | undefined;

  constructor(options: CaptureOptions, saved?: SavedCapture) {
    this.#options = options;
    this.#converter = saved ? TextConverter.restore(saved.converter) : new TextConverter();
    this.#final = new FinalText(saved?.recent);
    this.#kept = new HeadTailBuffer(options.maxBytes, saved?.kept);
    if (saved?.last !== undefined) this.#last = Buffer.from(saved.last, 'latin1');
  }

  save(): SavedCapture {
    return {
      kept: this.#kept.save(),
      recent: this.#final.recent,
      converter: this.#converter.save(),
      last: this.#last?.toString('latin1'),
    };
  }

  /** From here on, the end of the output may be the shell's and not the command's. */
  expectInterruptNotice(): void {
    this.#last ??= Buffer.alloc(0);
  }

  push(bytes: Uint8Array): void {
    if (this.#last) {
      const all = Buffer.concat([this.#last, bytes]);
      this.#last = all.subarray(-MAX_NOTICE_BYTES);
      bytes = all.subarray(0, -MAX_NOTICE_BYTES);
    }
    const { cols, rows } = this.#options.size();
    this.#take([...this.#converter.resize(cols, rows), ...this.#converter.push(bytes)]);
  }

  /** `notice` is what the shell may have added to a command that was stopped. */
  end(notice?: RegExp): { text: string; omittedBytes: number } {
    const last = this.#last?.toString('latin1').replace(notice ?? '', '') ?? '';
    this.#take([...this.#converter.push(Buffer.from(last, 'latin1')), ...this.#converter.end()], true);
    this.#kept.append(this.#final.end([]));
    return this.#kept.read();
  }

  #take(all: TextChange[], isEnd = false): void {
    this.#kept.append(this.#final.apply(all));
    const { onText } = this.#options;
    if (!onText) return;
    const changes = all.filter(({ settled, redrawnBytes }) => settled !== '' || redrawnBytes > 0);
    const last = changes.pop();
    for (const { settled, redrawnBytes } of changes) onText(settled, '', redrawnBytes);
    if (last || !isEnd) onText(last?.settled ?? '', this.#converter.unfinished, last?.redrawnBytes ?? 0);
  }
}
