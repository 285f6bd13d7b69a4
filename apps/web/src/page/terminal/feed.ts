import { resizeTerminal } from '@termyard/screen/internal';
import type { Attachment, SessiondClient, Size, ViewerOptions } from '@termyard/sessiond-client';
import type { Terminal } from '@xterm/xterm';
import { MAX_PASTE_BYTES } from '../../contract.js';
import { Marks } from '../marks/marks.js';
import { report } from '../state/toast.svelte.js';
import { textOf } from './lines.js';

/** Abandons any unfinished sequence, resets the terminal, and shows the cursor, which a reset leaves as it was. */
const BLANK = '\x18\x1bc\x1b[?25h';

const QUIET_MS = 1000;

interface FeedOptions extends ViewerOptions {
  /** Called once output has gone quiet, if some was skipped and so is missing from the scrollback. */
  onGap: () => void;
  /** Called once the first snapshot is drawn. */
  onBegun: () => void;
  /** The pane's counts, which go on from one attachment to the next. */
  traffic: Traffic;
}

export interface Traffic {
  bytesIn: number;
  bytesOut: number;
  /** Received and not yet drawn. */
  backlog: number;
  lastInput?: Date;
  lastOutput?: Date;
}

/** One attachment of a terminal to its session. What is typed while the link is away is refused, and never sent later. */
export class Feed {
  readonly marks: Marks;
  /** False until the snapshot is drawn. */
  live = false;
  readonly #terminal: Terminal;
  readonly #traffic: Traffic;
  readonly #attachment: Promise<Attachment | undefined>;
  #size: Size | undefined;
  #ended = false;
  #wasCutOff = false;
  #whenQuiet: (() => void) | undefined;
  #quietTimer: number | undefined;

  constructor(
    client: SessiondClient,
    sessionId: string,
    terminal: Terminal,
    { onGap, onBegun, traffic, ...viewer }: FeedOptions,
  ) {
    this.#terminal = terminal;
    this.#traffic = traffic;
    this.marks = new Marks(terminal);
    this.#size = viewer.size;
    this.#attachment = client
      .attach(sessionId, {
        ...viewer,
        onSnapshot: ({ bytes, repaint, ...size }) => {
          if (repaint) terminal.write('', () => this.marks.clearScreen());
          let before: string | undefined;
          if (repaint && this.#wasCutOff) terminal.write('', () => (before = this.#screenText()));
          this.#wasCutOff = false;
          this.#resizeAfter(repaint ? '' : BLANK, size);
          this.#draw(bytes, () => {
            this.live = true;
            if (!repaint) onBegun();
            else if (before !== undefined && before === this.#screenText()) this.#noteNothingMissed();
          });
        },
        flowControl: 'manual',
        onData: (bytes, drawn) => this.#draw(bytes, drawn),
        onResize: (size) => this.#resizeAfter('', size),
        onMarks: (marks) => terminal.write('', () => this.#ended || this.marks.take(marks)),
        onBehind: () => (this.#whenQuiet = onGap),
        onRefused: report,
      })
      .catch((error: unknown) => {
        if (client.connected && !this.#ended) report(error);
        return undefined;
      });
  }

  send(bytes: Uint8Array): void {
    if (bytes.length > MAX_PASTE_BYTES) {
      report(`Nothing was pasted: that is ${bytes.length} bytes, and the limit is ${MAX_PASTE_BYTES}.`);
      return;
    }
    this.#traffic.bytesIn += bytes.length;
    this.#traffic.lastInput = new Date();
    void this.#attachment.then((attachment) => attachment?.write(bytes));
  }

  /** Resolves once any resize that this causes is on screen. */
  async update({ size, ...rest }: ViewerOptions): Promise<void> {
    // Sending a size claims it from whoever typed last, so only a new one is sent.
    const isNew = size && (size.cols !== this.#size?.cols || size.rows !== this.#size.rows);
    const viewer = isNew ? { ...rest, size: (this.#size = size) } : rest;
    // This fails only when the session or the connection has ended, and the pane shows both.
    await this.#attachment.then((attachment) => attachment?.update(viewer)).catch(() => undefined);
    if (!this.#ended) await new Promise<void>((resolve) => this.#terminal.write('', resolve));
  }

  /** The connection is down. If the screen is the same when it is back, the scrollback is left as it is. */
  noteCutOff(): void {
    this.#wasCutOff = this.#whenQuiet === undefined;
  }

  #noteNothingMissed(): void {
    clearTimeout(this.#quietTimer);
    this.#whenQuiet = undefined;
  }

  #screenText(): string {
    const buffer = this.#terminal.buffer.active;
    return textOf(buffer, buffer.baseY).join('\n').replace(/\s+/g, ' ');
  }

  end(): void {
    this.#ended = true;
    clearTimeout(this.#quietTimer);
    void this.#attachment.then((attachment) => attachment?.detach());
  }

  #draw(bytes: Uint8Array, drawn: () => void): void {
    if (this.#ended) return;
    const traffic = this.#traffic;
    traffic.bytesOut += bytes.length;
    traffic.backlog += bytes.length;
    traffic.lastOutput = new Date();
    clearTimeout(this.#quietTimer);
    if (this.#whenQuiet) this.#quietTimer = setTimeout(this.#whenQuiet, QUIET_MS);
    this.#terminal.write(bytes, () => {
      traffic.backlog -= bytes.length;
      drawn();
    });
  }

  /** Writes are queued and a resize is not, so it waits for the output that was meant for the old size. */
  #resizeAfter(text: string, { cols, rows }: Size): void {
    if (this.#ended) return;
    this.#terminal.write(text, () => {
      if (!this.#ended) this.marks.keepThrough(() => resizeTerminal(this.#terminal, cols, rows));
    });
  }
}
