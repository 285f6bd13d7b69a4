import { checkSize } from '@termyard/core/adapter';
import { concat, decode, encode, NO_BYTES } from './bytes.js';
import type { IsDue, Size } from './emulator/emulator.js';
import { LazyEmulator } from './emulator/lazy-emulator.js';
import { SCHEME_REPORTS, SIZE_REPORTS } from './emulator/passed-modes.js';
import type { KeyModes } from './keys/encode.js';
import type { Mark, PlacedMark, SavedMarks, StreamMark } from './marks.js';
import { REPORTS_OFF } from './paint/modes.js';
import type { View } from './paint/views.js';
import { sizeReport, type TerminalProfile } from './queries/features.js';
import { schemeReport, type QueryContext } from './queries/queries.js';
import { Scanner } from './stream/scanner.js';
import { SideChannel, type SideChannelListeners } from './stream/side-channel.js';

export const SCROLLBACK_LINES = 2000;
/** The backlog has room for all the lines that are kept, if they average no more bytes than this. */
const BACKLOG_BYTES_PER_LINE = 256;
/** A large write is taken in pieces, so that the backlog stays within its bound. */
const PIECE_BYTES = 65_536;

const FULL_RESET = encode('\x1bc');

export interface ScreenOptions extends Size, SideChannelListeners {
  scrollback?: number | undefined;
  /** With this, `write`, `resize` and `work` emulate only until the time is up. Call `work` for as long as the screen `isBehind`. */
  startSlice?: (() => IsDue) | undefined;
}

/**
 * What `work` prepares for, so that it costs little afterwards: more output, a `save`, reading the cursor or the
 * modes, a `snapshot`, or a view. Without the preparation each of those still works, and takes as long as it takes.
 */
