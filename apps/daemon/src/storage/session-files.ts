import type { LoggedSequence } from '@termyard/screen/internal';
import type { AppendFile } from './append-file.js';
import type { Recording } from './recording.js';
import { SaveSchedule } from './save-schedule.js';
import type { TranscriptSizes } from './transcript-sizes.js';

/**
 * When the machine shuts down, the shells are signalled together with the daemon, and may be the first to end. So a session
 * that was cut off this shortly before the daemon's own end is saved after all.
 */
const SHUTDOWN_MS = 2000;

interface Parts {
  transcript: AppendFile | undefined;
  sizes: TranscriptSizes;
  recording: Recording | undefined;
  logSequence: ((sequence: LoggedSequence) => void) | undefined;
  /** Whether the state file is up to date already. */
  isSaved: boolean;
  saveState(isBusy?: boolean): Promise<unknown>;
  removeState(): Promise<unknown>;
  onClosed(): void;
}

/** Everything on disk that belongs to one live session. No method throws or rejects. */
export class SessionFiles {
  /** Writes a control sequence to the protocol log. Undefined while that is off. */
  readonly logSequence: Parts['logSequence'];
  readonly #parts: Parts;
  readonly #schedule = new SaveSchedule((isBusy) => void this.#parts.saveState(isBusy));
  #cutOffAt = -Infinity;
  #closing: Promise<void> | undefined;

  constructor(parts: Parts) {
    this.logSequence = parts.logSequence;
    this.#parts = parts;
    if (!parts.isSaved) this.#schedule.changed();
  }

  get kinds(): { transcript: boolean; record: boolean } {
    return { transcript: this.#parts.transcript !== undefined, record: this.#parts.recording !== undefined };
  }

  /** The output that is on its way to the transcript. */
  untranscribed(): Uint8Array[] {
    return this.#parts.transcript?.unwritten ?? [];
  }

  /** The listener hears how many bytes of that have arrived. */
  onTranscribed(listener: (length: number) => void): void {
    if (this.#parts.transcript) this.#parts.transcript.onWritten = listener;
  }

  async flush(): Promise<void> {
    await Promise.all([this.#closing, this.#parts.transcript?.flush(), this.#parts.recording?.flush()]);
  }

  /** What viewers are sent. The bytes are copied. */
  output(bytes: Uint8Array): void {
    if (this.#closing) return;
    this.#parts.transcript?.append(Buffer.from(bytes));
    this.#parts.recording?.output(bytes);
    this.#schedule.changed();
  }

  /** For the recording alone. */
  record(bytes: Uint8Array): void {
    this.#parts.recording?.output(bytes);
  }

  /** A command begins, for a player to jump to. */
  recordCommand(text: string): void {
    if (!this.#closing) this.#parts.recording?.mark(text);
  }

  resize(cols: number, rows: number): void {
    if (this.#closing) return;
    const { sizes, transcript } = this.#parts;
    if (transcript) sizes.add({ cols, rows }, transcript);
    this.#parts.recording?.resize(cols, rows);
    this.#schedule.changed();
  }

  /** Something else that is saved with the screen has changed. */
  changed(): void {
    if (!this.#closing) this.#schedule.changed();
  }

  saveNow(): void {
    if (!this.#closing) void this.#parts.saveState();
  }

  /** With `keepState` the state is saved a last time, so `capture` must work until this resolves. Else it is removed. */
  close({ keepState, wasCutOff }: { keepState: boolean; wasCutOff?: boolean }): Promise<void> {
    this.#schedule.cancel();
    if (wasCutOff && !this.#closing) this.#cutOffAt = performance.now();
    if (keepState && performance.now() - this.#cutOffAt < SHUTDOWN_MS)
      return Promise.all([this.#closing, this.#parts.saveState()]).then(() => undefined);
    this.#closing ??= Promise.all([
      keepState ? this.#parts.saveState() : this.#parts.removeState(),
      this.#parts.transcript?.flush(),
      this.#parts.recording?.close(),
    ]).then(() => this.#parts.onClosed());
    return this.#closing;
  }
}
