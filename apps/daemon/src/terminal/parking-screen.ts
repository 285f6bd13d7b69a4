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
import { ScreenWork, startSlice, type Goal } from './screen-work.js';

/** A screen that nothing has read for this long gives up its emulator, which is most of a session's memory. */
const PARK_AFTER_MS = 10_000;

type ScreenOptions = ConstructorParameters<typeof Screen>[0];

type Captured = Pick<SavedSession, 'cols' | 'rows' | 'modes' | 'snapshot'>;

export interface ResultMark extends Mark {
  result: Pick<CommandMark, 'status' | 'exitCode'>;
}

/** A session's screen. While nothing reads it, it is parked: the emulator is swapped for a much smaller snapshot. */
export class ParkingScreen {
  readonly changed = event();
  readonly #screen: Screen;
  readonly #work: ScreenWork;
  #revision = 0;
  #parkTimer: NodeJS.Timeout | undefined;
  #isInUse = false;
  /** Kept until the next change, because reading them would wake a parked screen. */
  #savedModes: object | undefined;

  /** `setPaused` is told when the screen has too much to do to take more output. */
  constructor(options: ScreenOptions, setPaused: (isPaused: boolean) => void) {
    this.#screen = new Screen({ ...options, startSlice });
    this.#work = new ScreenWork(this.#screen, setPaused);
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

  get bracketedPaste(): boolean {
    return this.#screen.bracketedPaste;
  }

  /** Reading the screen can hold up every session for as long as its backlog takes. Within `read`, it is prepared. */
  after<Result>(goal: Goal, read: () => Result): Result | Promise<Awaited<Result>> {
    if (goal !== 'turn' && goal !== 'room' && goal !== 'save') this.#parkLater();
    return this.#work.after(goal, read);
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
    this.#work.check();
    this.#parkLater();
  }

  /** Ends the output. Returns what was held back from viewers in case it was the start of a query. */
  end(): Uint8Array {
    const held = this.#screen.end();
    this.#change();
    return held;
  }

  /** Draws what `asLines` has made of an earlier daemon's screen, and lines that mark where the new shell begins. */
  restore({ snapshot, ...saved }: SavedSession): void {
    this.write(Buffer.from(snapshot + restoredMarker(saved)));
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
    this.#work.check();
    this.#parkLater();
  }

  /** A busy screen is captured often, so its latest output is left as it came, and its modes are left out. */
  async capture(isBusy: boolean): Promise<Captured> {
    if (!isBusy && !this.#savedModes)
      await this.#work.after('current', () => (this.#savedModes = this.#screen.modes));
    return this.#work.after(isBusy ? 'save' : 'snapshot', () => this.#capture(isBusy));
  }

  #capture(isBusy: boolean): Captured {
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
    this.#work.check();
    this.#revision++;
    this.#savedModes = undefined;
    if (this.changed.size > 0) this.changed.emit();
  }

  #parkLater(): void {
    this.#parkTimer = this.#parkTimer?.refresh() ?? setTimeout(() => this.#park(), PARK_AFTER_MS).unref();
  }

  #park(): void {
    this.#isInUse = false;
    void this.#work.after(this.#screen.isLight ? 'turn' : 'snapshot', () => {
      this.#screen.park();
      collectGarbageSoon();
    });
  }
}

/** A saved session whose `snapshot` is only the lines that it showed, with no modes. */
export async function asLines(saved: SavedSession): Promise<SavedSession> {
  const screen = new Screen({ cols: saved.cols, rows: saved.rows, startSlice });
  screen.write(Buffer.from(saved.snapshot));
  const lines = await new ScreenWork(screen, () => undefined).after({ kind: 'history' }, () =>
    screen.history(),
  );
  screen.dispose();
  return { ...saved, snapshot: new TextDecoder().decode(lines) };
}
