import assert from 'node:assert/strict';
import { Screen } from '@termyard/screen/internal';
import { until } from '@termyard/testing/sandbox';
import { expectSameChecksum } from './text.js';

/** The daemon lets the viewer in control stall for 3 s. A starved machine can make any viewer do that. */
const STALL_MS = 2500;

/** A viewer that keeps what it is sent. `drawMs()` is how long a piece takes to draw. */
export class RecordingViewer {
  /** The output since the last picture. */
  #pieces = [];
  #skipped = false;
  #longestGapMs = 0;
  #lastDrawn = performance.now();
  received = 0;

  async attach(client, sessionId, { drawMs = () => 0, onData, ...options }) {
    const exited = new Promise((onExit) => (options.onExit = onExit));
    this.exited = Promise.race([exited, client.closed.then((error) => Promise.reject(error))]);
    this.exited.catch(() => undefined);
    const noteGap = () => {
      this.#longestGapMs = Math.max(this.#longestGapMs, performance.now() - this.#lastDrawn);
      this.#lastDrawn = performance.now();
    };
    this.attachment = await client.attach(sessionId, {
      ...options,
      onSnapshot: () => (this.#pieces = []),
      onBehind: () => {
        noteGap();
        this.#skipped = true;
      },
      flowControl: 'manual',
      onData: (bytes, drawn) => {
        this.#pieces.push(Buffer.from(bytes));
        this.received += bytes.length;
        const wait = drawMs();
        const done = () => (noteGap(), drawn());
        if (wait > 0) setTimeout(done, wait);
        else done();
        onData?.();
      },
    });
    return this;
  }

  /** From its last picture on, any viewer has the session's output to its end, with no gap and no overlap. */
  expectTail(expected) {
    const bytes = Buffer.concat(this.#pieces);
    expectSameChecksum(
      bytes,
      expected.subarray(Math.max(0, expected.length - bytes.length)),
      "A viewer's bytes",
    );
  }

  /** The viewer in control has all of it, unless it stalled and was told so. Returns whether it has. */
  expectWhole(expected) {
    if (!this.#skipped) {
      expectSameChecksum(Buffer.concat(this.#pieces), expected, "The controlling viewer's bytes");
      return true;
    }
    assert.ok(this.#longestGapMs > STALL_MS, 'The viewer in control was skipped, though it kept drawing.');
    this.expectTail(expected);
    return false;
  }
}

/** A viewer that draws what it is sent, as a front end does. */
export class DrawingViewer {
  #screen;

  async attach(client, sessionId, options) {
    this.exited = new Promise((onExit, onLost) => Object.assign(options, { onExit, onLost }));
    this.exited.catch(() => undefined).finally(() => this.#screen?.dispose());
    this.attachment = await client.attach(sessionId, {
      ...options,
      onSnapshot: ({ bytes, cols, rows }) => (this.#screen ??= new Screen({ cols, rows })).write(bytes),
      onResize: ({ cols, rows }) => this.#screen?.resize(cols, rows),
      flowControl: 'automatic',
      onData: (bytes) => this.#screen.write(bytes),
    });
    return this;
  }

  /** For a session that has gone quiet. */
  async expectScreenOf(client, sessionId) {
    let due;
    const matches = async () => (due = (await client.screen(sessionId)).text) === this.#screen?.text();
    await until('the same screen', matches).catch(() => assert.equal(this.#screen?.text(), due));
  }
}
