import type { ProcessExit } from '@termyard/runner/internal';
import type { CommandMark, Size, ViewerOptions } from '@termyard/sessiond-protocol';
import type { Client } from '../clients/client.js';
import type { Peer } from '../clients/peer.js';
import { event } from '../event.js';
import type { Lease } from '../terminal/lease.js';
import type { DaemonTerminal } from '../terminal/terminal.js';

/** A viewer, as its audience sees it. */
export interface Member {
  readonly peer: Peer;
  readonly client: Client;
  readonly options: ViewerOptions;
  readonly hasTyped: boolean;
  show(bytes: Uint8Array): void;
  resized(): void;
  readonly showsMarks: boolean;
  mark(marks: CommandMark[]): void;
  /** Acts on how far the viewer lags, which is handled differently once it is out of control. */
  regulate(): void;
  end(exit: ProcessExit): void;
}

/**
 * A session's viewers, and which of them is in control: that one sets the size, describes the terminal and paces the PTY.
 * Only a viewer that may type can be in control: never a watcher, and while there is a lease, only one of its holder's.
 */
export class Audience {
  readonly events = {
    /** A viewer has come or gone. This is how many there are now. */
    viewers: event<number>(),
    /** A viewer has changed its options. */
    updated: event(),
  };
  /** In the order in which they came or last took control, so the last is the first choice to take over. */
  readonly viewers = new Set<Member>();
  lastLeftAt = 0;
  readonly #terminal: DaemonTerminal;
  readonly #lease: Lease;
  /** The size that each displaced holder had, to give back with the lease. */
  readonly #displacedSizes = new WeakMap<Client, Size>();
  #controller: Member | undefined;

  constructor(terminal: DaemonTerminal, lease: Lease) {
    this.#terminal = terminal;
    this.#lease = lease;
    terminal.events.output.add((bytes) => {
      for (const viewer of this.viewers) viewer.show(bytes);
    });
    terminal.events.resize.add(() => {
      for (const viewer of this.viewers) viewer.resized();
    });
    terminal.events.mark.add(({ id, lines, result }) => {
      const viewers = (): Member[] => [...this.viewers].filter(({ showsMarks }) => showsMarks);
      // Finding a row has the emulator catch up, so it is done only for someone who will see it.
      if (viewers().length === 0) return;
      void terminal.screen.after(lines === undefined ? 'turn' : 'current', () => {
        const marks =
          lines === undefined
            ? [{ id, ...result }]
            : terminal.screen.marks().filter((mark) => mark.id === id);
        for (const viewer of viewers()) viewer.mark(marks);
      });
    });
    lease.events.holder.add(({ holder, previous }) => this.#holderChanged(holder, previous));
  }

  get size(): number {
    return this.viewers.size;
  }

  get controller(): Member | undefined {
    return this.#controller;
  }

  add(viewer: Member): void {
    this.viewers.add(viewer);
    if (!this.#controller || (viewer.options.size && !this.#controller.hasTyped)) this.activate(viewer);
    if (!this.#controller) this.#applyProfile(viewer);
    this.events.viewers.emit(this.size);
  }

  remove(viewer: Member): void {
    this.viewers.delete(viewer);
    this.lastLeftAt = Date.now();
    if (viewer === this.#controller) this.#elect();
    this.events.viewers.emit(this.size);
  }

  /**
   * Puts the viewer in control, unless it is a watcher or another client has the lease. Typing always calls this.
   * Attaching or resizing does so only while the viewer in control has not typed.
   */
  activate(viewer: Member): void {
    if (!this.#mayControl(viewer)) return;
    if (viewer !== this.#controller) {
      this.viewers.delete(viewer);
      this.viewers.add(viewer);
      this.#setController(viewer);
    } else if (viewer.options.size) {
      this.#terminal.resize(viewer.options.size);
    }
  }

  updated(viewer: Member, hasNewSize: boolean): void {
    if (viewer === this.#controller && !this.#mayControl(viewer)) this.#elect();
    else if (!this.#controller || (hasNewSize && (viewer === this.#controller || !this.#controller.hasTyped)))
      this.activate(viewer);
    if ((this.#controller ?? viewer) === viewer) this.#applyProfile(viewer);
    this.events.updated.emit();
  }

  end(exit: ProcessExit): void {
    for (const viewer of this.viewers) viewer.end(exit);
  }

  #holderChanged(holder: Client | undefined, previous: Client | undefined): void {
    if (previous && this.#lease.isDisplaced(previous))
      this.#displacedSizes.set(previous, this.#terminal.screen.size);
    // With no new holder, control stays where it is: handing it to someone who only looked on would resize the
    // session.
    if (!holder) return;
    const size = this.#displacedSizes.get(holder);
    this.#displacedSizes.delete(holder);
    this.#elect();
    if (size && !this.#controller?.options.size) this.#terminal.resize(size);
  }

  #mayControl(viewer: Member): boolean {
    return !viewer.options.watch && this.#lease.allows(viewer.client);
  }

  #elect(): void {
    this.#setController([...this.viewers].findLast((viewer) => this.#mayControl(viewer)));
  }

  #setController(viewer: Member | undefined): void {
    const previous = this.#controller;
    this.#controller = viewer;
    previous?.regulate();
    if (!viewer) return;
    this.#applyProfile(viewer);
    if (viewer.options.size) this.#terminal.resize(viewer.options.size);
  }

  #applyProfile({ options }: Member): void {
    this.#terminal.describe(options);
  }
}
