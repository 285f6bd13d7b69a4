import { TextConverter, type ConverterState, type TextChange } from '@termyard/screen/internal';
import type { Size } from '@termyard/sessiond-protocol';
import { Batcher } from '../batcher.js';
import { event } from '../event.js';
import type { CommandStart } from './command.js';
import { OutputLog, type LogPiece } from './output-log.js';
import type { RedrawnRange } from './redrawn-ranges.js';

/** What a successor needs of a typed command. As for a client's, a later save has only what is new. */
export interface SavedTypedCommand {
  id: string;
  start: CommandStart | undefined;
  log: LogPiece[];
  redrawn: RedrawnRange[];
  converter: ConverterState | undefined;
  outcome: TypedCommand['outcome'];
}

/** A line that someone typed at the prompt, and its output as plain text. */
export class TypedCommand {
  readonly log = new OutputLog();
  /** Undefined after `release`. */
  start: CommandStart | undefined;
  readonly released = event();
  /** `exitCode` is null if the shell was ended first. */
  outcome: { exitCode: number | null; endedAt: number } | undefined;
  /** Whether an earlier daemon may have seen it too. */
  isInherited = false;
  #converter: TextConverter | undefined;
  #savedLength: number | undefined;
  #isEndSaved = false;
  readonly #bytes = new Batcher<Uint8Array>((pieces) =>
    this.#apply(this.#converter?.push(Buffer.concat(pieces))),
  );

  constructor(
    readonly id: string,
    from: { start: CommandStart; size: Size } | SavedTypedCommand,
  ) {
    this.start = from.start;
    if ('size' in from) {
      this.#converter = new TextConverter({ size: from.size });
      return;
    }
    this.log.load(from.log, from.redrawn);
    this.#converter = from.converter && TextConverter.restore(from.converter);
    [this.outcome, this.#savedLength, this.isInherited] = [from.outcome, this.log.length, true];
    this.#isEndSaved = from.outcome !== undefined;
  }

  get unfinished(): string {
    return this.#converter?.unfinished ?? '';
  }

  /** The history needs nothing more of it, so its output is no longer converted. */
  release(): void {
    this.start = undefined;
    this.released.emit();
  }

  push(bytes: Uint8Array): void {
    if (this.start) this.#bytes.add(bytes);
  }

  resize({ cols, rows }: Size): void {
    this.#bytes.flush();
    this.#apply(this.#converter?.resize(cols, rows));
  }

  end(exitCode: number | null): void {
    this.#bytes.flush();
    this.#apply(this.#converter?.end());
    this.#converter = undefined;
    this.outcome = { exitCode, endedAt: Date.now() };
  }

  /** With `whole` false, it gives undefined once its end has been saved. */
  save(whole: boolean): SavedTypedCommand | undefined {
    if (!whole && this.#isEndSaved) return undefined;
    this.#isEndSaved = this.outcome !== undefined;
    this.#bytes.flush();
    const from = whole ? undefined : this.#savedLength;
    this.#savedLength = this.log.length;
    return {
      id: this.id,
      start: from === undefined ? this.start : undefined,
      log: this.log.save(from ?? 0),
      redrawn: this.log.redrawn.save(),
      converter: this.#converter?.save(),
      outcome: this.outcome,
    };
  }

  #apply(changes: TextChange[] | undefined): void {
    if (changes) this.log.apply(changes);
  }
}
