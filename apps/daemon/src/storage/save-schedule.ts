/**
 * A changed session is checked this often, and saved once it has been quiet since the last check: 2 to 4 s after its
 * last change.
 */
const LOOK_EVERY_MS = 2000;
/** A session that is never quiet is saved after this many checks all the same, which is within 4 s. */
const LOOKS_WHILE_BUSY = 2;

/** Decides when a session's state is saved. `changed` is called for every piece of a flood, so it only sets a flag. */
export class SaveSchedule {
  readonly #save: (isBusy: boolean) => void;
  #timer: NodeJS.Timeout | undefined;
  #changedSinceLook = false;

  /** A save that `isBusy` is followed by another, at the latest once the session is quiet. */
  constructor(save: (isBusy: boolean) => void) {
    this.#save = save;
  }

  changed(): void {
    if (this.#timer) this.#changedSinceLook = true;
    else this.#lookLater(1);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #lookLater(count: number): void {
    this.#changedSinceLook = false;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      const isBusy = this.#changedSinceLook;
      if (isBusy) this.#lookLater((count % LOOKS_WHILE_BUSY) + 1);
      if (!isBusy || count === LOOKS_WHILE_BUSY) this.#save(isBusy);
    }, LOOK_EVERY_MS).unref();
  }
}
