import { checkSize } from '@termyard/core/adapter';
import { concat, encode, NO_BYTES } from './bytes.js';
import { Emulator, type Size } from './emulator/emulator.js';
import { rowsOf, withoutBlankEnd } from './emulator/grid.js';
import { Marks, type Mark, type PlacedMark, type SavedMarks, type StreamMark } from './marks.js';
import { SCHEME_REPORTS, SIZE_REPORTS } from './emulator/passed-modes.js';
import type { KeyModes } from './keys/encode.js';
import { REPORTS_OFF } from './paint/modes.js';
import { Painter } from './paint/painter.js';
import { sizeReport, type TerminalProfile } from './queries/features.js';
import { schemeReport } from './queries/queries.js';
import { Backlog } from './stream/backlog.js';
import { Scanner } from './stream/scanner.js';
import { SideChannel, type SideChannelListeners } from './stream/side-channel.js';

export const SCROLLBACK_LINES = 2000;
/** The backlog has room for all the lines that are kept, if they average no more bytes than this. */
const BACKLOG_BYTES_PER_LINE = 256;
/** A large write is taken in pieces, so that the backlog stays within its bound. */
const PIECE_BYTES = 65_536;

export interface ScreenOptions extends Size, SideChannelListeners {
  scrollback?: number | undefined;
}

export interface Snapshot extends Size {
  /** What to write to a blank terminal of this size. */
  data: Uint8Array;
}

export interface SavedScreen {
  /** As a snapshot. */
  drawn: Uint8Array;
  /** The output that came after it. */
  undrawn: Uint8Array;
  marks?: SavedMarks | undefined;
}

export interface ScreenModes extends KeyModes {
  applicationKeypad: boolean;
  bracketedPaste: boolean;
  alternateScreen: boolean;
  mouse: boolean;
}

/**
 * The state of a terminal that nobody need be looking at. Writing only scans the bytes and adds them to a
 * bounded backlog; the emulator is made, and catches up, when something depends on it.
 */
export class Screen {
  readonly #scrollback: number;
  readonly #scanner: Scanner;
  readonly #side: SideChannel;
  readonly #marks = new Marks();
  /** All that has been added to the backlog. */
  #outputBytes = 0;
  #size: Size;
  #backlog = new Backlog();
  #emulator: Emulator | undefined;
  /** What the backlog follows while there is no emulator. */
  #parked = NO_BYTES;
  #snapshot: Snapshot | undefined;
  #shown: Uint8Array[] = [];

