import type { Screen, ScreenGoal } from '@termyard/screen/internal';

/** A screen works for this long at one go. A key in another session may wait for a few such slices. */
const SLICE_MS = 4;

/** `turn` prepares nothing, and only keeps the order. */
export type Goal = ScreenGoal | 'turn';

/** The screens that have work left. One of them gets a slice in each turn of the event loop, however many there are. */
const queue = new Set<() => void>();
let nextTurn: NodeJS.Immediate | undefined;

function takeTurn(): void {
  nextTurn = undefined;
  const [first] = queue;
  if (!first) return;
  queue.delete(first);
  if (queue.size > 0) nextTurn = setImmediate(takeTurn);
  first();
}

export function startSlice(): () => boolean {
  const end = performance.now() + SLICE_MS;
  return () => performance.now() >= end;
}

/**
 * Spreads a screen's work over turns of the event loop. Its terminal is paused meanwhile, so output that is costly to
 * emulate slows only the program that prints it.
 */
export class ScreenWork {
  readonly #screen: Screen;
  readonly #setPaused: (isPaused: boolean) => void;
  readonly #waiting: { goal: Goal; act: () => void }[] = [];

  constructor(screen: Screen, setPaused: (isPaused: boolean) => void) {
    this.#screen = screen;
    this.#setPaused = setPaused;
  }

  /** Calls `read` once the screen has reached the goal, and after those that were given earlier. As a rule that is at once. */
  after<Result>(goal: Goal, read: () => Result): Result | Promise<Awaited<Result>> {
    // A screen that is behind has had its slice, or is about to.
    const mayWork = goal === 'turn' || !this.#screen.isBehind;
    if (this.#waiting.length === 0 && mayWork && this.#reach(goal)) return read();
    return new Promise((resolve) => {
      // The inner promise calls `read` there and then, and turns a throw into a rejection.
      const act = (): void => resolve(new Promise((give) => give(read() as Awaited<Result>)));
      this.#waiting.push({ goal, act });
      this.check();
    });
  }

  /** Call after anything that may have left the screen behind. */
  check(): void {
    const hasWork = this.#waiting.length > 0 || this.#screen.isBehind;
    this.#setPaused(hasWork);
    if (!hasWork) return;
    queue.add(this.#work);
    nextTurn ??= setImmediate(takeTurn);
  }

  #reach(goal: Goal): boolean {
    return goal === 'turn' || this.#screen.work(goal);
  }

  readonly #work = (): void => {
    if (this.#reach(this.#waiting[0]?.goal ?? 'room')) this.#waiting.shift()?.act();
    this.check();
  };
}
