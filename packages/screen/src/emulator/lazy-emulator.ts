import { NO_BYTES } from '../bytes.js';
import { Marks, type Mark, type PlacedMark, type SavedMarks } from '../marks.js';
import { Drawing } from '../paint/drawing.js';
import { Painter } from '../paint/painter.js';
import { drawView, type View } from '../paint/views.js';
import { Backlog } from '../stream/backlog.js';
import type { Traits } from '../stream/traits.js';
import { Emulator, type IsDue, type Size } from './emulator.js';
import type { Steps } from './rewrap.js';

const FIRST_ROWS = 100;

/**
 * An emulator, and the output that it has not seen yet. Each piece of work takes an `IsDue`, and may be left half done
 * for another call to go on with.
 */
export class LazyEmulator {
  size: Size;
  readonly #scrollback: number;
  readonly #marks = new Marks();
  #backlog = new Backlog();
  /** All that has been added to the backlog. */
  #outputBytes = 0;
  /** What is to be done once the emulator has seen just so much of the output. */
  #stops: { at: number; act: (emulator: Emulator) => void }[] = [];
  #emulator: Emulator | undefined;
  /** What the backlog follows while there is no emulator. */
  #parked = NO_BYTES;
  /** An emulator that has had only so much of `#parked`. */
  #waking: { emulator: Emulator; bytes: number } | undefined;
  /** What is left of a resize. The backlog comes after it, and until then the emulator is fit for nothing. */
  #resizing: Steps | undefined;
  /** The emulator's picture, for as long as it has not changed. */
  #picture: Drawing | undefined;
  /** Likewise the last of `draw`, until it is taken. */
  #view: { key: string; drawing: Drawing } | undefined;

  constructor(size: Size, scrollback: number) {
    this.size = size;
    this.#scrollback = scrollback;
  }

  get isAwake(): boolean {
    return this.#emulator !== undefined;
  }

  get isBlank(): boolean {
    return !this.#emulator && !this.#waking && this.#parked.length + this.#backlog.size === 0;
  }

  /** Whether anything waits for the emulator to get on. */
  get hasStops(): boolean {
    return this.#stops.length > 0 || this.#resizing !== undefined;
  }

  get backlogBytes(): number {
    return this.#backlog.size;
  }

  add(bytes: Uint8Array, traits: Traits): void {
    this.#backlog.add(bytes, traits);
    this.#outputBytes += bytes.length;
  }

  /** `act` gets the emulator as it is after the output so far. */
  stopHere(act: (emulator: Emulator) => void): void {
    this.#backlog.endRun();
    this.#stops.push({ at: this.#outputBytes, act });
  }

  /** Call just before a full reset is added. Nothing before it need be emulated, unless something waits for that. */
  skipToHere(): void {
    if (this.hasStops) return;
    this.#backlog.clear();
    this.#marks.clear();
    this.#waking?.emulator.terminal.dispose();
    this.#waking = undefined;
    this.#parked = NO_BYTES;
  }

  mark(mark: Mark): void {
    if (mark.lines === undefined) return this.#marks.update(mark);
    this.#backlog.endRun();
    this.#marks.add({ ...mark, at: this.#outputBytes });
  }

