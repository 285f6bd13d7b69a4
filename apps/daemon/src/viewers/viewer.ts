import { TerminalError } from '@termyard/core';
import type { ProcessExit } from '@termyard/runner/internal';
import { colorSequences } from '@termyard/screen/internal';
import { ACK_BYTES, toWireError } from '@termyard/sessiond-protocol';
import type { CommandMark, Frame, Size, TerminalLoan, ViewerOptions } from '@termyard/sessiond-protocol';
import type { Client } from '../clients/client.js';
import type { Peer, Stream } from '../clients/peer.js';
import type { Lease } from '../terminal/lease.js';
import type { DaemonTerminal } from '../terminal/terminal.js';
import type { Audience, Member } from './audience.js';
import { BorrowedTerminal } from './borrowed-terminal.js';

/**
 * When the viewer in control has this much still to draw, the PTY is paused. It is small because the effect of Ctrl-C
 * shows only after all of it has been drawn.
 */
const PAUSE_BYTES = 384 * 1024;
const RESUME_BYTES = PAUSE_BYTES / 2;
/** If the viewer in control draws nothing for this long while the PTY is paused for it, the PTY goes on without it. */
const STALL_MS = 3000;
/**
 * When any other viewer has this much still to draw, it is sent no more output, and gets a repaint once it has caught
 * up.
 */
const BEHIND_BYTES = 1024 * 1024;
/**
 * A viewer that is smaller than the session gets cropped pictures of the screen instead of output, 20 a second at
 * most.
 */
const PICTURE_INTERVAL_MS = 50;

/**
 * One attachment. It gets a snapshot and then every byte, until it is behind or too small for the session. Then its
 * picture goes stale, and a repaint makes it current again.
 */
export class Viewer implements Stream, Member {
  readonly peer: Peer;
  readonly client: Client;
  readonly options: ViewerOptions = {};
  hasTyped = false;
  readonly #terminal: DaemonTerminal;
  readonly #lease: Lease;
  readonly #audience: Audience;
  readonly #streamId: number;
  #state: 'new' | 'live' | 'behind' | 'cropped' | 'closed' = 'new';
  #awaitsScreen = false;
  #isStale = false;
  #wantsMarks = false;
  #undrawnBytes = 0;
  #framesSent = 0;
  #borrowed: BorrowedTerminal | undefined;
  #stallTimer: NodeJS.Timeout | undefined;
  #pictureTimer: NodeJS.Timeout | undefined;

  constructor(
    { terminal, lease, audience }: { terminal: DaemonTerminal; lease: Lease; audience: Audience },
    { peer, client }: { peer: Peer; client: Client },
    streamId: number,
    options: ViewerOptions,
  ) {
    this.#terminal = terminal;
    this.#lease = lease;
    this.#audience = audience;
    this.peer = peer;
    this.client = client;
    this.#streamId = streamId;
    this.#setOptions(options);
    peer.streams.set(streamId, this);
    terminal.flush();
    audience.add(this);
  }

  /** Rows mean nothing to a viewer that is behind or cropped. It gets all the marks with its repaint. */
  get showsMarks(): boolean {
    return this.#wantsMarks && this.#state === 'live';
  }

  /** Calls `reply` once `start` will hold up nobody. */
  prepare<Reply>(withSnapshot: boolean, reply: () => Reply): Reply | Promise<Awaited<Reply>> {
    const { screen } = this.#terminal;
    if (!withSnapshot) return screen.after('turn', reply);
    return screen.after(this.#crop() ? this.#repaintView : 'snapshot', reply);
  }

  start(withSnapshot: boolean, withMarks: boolean): void {
    if (this.#state === 'closed') return;
    this.#wantsMarks = withMarks;
    const { screen, exit } = this.#terminal;
    const crop = this.#crop();
    this.#state = crop ? 'cropped' : 'live';
    if (withSnapshot) {
      const bytes = crop ? screen.use().repaint(crop) : screen.snapshot();
      this.#draw({
        type: crop ? 'repaint' : 'snapshot',
        streamId: this.#streamId,
        ...(crop ?? screen.size),
        bytes,
      });
      if (this.showsMarks) this.mark(screen.marks());
    }
    if (exit) this.end(exit);
  }

