import {
  Screen,
  type Mark,
  type SavedScreen,
  type StreamMark,
  type TerminalProfile,
} from '@termyard/screen/internal';
import type { CommandMark, Size } from '@termyard/sessiond-protocol';
import { event } from '../event.js';
import type { SavedSession } from '../storage/storage.js';
import { collectGarbageSoon } from './collect-garbage.js';
import { restoredMarker } from './restored-marker.js';

/** A screen that nothing has read for this long gives up its emulator, which is most of a session's memory. */
const PARK_AFTER_MS = 10_000;

type ScreenOptions = ConstructorParameters<typeof Screen>[0];

export interface ResultMark extends Mark {
  result: Pick<CommandMark, 'status' | 'exitCode'>;
}

/** A session's screen. While nothing reads it, it is parked: the emulator is swapped for a much smaller snapshot. */
export class ParkingScreen {
  readonly changed = event();
  readonly #screen: Screen;
  #revision = 0;
  #parkTimer: NodeJS.Timeout | undefined;
  #isInUse = false;
  /** Kept until the next change, because reading them would wake a parked screen. */
  #savedModes: object | undefined;

  constructor(options: ScreenOptions) {
    this.#screen = new Screen(options);
  }

  get size(): Size {
    return { cols: this.#screen.cols, rows: this.#screen.rows };
  }

  get title(): string {
    return this.#screen.title;
  }

  get revision(): number {
    return this.#revision;
  }

  /**
   * The screen, for a reader who may come again soon: a save will not park it until it has been left alone for a
   * while.
   */
  use(): Screen {
    this.#isInUse = true;
    this.#parkLater();
    return this.#screen;
  }

  snapshot(): Uint8Array {
    this.#parkLater();
    return this.#screen.snapshot().data;
  }

  /** Returns what viewers get. */
  write(bytes: Uint8Array, marks?: StreamMark[]): Uint8Array {
    const shown = marks ? this.#screen.writeMarked(bytes, marks) : this.#screen.write(bytes);
    this.#parkLater();
    this.#change();
    return shown;
  }

  mark(mark: ResultMark): void {
    this.#screen.mark(mark);
  }

  marks(): (CommandMark & { row: number })[] {
    this.#parkLater();
    return this.#screen
      .marks()
      .map(({ id, row, result }) => ({ id, row, ...(result as ResultMark['result']) }));
  }

  resize({ cols, rows }: Size): void {
    this.use().resize(cols, rows);
    this.#change();
  }

  get reportsOff(): Uint8Array {
    return this.#screen.reportsOff;
  }

  describe(profile: TerminalProfile): void {
    this.#screen.describe(profile);
    this.#parkLater();
  }

  /** Ends the output. Returns what was held back from viewers in case it was the start of a query. */
  end(): Uint8Array {
    const held = this.#screen.end();
    this.#change();
    return held;
  }

  /** Draws an earlier daemon's screen, with its modes off, and lines that mark where the new shell begins. */
  restore({ cols, rows, snapshot, ...saved }: SavedSession): void {
    const earlier = new Screen({ cols, rows });
    earlier.write(Buffer.from(snapshot));
    this.write(earlier.history());
    earlier.dispose();
    this.write(Buffer.from(restoredMarker(saved)));
  }

  save(): SavedScreen {
    return this.#screen.save();
  }

  /** For a screen that has had no output. */
  load(saved: SavedScreen, { cols, rows }: Size): void {
    this.#screen.resize(cols, rows);
    this.#screen.load(saved);
    // Far past the earlier daemon's count, so that a client which waits for a change from that is not kept waiting.
    this.#revision = Date.now() * 1000;
    this.#parkLater();
  }

  /** A busy screen is captured often, so its latest output is left as it came, and its modes are left out. */
  capture(isBusy: boolean): Pick<SavedSession, 'cols' | 'rows' | 'modes' | 'snapshot'> {
    if (isBusy) {
      const { drawn, undrawn } = this.#screen.save();
      return { ...this.size, modes: {}, snapshot: Buffer.concat([drawn, undrawn]).toString() };
    }
    const { cols, rows, data } = this.#screen.snapshot();
    const modes = (this.#savedModes ??= this.#screen.modes);
    // Taking the snapshot woke the emulator. It is parked again at once, or saving a thousand sessions would keep a
    // thousand emulators in memory.
    if (!this.#isInUse) this.#screen.park();
    return { cols, rows, modes, snapshot: new TextDecoder().decode(data) };
  }

  dispose(): void {
    clearTimeout(this.#parkTimer);
    this.#screen.dispose();
    collectGarbageSoon();
  }

  #change(): void {
    this.#revision++;
    this.#savedModes = undefined;
    if (this.changed.size > 0) this.changed.emit();
  }

  #parkLater(): void {
    this.#parkTimer = this.#parkTimer?.refresh() ?? setTimeout(() => this.#park(), PARK_AFTER_MS).unref();
  }

  #park(): void {
    this.#isInUse = false;
    this.#screen.park();
    collectGarbageSoon();
  }
}
