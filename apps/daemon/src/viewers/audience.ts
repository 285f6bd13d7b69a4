import type { ProcessExit } from '@termyard/adapter-native/internal';
import type { Size } from '@termyard/sessiond-protocol';
import type { Client } from '../server/clients.js';
import type { Session } from '../sessions/session.js';
import type { Viewer } from './viewer.js';

/**
 * A session's viewers, and which of them is in control: that one sets the size, gives the colours and paces the PTY.
 * It is always one that may type, so never a watcher, and under a lease one of the holder's.
 */
export class Audience {
  /** The one that was active last is last. */
  readonly viewers = new Set<Viewer>();
  lastLeftAt = 0;
  readonly #session: Session;
  /** The size that each displaced holder had, to give back with the lease. */
  readonly #displacedSizes = new WeakMap<Client, Size>();
  #controller: Viewer | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  get size(): number {
    return this.viewers.size;
  }

  get controller(): Viewer | undefined {
    return this.#controller;
  }

  add(viewer: Viewer): void {
    this.viewers.add(viewer);
    if (!this.#controller || (viewer.options.size && !this.#controller.hasTyped)) this.activate(viewer);
    if (!this.#controller) this.#applyColors(viewer);
    this.#session.status.lookSoon();
  }

  remove(viewer: Viewer): void {
    this.viewers.delete(viewer);
    this.lastLeftAt = Date.now();
    if (viewer === this.#controller) this.#elect();
    this.#session.status.lookSoon();
  }

  /** Puts the viewer in control, if it may be. Typing always does this; a new size only until someone has typed. */
  activate(viewer: Viewer): void {
    if (!this.#mayControl(viewer)) return;
    if (viewer !== this.#controller) {
      this.viewers.delete(viewer);
      this.viewers.add(viewer);
      this.#setController(viewer);
    } else if (viewer.options.size) {
      this.#session.resize(viewer.options.size);
    }
  }

  updated(viewer: Viewer, hasNewSize: boolean): void {
    if (viewer === this.#controller && !this.#mayControl(viewer)) this.#elect();
    else if (!this.#controller || (hasNewSize && (viewer === this.#controller || !this.#controller.hasTyped)))
      this.activate(viewer);
    if ((this.#controller ?? viewer) === viewer) this.#applyColors(viewer);
  }

  holderChanged(previous: Client | undefined): void {
    const { lease, display } = this.#session;
    if (previous && lease.isDisplaced(previous)) this.#displacedSizes.set(previous, display.size);
    // When the lease is let go, those who only looked on stay out of control until they type.
    if (!lease.holder) return;
    const size = this.#displacedSizes.get(lease.holder);
    this.#displacedSizes.delete(lease.holder);
    this.#elect();
    if (size && !this.#controller?.options.size) this.#session.resize(size);
  }

  show(bytes: Uint8Array): void {
    for (const viewer of this.viewers) viewer.show(bytes);
  }

  resized(): void {
    for (const viewer of this.viewers) viewer.resized();
  }

  end(exit: ProcessExit): void {
    for (const viewer of this.viewers) viewer.end(exit);
  }

  #mayControl(viewer: Viewer): boolean {
    return !viewer.options.watch && this.#session.lease.allows(viewer.client);
  }

  #elect(): void {
    this.#setController([...this.viewers].findLast((viewer) => this.#mayControl(viewer)));
  }

  #setController(viewer: Viewer | undefined): void {
    const previous = this.#controller;
    this.#controller = viewer;
    previous?.regulate();
    if (!viewer) return;
    this.#applyColors(viewer);
    if (viewer.options.size) this.#session.resize(viewer.options.size);
  }

  #applyColors({ options: { colors } }: Viewer): void {
    if (colors)
      this.#session.display.use().setColors({ ...colors, palette: colors.palette && [...colors.palette] });
  }
}
