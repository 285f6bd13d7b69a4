/**
 * A changed session is checked this often, and saved once it has been quiet since the last check: 2 to 4 s after its
 * last change.
 */
const LOOK_EVERY_MS = 2000;
/** A session that is never quiet is saved after this many checks all the same, which is within 30 s. */
const LOOKS_WHILE_BUSY = 14;

/** Decides when a session's state is saved. `changed` is called for every piece of a flood, so it only sets a flag. */
export class SaveSchedule {
  readonly #save: () => void;
  #timer: NodeJS.Timeout | undefined;
  #changedSinceLook = false;

  constructor(save: () => void) {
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
      if (this.#changedSinceLook && count < LOOKS_WHILE_BUSY) this.#lookLater(count + 1);
      else this.#save();
    }, LOOK_EVERY_MS).unref();
  }
}