  /** Gives a promise if a resize or the repaint has to wait for the screen. */
  update(options: ViewerOptions, repaint: boolean): Promise<undefined> | undefined {
    this.#borrowed?.giveBack();
    this.#setOptions(options);
    this.#audience.updated(this, options.size !== undefined);
    return this.#terminal.screen.after(repaint ? this.#repaintView : 'turn', () => {
      if (repaint && this.#state === 'live') this.#repaint();
      this.#refit();
      return undefined;
    });
  }

  type(bytes: Uint8Array): void {
    try {
      if (this.options.watch)
        throw new TerminalError('A watcher cannot type.', { code: 'TERMINAL_READ_ONLY' });
      this.#lease.check(this.client);
      this.#press(bytes);
    } catch (error) {
      this.peer.notify('stream.refused', { streamId: this.#streamId, error: toWireError(error) });
    }
  }

  /**
   * Uses the client's terminal directly, for as long as keys and output can pass unchanged and at once. Resolves when
   * they no longer can, with any keys that were read and not typed.
   */
  borrow(loan: TerminalLoan, framesDrawn: number): Promise<Buffer | undefined> {
    this.#borrowed?.giveBack();
    const [{ size }, { cols, rows }] = [this.options, this.#terminal.screen.size];
    const fits = this.#state === 'live' && size?.cols === cols && size.rows === rows;
    // What we wrote would overtake a frame that is still on its way.
    if (!fits || framesDrawn !== this.#framesSent) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      this.#borrowed = new BorrowedTerminal(loan, {
        peer: this.peer,
        type: (bytes) => {
          if (this.options.watch || !this.#lease.allows(this.client)) return false;
          try {
            this.#press(bytes);
            return true;
          } catch {
            // The client sends the keys itself, and is then told why they are refused.
            return false;
          }
        },
        returned: (unused) => {
          this.#borrowed = undefined;
          resolve(unused);
        },
      });
    });
  }

  show(output: Uint8Array): void {
    // The client has to see a change of colour, to undo it when it leaves.
    if (this.#borrowed && colorSequences(output).length > 0) this.#borrowed.giveBack();
    const written = this.#borrowed?.write(output) ?? 0;
    if (written === output.length) return;
    const bytes = written === 0 ? output : output.subarray(written);
    if (this.#state === 'live') {
      this.#undrawnBytes += bytes.length;
      this.#draw({ type: 'data', streamId: this.#streamId, bytes });
    } else if (this.#isOpen) {
      this.#isStale = true;
    }
    this.regulate();
  }

  mark(marks: CommandMark[]): void {
    if (marks.length > 0) this.peer.notify('stream.marks', { streamId: this.#streamId, marks });
  }

  acknowledge(bytes: number): void {
    this.#undrawnBytes = Math.max(0, this.#undrawnBytes - bytes);
    this.#stallTimer?.refresh();
    this.regulate();
  }

  resized(): void {
    if (!this.#isOpen) return;
    this.#borrowed?.giveBack();
    this.peer.notify('stream.resized', { streamId: this.#streamId, ...this.#terminal.screen.size });
    this.#refit();
  }

  /** Pauses the PTY, starts to skip output or repaints, according to how much the viewer has still to draw. */
  regulate(): void {
    const paces = this.#state === 'live' && this.#audience.controller === this;
    this.#holdTerminal(paces && this.#undrawnBytes > (this.#stallTimer ? RESUME_BYTES : PAUSE_BYTES));
    if (this.#state === 'live') {
      if (!paces && this.#undrawnBytes > BEHIND_BYTES) this.#fallBehind();
    } else if (this.#state === 'behind') {
      if (this.#undrawnBytes < ACK_BYTES) this.#catchUp();
    } else if (this.#isStale && this.#undrawnBytes < ACK_BYTES) {
      this.#pictureTimer ??= setTimeout(() => this.#catchUp(), PICTURE_INTERVAL_MS);
    }
  }

  end({ exitCode, signal }: ProcessExit): void {
    // One that has not started yet ends after its snapshot.
    if (!this.#isOpen) return;
    if (this.#isStale) this.#repaint();
    this.peer.notify('stream.exit', { streamId: this.#streamId, exitCode, signal });
    this.close();
  }

  close(): void {
    this.#borrowed?.giveBack();
    this.#state = 'closed';
    this.#isStale = false;
    clearTimeout(this.#pictureTimer);
    this.#holdTerminal(false);
    this.peer.streams.delete(this.#streamId);
    this.#audience.remove(this);
  }

  get #isOpen(): boolean {
    return this.#state !== 'new' && this.#state !== 'closed';
  }

  /** A repaint lets long lines wrap by themselves, which goes wrong in a wider terminal unless it is made for that size. */
  get #repaintView(): { kind: 'repaint'; viewer: Size | undefined } {
    return { kind: 'repaint', viewer: this.options.crop ? this.options.size : undefined };
  }

  #press(bytes: Uint8Array): void {
    this.hasTyped = true;
    this.#audience.activate(this);
    this.#terminal.typist = this.#lease.nameOf(this.client);
    this.#terminal.write(bytes);
  }

  /** Has the client draw something, for which it needs its terminal. */
  #draw(frame: Frame): void {
    this.#borrowed?.giveBack();
    this.#framesSent++;
    this.peer.send(frame);
  }

  #setOptions({ watch, size, crop, away, colors, features }: ViewerOptions): void {
    const { options } = this;
    options.watch = this.peer.readOnly || (watch ?? options.watch);
    options.size = size ?? options.size;
    options.crop = crop ?? options.crop;
    options.away = away ?? options.away;
    // A program that asks for the terminal's colours gets these as input, and a read-only client must cause no input.
    if (this.peer.readOnly) return;
    options.colors = colors ?? options.colors;
    options.features = features ?? options.features;
  }

  /** The viewer's size, if it needs cropped pictures. */
  #crop(): Size | undefined {
    const { crop, size } = this.options;
    const { cols, rows } = this.#terminal.screen.size;
    return crop && size && (size.cols < cols || size.rows < rows) ? size : undefined;
  }

  #refit(): void {
    if (this.#state === 'cropped' || (this.#state === 'live' && this.#crop())) {
      this.#state = 'cropped';
      this.#isStale = true;
      // A viewer that fits again is repainted now and not by the timer, so that it gets all output from here on.
      if (!this.#crop()) this.#catchUp();
    }
    this.regulate();
  }

  #holdTerminal(hold: boolean): void {
    if (hold === (this.#stallTimer !== undefined)) return;
    clearTimeout(this.#stallTimer);
    this.#stallTimer = hold ? setTimeout(() => this.#fallBehind(), STALL_MS) : undefined;
    this.#terminal.setSlow(this, hold);
  }

  #fallBehind(): void {
    this.#state = 'behind';
    this.#holdTerminal(false);
    this.peer.notify('stream.behind', { streamId: this.#streamId });
  }

  #catchUp(): void {
    if (this.#awaitsScreen) return;
    this.#awaitsScreen = true;
    void this.#terminal.screen.after(this.#repaintView, () => {
      this.#awaitsScreen = false;
      if (this.#state === 'behind' || this.#state === 'cropped') this.#repaint();
    });
  }

  #repaint(): void {
    clearTimeout(this.#pictureTimer);
    this.#pictureTimer = undefined;
    const { screen } = this.#terminal;
    const [streamId, crop] = [this.#streamId, this.#crop()];
    const bytes = screen.use().repaint(this.#repaintView.viewer);
    if (crop && this.#state === 'cropped') {
      // Sent as data, which the client acknowledges, so that pictures cannot pile up for a viewer that has stalled.
      this.#undrawnBytes += bytes.length;
      this.#draw({ type: 'data', streamId, bytes });
    } else {
      this.#draw({ type: 'repaint', streamId, ...(crop ?? screen.size), bytes });
    }
    this.#state = crop ? 'cropped' : 'live';
    this.#isStale = false;
    // A repaint leaves the viewer's scrollback as it was, which is not as ours is.
    if (this.showsMarks)
      this.mark(screen.marks().map((mark) => (mark.row < 0 ? { ...mark, row: undefined } : mark)));
  }
}