  marks(): PlacedMark[] {
    this.#finishResize();
    if (this.#marks.next || (this.#marks.size > 0 && this.#backlog.size > 0)) this.current();
    return this.#marks.rows(this.#emulator);
  }

  current(): Emulator {
    const emulator = this.#wake();
    this.advance(0);
    return emulator;
  }

  /** Passes every stop, and leaves `keep` bytes of the backlog at most. Tells whether it has got there. */
  advance(keep: number, isDue?: IsDue): boolean {
    if (keep > 0 && this.#backlog.size <= keep && !this.hasStops) return true;
    const emulator = this.#wake(isDue);
    if (!this.#emulator || !this.#finishResize(isDue)) return false;
    const reach = (at: number): boolean => {
      if (this.#backlog.size > this.#outputBytes - at) this.#picture = this.#view = undefined;
      return this.#backlog.drain(emulator, this.#outputBytes - at, isDue);
    };
    for (;;) {
      const [stop, mark] = [this.#stops[0], this.#marks.next];
      const end = stop?.at ?? this.#outputBytes - keep;
      if (mark && mark.at <= end) {
        if (!reach(mark.at)) return false;
        this.#marks.place(mark, emulator);
      } else if (!reach(end)) return false;
      else if (!stop) return true;
      else this.#stops.shift()?.act(emulator);
      if (this.hasStops && isDue?.()) return false;
    }
  }

  resize(size: Size, isDue?: IsDue): void {
    if (!this.isBlank) {
      const emulator = this.current();
      this.#resizing = this.#marks.keepThrough(emulator.resize(size), emulator);
      this.#finishResize(isDue);
    }
    this.#picture = this.#view = undefined;
    this.size = size;
  }

  /** Paints the emulator as it is, without the backlog. Tells whether `picture` is ready. */
  paint(isDue?: IsDue): boolean {
    if (!this.#emulator) return true;
    if (!this.#finishResize(isDue)) return false;
    this.#picture ??= new Drawing(new Painter(this.#emulator).snapshot());
    return this.#picture.work(isDue);
  }

  /** Undefined while it is parked. */
  picture(): Uint8Array | undefined {
    this.paint();
    return this.#picture?.finish();
  }

  /** Of the screen as it is now. If the same has been begun, it goes on with that. */
  draw(view: View, extras: string): Drawing {
    const emulator = this.current();
    const key = JSON.stringify([view, extras]);
    if (this.#view?.key !== key) this.#view = { key, drawing: new Drawing(drawView(emulator, view, extras)) };
    return this.#view.drawing;
  }

  /** Finishes a `draw`, and keeps nothing of it. */
  take(view: View, extras: string): Uint8Array {
    const bytes = this.draw(view, extras).finish();
    this.#view = undefined;
    return bytes;
  }

  /** `parked` is what the backlog follows if there is no `picture`. The bytes are good until the next `add`. */
  save(): { parked: Uint8Array; backlog: Uint8Array; marks: SavedMarks } {
    this.#finishResize();
    const marks = this.#marks.save(this.#emulator, this.#outputBytes - this.#backlog.size);
    return { parked: this.#parked, backlog: this.#backlog.bytes, marks };
  }

  /** Drops the emulator and the backlog, and keeps a snapshot that stands for both. */
  park(snapshot: Uint8Array, marks = this.#marks.rows(this.#emulator)): void {
    this.#marks.setRows(marks);
    (this.#emulator ?? this.#waking?.emulator)?.terminal.dispose();
    this.#emulator = this.#waking = this.#resizing = this.#picture = this.#view = undefined;
    this.#backlog = new Backlog();
    this.#stops = [];
    this.#parked = snapshot;
  }

  shrink(): void {
    this.#backlog.shrink();
  }

  /** A tall one takes long to make, so it starts short and is resized. */
  #create(): Emulator {
    const { cols, rows } = this.size;
    const emulator = new Emulator({ cols, rows: Math.min(rows, FIRST_ROWS) }, this.#scrollback);
    if (rows > FIRST_ROWS) this.#resizing = emulator.resize(this.size);
    return emulator;
  }

  /** False if the time was up first. */
  #finishResize(isDue?: IsDue): boolean {
    while (this.#resizing?.next().done === false) if (isDue?.()) return false;
    this.#resizing = undefined;
    return true;
  }

  /** The emulator is fit for use only if `isAwake` afterwards. */
  #wake(isDue?: IsDue): Emulator {
    if (this.#emulator) return this.#emulator;
    const waking = (this.#waking ??= { emulator: this.#create(), bytes: 0 });
    if (!this.#finishResize(isDue)) return waking.emulator;
    waking.bytes += waking.emulator.write(this.#parked.subarray(waking.bytes), isDue);
    if (waking.bytes < this.#parked.length) return waking.emulator;
    this.#marks.setRows(this.#marks.rows(undefined), waking.emulator);
    this.#parked = NO_BYTES;
    this.#waking = undefined;
    return (this.#emulator = waking.emulator);
  }
}