export type ScreenGoal = 'room' | 'save' | 'current' | 'snapshot' | View;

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
  readonly #lazy: LazyEmulator;
  readonly #startSlice: () => IsDue | undefined;
  /** That of the `write` or `work` that is under way, or was last. */
  #isDue: IsDue | undefined;
  #snapshot: Snapshot | undefined;
  #shown: Uint8Array[] = [];

  constructor(options: ScreenOptions) {
    checkSize(options.cols, options.rows);
    this.#scrollback = options.scrollback ?? SCROLLBACK_LINES;
    this.#startSlice = options.startSlice ?? (() => undefined);
    const lazy = (this.#lazy = new LazyEmulator(
      { cols: options.cols, rows: options.rows },
      this.#scrollback,
    ));
    this.#side = new SideChannel(options, {
      size: () => lazy.size,
      hasStops: () => lazy.hasStops,
      whenDrawn: (act) => {
        lazy.stopHere(act);
        if (!this.#isDue?.()) lazy.advance(0, this.#isDue);
      },
    });
    const reset = (): Uint8Array => (lazy.skipToHere(), FULL_RESET);
    this.#scanner = new Scanner({
      verbose: options.onSequence !== undefined,
      sequence: (kind, body, endsWithBell) =>
        kind === 'ESC' && body === 'c' ? reset : this.#side.take(kind, body, endsWithBell),
      bell: () => options.onSignal?.({ kind: 'bell' }),
      output: (bytes, traits) => {
        this.#snapshot = undefined;
        this.#shown.push(bytes);
        lazy.add(bytes, traits);
      },
    });
  }

  get cols(): number {
    return this.#lazy.size.cols;
  }

  get rows(): number {
    return this.#lazy.size.rows;
  }

  /** Whether answers are owed, or the backlog is past its bound. No more should be written until `work` has seen to it. */
  get isBehind(): boolean {
    return this.#lazy.hasStops || this.#lazy.backlogBytes > this.#backlogLimit;
  }

  /** Whether `park` would leave it as it is, because its output takes less room than a snapshot might. */
  get isLight(): boolean {
    const lazy = this.#lazy;
    return !lazy.isAwake && !lazy.hasStops && !this.#snapshot && lazy.backlogBytes < PIECE_BYTES;
  }

  /** As in `modes`, but it emulates nothing, and does not know of resets. */
  get bracketedPaste(): boolean {
    return this.#side.bracketedPaste;
  }

  get title(): string {
    return this.#side.title.current;
  }

  /** Counted from 0. */
  get cursor(): { x: number; y: number } {
    const { x, y } = this.#lazy.current().core.buffers.active;
    return { x: Math.min(x, this.cols - 1), y };
  }

  get modes(): ScreenModes {
    const { terminal, passed } = this.#lazy.current();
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
    const isDue = (this.#isDue = this.#startSlice());
    for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
      this.#scanner.push(bytes.length <= PIECE_BYTES ? bytes : bytes.subarray(start, start + PIECE_BYTES));
      if (this.isBehind && !isDue?.()) this.#lazy.advance(this.#backlogLimit, isDue);
    }
    const shown = concat(this.#shown);
    this.#shown = [];
    return shown;
  }

  /** Works for one slice. Tells whether the goal has been reached. */
  work(goal: ScreenGoal): boolean {
    const lazy = this.#lazy;
    const isDue = (this.#isDue = this.#startSlice());
    if (typeof goal === 'object')
      return lazy.advance(0, isDue) && lazy.draw(...this.#request(goal)).work(isDue);
    const isReady = goal === 'current' ? lazy.isBlank : this.#snapshot !== undefined;
    const keep = isReady || goal === 'room' || goal === 'save' ? this.#backlogLimit : 0;
    if (!lazy.advance(keep, isDue)) return false;
    return isReady || goal === 'room' || goal === 'current' || lazy.paint(isDue);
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
    this.#lazy.mark(mark);
  }

  /** The marks whose lines are still kept, oldest first. */
  marks(): PlacedMark[] {
    return this.#lazy.marks();
  }

  /** Returns the bytes that were waiting for the next write. */
  end(): Uint8Array {
    return this.#scanner.end();
  }

  resize(cols: number, rows: number): void {
    checkSize(cols, rows);
    if (cols === this.cols && rows === this.rows) return;
    this.#lazy.resize({ cols, rows }, this.#startSlice());
    this.#snapshot = undefined;
    this.#report(SIZE_REPORTS, sizeReport);
  }

  /** Sets what programs are told of their terminal. A part that is left out stays as it was. */
  describe({ colors, features }: TerminalProfile): void {
    const side = this.#side;
    const [background, { cell }] = [side.colors.get('11'), side.features];
    if (colors) side.colors.setViewer(colors);
    if (features) side.features = features;
    if (side.colors.get('11') !== background) this.#report(SCHEME_REPORTS, schemeReport);
    const isSameCell =
      side.features.cell?.width === cell?.width && side.features.cell?.height === cell?.height;
    if (!isSameCell) this.#report(SIZE_REPORTS, sizeReport);
  }

  /** The output that turns off the key encodings and reports which a program may have left on. */
  get reportsOff(): Uint8Array {
    return this.#side.mayReport ? encode(REPORTS_OFF) : NO_BYTES;
  }

  /** The snapshot, and then all that `write` returns from now on, equal a terminal that saw everything. */
  snapshot(): Snapshot {
    if (this.#snapshot) return this.#snapshot;
    this.#lazy.current();
    return (this.#snapshot = { ...this.#lazy.size, data: this.#drawn() ?? NO_BYTES });
  }

  /** Redraws a terminal in any state, and leaves its scrollback alone. A smaller one sees the cursor's row. */
  repaint(viewer: Size = this.#lazy.size): Uint8Array {
    checkSize(viewer.cols, viewer.rows);
    return concat([this.#take({ kind: 'repaint', viewer }), encode(this.#scanner.open)]);
  }

  /** The scrollback and the last screen as coloured lines, with no modes, to stand above a new shell. */
  history(): Uint8Array {
    return this.#take({ kind: 'history' });
  }

  /** One line for each row, without trailing spaces or trailing blank rows. */
  text({ scrollback = false }: { scrollback?: boolean | undefined } = {}): string {
    return decode(this.#take({ kind: 'text', scrollback }));
  }

  /**
   * What `load` needs to make this screen again, to the byte. Unlike a snapshot, it emulates nothing. The parts are
   * good until the next write.
   */
  save(): SavedScreen {
    const { parked, backlog, marks } = this.#lazy.save();
    const { held } = this.#scanner;
    if (this.#snapshot) return { drawn: this.#snapshot.data, undrawn: held, marks };
    return { drawn: this.#drawn() ?? parked, undrawn: concat([backlog, held]), marks };
  }

  /** For a new screen of the size that was saved. It stays parked. */
  load({ drawn, undrawn, marks }: SavedScreen): void {
    // Only scanned, for the side channel.
    this.#side.quietly(() => this.#scanner.push(drawn));
    this.#shown = [];
    const data = new Uint8Array(drawn.subarray(0, drawn.length - this.#scanner.held.length));
    this.#lazy.park(data, marks?.drawn ?? []);
    if (data.length > 0) this.#snapshot = { ...this.#lazy.size, data };
    this.#side.quietly(() => this.writeMarked(undrawn, marks?.undrawn));
  }

  /** Frees the emulator, and keeps only the snapshot until something needs more. */
  park(): void {
    if (this.isLight) return this.#lazy.shrink();
    if (this.#lazy.hasStops) this.#lazy.current();
    this.#lazy.park(this.snapshot().data);
  }

  dispose(): void {
    this.#lazy.park(NO_BYTES);
    this.#snapshot = undefined;
  }

  get #backlogLimit(): number {
    return BACKLOG_BYTES_PER_LINE * (this.#scrollback + 2 * this.rows) + PIECE_BYTES;
  }

  #take(view: View): Uint8Array {
    return this.#lazy.take(...this.#request(view));
  }

  /** With its defaults filled in, so that `work` and a read ask for the same. */
  #request(view: View): [View, extras: string] {
    if (view.kind === 'text') return [{ kind: 'text', scrollback: view.scrollback ?? false }, ''];
    if (view.kind === 'history') return [view, ''];
    const { cols, rows } = view.viewer ?? this.#lazy.size;
    return [{ kind: 'repaint', viewer: { cols, rows } }, this.#side.paint(false)];
  }

  /** A snapshot of what the emulator has seen. Undefined while it is parked. */
  #drawn(): Uint8Array | undefined {
    const picture = this.#lazy.picture();
    const open = this.#lazy.backlogBytes === 0 ? this.#scanner.open : '';
    return picture && concat([encode(this.#side.paint(true)), picture, encode(open)]);
  }

  /** Tells the program of a change, if it has turned that mode on. */
  #report(mode: number, compose: (context: QueryContext) => string): void {
    if (!this.#side.mayReport) return;
    this.#isDue = this.#startSlice();
    this.#side.tell((context) => {
      const report = compose(context);
      return ({ passed }) => (passed.has(mode) ? report : '');
    });
  }
}