  constructor(options: ScreenOptions) {
    checkSize(options.cols, options.rows);
    this.#size = { cols: options.cols, rows: options.rows };
    this.#scrollback = options.scrollback ?? SCROLLBACK_LINES;
    this.#side = new SideChannel(options, () => ({ ...this.#size, emulator: () => this.#current() }));
    this.#scanner = new Scanner({
      verbose: options.onSequence !== undefined,
      sequence: (kind, body, endsWithBell) => this.#side.take(kind, body, endsWithBell),
      bell: () => options.onSignal?.({ kind: 'bell' }),
      output: (bytes, traits) => {
        this.#snapshot = undefined;
        this.#shown.push(bytes);
        this.#backlog.add(bytes, traits);
        this.#outputBytes += bytes.length;
      },
    });
  }

  get cols(): number {
    return this.#size.cols;
  }

  get rows(): number {
    return this.#size.rows;
  }

  get title(): string {
    return this.#side.title.current;
  }

  /** Counted from 0. */
  get cursor(): { x: number; y: number } {
    const { x, y } = this.#current().core.buffers.active;
    return { x: Math.min(x, this.cols - 1), y };
  }

  get modes(): ScreenModes {
    const { terminal, passed } = this.#current();
    const { modes, buffer } = terminal;
    return {
      ...passed.keyModes,
      applicationCursorKeys: modes.applicationCursorKeysMode,
      applicationKeypad: modes.applicationKeypadMode,
      bracketedPaste: modes.bracketedPasteMode,
      alternateScreen: buffer.active.type === 'alternate',
      mouse: modes.mouseTrackingMode !== 'none',
    };
  }

  /** Returns what viewers get: the bytes less queries. An unfinished character or sequence waits for the next write. */
  write(bytes: Uint8Array): Uint8Array {
    const limit = BACKLOG_BYTES_PER_LINE * (this.#scrollback + 2 * this.rows) + PIECE_BYTES;
    for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
      this.#scanner.push(bytes.length <= PIECE_BYTES ? bytes : bytes.subarray(start, start + PIECE_BYTES));
      if (this.#backlog.size > limit) this.#drain(limit);
    }
    const shown = concat(this.#shown);
    this.#shown = [];
    return shown;
  }

  /** As `write`, and each mark is made once the bytes before it are written. */
  writeMarked(bytes: Uint8Array, marks: StreamMark[] = []): Uint8Array {
    const shown = [];
    let start = 0;
    for (const { at, ...mark } of marks) {
      shown.push(this.write(bytes.subarray(start, (start = at))));
      this.mark(mark);
    }
    return concat([...shown, this.write(bytes.subarray(start))]);
  }

  /** Marks the command that has just been written, or changes the result of its mark. This emulates nothing. */
  mark(mark: Mark): void {
    if (mark.lines === undefined) return this.#marks.update(mark);
    this.#backlog.endRun();
    this.#marks.add({ ...mark, at: this.#outputBytes });
  }

  /** The marks whose lines are still kept, oldest first. */
  marks(): PlacedMark[] {
    if (this.#marks.next || (this.#marks.size > 0 && this.#backlog.size > 0)) this.#current();
    return this.#marks.rows(this.#emulator);
  }

  /** Returns the bytes that were waiting for the next write. */
  end(): Uint8Array {
    return this.#scanner.end();
  }

  resize(cols: number, rows: number): void {
    checkSize(cols, rows);
    if (cols === this.cols && rows === this.rows) return;
    if (this.#emulator || this.#parked.length + this.#backlog.size > 0) {
      const emulator = this.#current();
      this.#marks.keepThrough(() => emulator.resize(cols, rows), emulator);
    }
    this.#size = { cols, rows };
    this.#snapshot = undefined;
    if (this.#reports(SIZE_REPORTS)) this.#side.tell(sizeReport);
  }

  /** Sets what programs are told of their terminal. A part that is left out stays as it was. */
  describe({ colors, features }: TerminalProfile): void {
    const side = this.#side;
    const [background, { cell }] = [side.colors.get('11'), side.features];
    if (colors) side.colors.setViewer(colors);
    if (features) side.features = features;
    if (side.colors.get('11') !== background && this.#reports(SCHEME_REPORTS)) side.tell(schemeReport);
    const isSameCell =
      side.features.cell?.width === cell?.width && side.features.cell?.height === cell?.height;
    if (!isSameCell && this.#reports(SIZE_REPORTS)) side.tell(sizeReport);
  }

  /** The output that turns off the key encodings and reports which a program may have left on. */
  get reportsOff(): Uint8Array {
    return this.#side.mayReport ? encode(REPORTS_OFF) : NO_BYTES;
  }

  /** The snapshot, and then all that `write` returns from now on, equal a terminal that saw everything. */
  snapshot(): Snapshot {
    if (this.#snapshot) return this.#snapshot;
    const text = new Painter(this.#current()).snapshot(this.#side.paint(true));
    return (this.#snapshot = { ...this.#size, data: encode(text + this.#scanner.open) });
  }

  /** Redraws a terminal in any state, and leaves its scrollback alone. A smaller one sees the cursor's row. */
  repaint(viewer: Size = this.#size): Uint8Array {
    checkSize(viewer.cols, viewer.rows);
    const text = new Painter(this.#current(), viewer).repaint(this.#side.paint(false));
    return encode(text + this.#scanner.open);
  }

  /** The scrollback and the last screen as coloured lines, with no modes, to stand above a new shell. */
  history(): Uint8Array {
    return encode(new Painter(this.#current()).history());
  }

  /** One line for each row, without trailing spaces or trailing blank rows. */
  text({ scrollback = false }: { scrollback?: boolean | undefined } = {}): string {
    const { active, normal } = this.#current().core.buffers;
    const above = scrollback ? rowsOf(normal, -normal.ybase, normal.ybase) : [];
    return withoutBlankEnd([...above, ...rowsOf(active, 0, this.rows)])
      .map((row) => row.translateToString(true, 0, this.cols).trimEnd())
      .join('\n');
  }

  /**
   * What `load` needs to make this screen again, to the byte. Unlike a snapshot, it emulates nothing. The parts are
   * good until the next write.
   */
  save(): SavedScreen {
    const marks = this.#marks.save(this.#emulator, this.#outputBytes - this.#backlog.size);
    return { ...this.#saveOutput(), marks };
  }

  #saveOutput(): SavedScreen {
    const { held } = this.#scanner;
    if (this.#snapshot) return { drawn: this.#snapshot.data, undrawn: held };
    const extras = this.#side.paint(true);
    const undrawn = concat([this.#backlog.bytes, held]);
    if (!this.#emulator) return { drawn: this.#parked, undrawn };
    const open = this.#backlog.size === 0 ? this.#scanner.open : '';
    return { drawn: encode(new Painter(this.#emulator).snapshot(extras) + open), undrawn };
  }

  /** For a new screen of the size that was saved. It stays parked. */
  load({ drawn, undrawn, marks }: SavedScreen): void {
    // Only scanned, for the side channel.
    this.#side.quietly(() => this.#scanner.push(drawn));
    this.#backlog = new Backlog();
    this.#shown = [];
    this.#parked = new Uint8Array(drawn.subarray(0, drawn.length - this.#scanner.held.length));
    if (this.#parked.length > 0) this.#snapshot = { ...this.#size, data: this.#parked };
    this.#marks.setRows(marks?.drawn ?? []);
    this.writeMarked(undrawn, marks?.undrawn);
  }

  /** Frees the emulator, and keeps only the snapshot until something needs more. */
  park(): void {
    if (!this.#emulator && !this.#snapshot && this.#backlog.size < PIECE_BYTES) {
      this.#backlog.shrink();
      return;
    }
    const { data } = this.snapshot();
    this.#free();
    this.#parked = data;
  }

  dispose(): void {
    this.#free();
    this.#parked = NO_BYTES;
    this.#snapshot = undefined;
  }

  #reports(mode: number): boolean {
    return this.#side.mayReport && this.#current().passed.has(mode);
  }

  #free(): void {
    this.#marks.setRows(this.#marks.rows(this.#emulator));
    this.#emulator?.terminal.dispose();
    this.#emulator = undefined;
    this.#backlog = new Backlog();
  }

  #wake(): Emulator {
    if (this.#emulator) return this.#emulator;
    this.#emulator = new Emulator(this.#size, this.#scrollback);
    this.#emulator.write(this.#parked);
    this.#marks.setRows(this.#marks.rows(undefined), this.#emulator);
    this.#parked = NO_BYTES;
    return this.#emulator;
  }

  #current(): Emulator {
    return this.#drain(0);
  }

  /** Has the emulator catch up, but for the last `keep` bytes at most. */
  #drain(keep: number): Emulator {
    const emulator = this.#wake();
    for (let mark; (mark = this.#marks.next) && this.#outputBytes - mark.at >= keep;) {
      this.#backlog.drain(emulator, this.#outputBytes - mark.at);
      this.#marks.place(mark, emulator);
    }
    this.#backlog.drain(emulator, keep);
    return emulator;
  }
}
