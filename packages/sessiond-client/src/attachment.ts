import { TerminalError } from '@termyard/core';
import { fromWireError } from '@termyard/sessiond-protocol';
import type { CommandMark, SessionInfo, Size, ViewerOptions } from '@termyard/sessiond-protocol';
import { AlternateScreen } from './alternate-screen.js';
import { toBytes } from './base64.js';
import type { Channel } from './connection.js';
import { paced, type FlowControl } from './flow-control.js';
import { makeLendable } from './lending.js';
import { Receipts } from './receipts.js';
import { isSameSession } from './same-session.js';
import { Stream, type Route } from './stream.js';

export interface Snapshot extends Size {
  bytes: Uint8Array;
  /**
   * False for the first, which is for an empty terminal and includes the scrollback. True for one that draws
   * over the screen and leaves the scrollback alone.
   */
  repaint: boolean;
}

/** The callbacks come in order, and the first ones may come before `attach` has resolved. */
export interface AttachOptions extends ViewerOptions {
  /** False starts with the live output. */
  snapshot?: boolean | undefined;
  onReady?: ((session: SessionInfo) => void) | undefined;
  /** Without this, the bytes of snapshots go to `onData`. */
  onSnapshot?: ((snapshot: Snapshot) => void) | undefined;
  /** With `manual` flow control, call `drawn` once the bytes are drawn. */
  onData: (bytes: Uint8Array, drawn: () => void) => void;
  /** Without this, it is `manual` if `onData.length` is 2 or more, which a default or rest parameter does not count to. */
  flowControl?: FlowControl | undefined;
  /** The bytes that come next leave the terminal on the alternate screen, or with false back on the normal one. */
  onAlternateScreen?: ((active: boolean) => void) | undefined;
  /** The output from here on is for this size. */
  onResize?: ((size: Size) => void) | undefined;
  /**
   * Commands have begun or ended. All the marks come again after a snapshot or a repaint, which makes those that were on
   * the screen void. A daemon that does not support `marks` gives none.
   */
  onMarks?: ((marks: CommandMark[]) => void) | undefined;
  /** Output is being skipped, or was missed while a link was away. A repaint will follow. */
  onBehind?: (() => void) | undefined;
  /** Typing was refused, for instance because another client holds the lease, or may have been lost with a connection. */
  onRefused?: ((error: TerminalError) => void) | undefined;
  onExit?: ((exit: { exitCode: number | null; signal: string | null }) => void) | undefined;
  /** The attachment has ended with its connection, and no link could carry it on. */
  onLost?: ((error: TerminalError) => void) | undefined;
}

export interface Attachment {
  /** The session as it was on attaching. */
  readonly session: SessionInfo;
  write(data: string | Uint8Array): void;
  /** Changes the options that are given, such as the size after the window has changed. `repaint` asks for one. */
  update(options: ViewerOptions & { repaint?: boolean | undefined }): Promise<void>;
  /** Never fails, and no callback comes after the call. */
  detach(): Promise<void>;
}

const MAX_HELD_WRITES = 1024;
const CLEAR_SCREEN = new TextEncoder().encode('\x1b[0m\x1b[H\x1b[2J');

export async function attach(
  channel: Channel,
  sessionId: string,
  options: AttachOptions,
): Promise<Attachment> {
  const onData = paced(options.onData, options.flowControl);
  const screen = new AlternateScreen();
  const marks = options.onMarks && true;
  let viewer = viewerOptions(options);
  let session: SessionInfo | undefined;
  let hasDrawn = false;
  /** The last route on which `attach` was sent. Typing on a newer one, before its `attach`, would be dropped unseen. */
  let tiedTo: Route | undefined;
  /** Typed after the link came back, during the one round trip that checks the session. */
  const held: Uint8Array[] = [];
  let isOver = false;
  const receipts = new Receipts(() => isOver || options.onRefused?.(perhapsNotTyped()));

  function type({ connection, streamId }: Route, bytes: Uint8Array): void {
    connection.send({ type: 'data', streamId, bytes });
    receipts.typedOn(connection);
  }

  function noteScreen(bytes: Uint8Array): void {
    if (!options.onAlternateScreen) return;
    const wasActive = screen.active;
    screen.read(bytes);
    if (screen.active !== wasActive) options.onAlternateScreen(screen.active);
  }

  function open(route: Route): Promise<unknown> {
    const params = { sessionId, streamId: route.streamId, snapshot: options.snapshot, marks, ...viewer };
    return route.connection.request('attach', params, (ready) => {
      [session, tiedTo] = [ready.session, route];
      options.onReady?.(ready.session);
    });
  }

  /** To the viewer, a reconnection is like falling behind: it hears of the gap, and then gets a repaint. */
  async function reopen(route: Route, loss: TerminalError): Promise<unknown> {
    if (!session) return open(route);
    const { connection, streamId } = route;
    const now = await connection.request('get', { sessionId }).catch(() => undefined);
    const typed = held.splice(0);
    const isSame = now !== undefined && isSameSession(now, session);
    if ((!isSame || stream.route !== route) && typed.length > 0) options.onRefused?.(notTyped());
    // Keys that are meant for this session must not reach another that has taken its id.
    if (!isSame) throw loss;
    if (stream.route !== route) return;
    const wantsPicture = options.snapshot !== false;
    // The stream of a session that has exited ends at once, before a repaint could be asked for.
    const snapshot = wantsPicture && (now.state === 'exited' || !hasDrawn);
    const attached = connection.request(
      'attach',
      { sessionId, streamId, snapshot, marks, ...viewer },
      (ready) => {
        if (stream.route !== route) return;
        options.onResize?.({ cols: ready.session.cols, rows: ready.session.rows });
        if (wantsPicture && !snapshot) options.onBehind?.();
      },
    );
    tiedTo = route;
    if (wantsPicture && !snapshot) connection.notify('stream.update', { streamId, repaint: true });
    for (const bytes of typed) type(route, bytes);
    return attached;
  }

  const stream: Stream = new Stream(channel, {
    open,
    reopen,
    frame(frame, acknowledge) {
      if (frame.type === 'text') return;
      noteScreen(frame.bytes);
      if (frame.type === 'data') return onData(frame.bytes, () => acknowledge(frame.bytes.length));
      const { cols, rows } = frame;
      const repaint = frame.type === 'repaint';
      const bytes = hasDrawn && !repaint ? afterClearing(frame.bytes) : frame.bytes;
      hasDrawn = true;
      if (options.onSnapshot) options.onSnapshot({ bytes, cols, rows, repaint });
      else onData(bytes, () => undefined);
    },
    notification({ method, params }) {
      if (method === 'stream.resized') options.onResize?.({ cols: params.cols, rows: params.rows });
      if (method === 'stream.marks') options.onMarks?.(params.marks);
      if (method === 'stream.behind') options.onBehind?.();
      if (method === 'stream.refused') options.onRefused?.(fromWireError(params.error));
      if (method === 'stream.exit') {
        isOver = true;
        stream.end();
        options.onExit?.({ exitCode: params.exitCode, signal: params.signal });
      }
    },
    lost(error) {
      isOver = true;
      options.onLost?.(error);
    },
  });
  await stream.open();

  const route = (): Route | undefined => (stream.route === tiedTo ? tiedTo : undefined);
  const attachment: Attachment = {
    session: session as SessionInfo,
    write(data) {
      const to = route();
      if (to) type(to, toBytes(data));
      else if (stream.route && held.length < MAX_HELD_WRITES) held.push(Uint8Array.from(toBytes(data)));
      else if (!isOver) options.onRefused?.(notTyped());
    },
    async update(changes) {
      viewer = viewerOptions(changes, viewer);
      const to = route();
      const params = { repaint: changes.repaint, ...viewerOptions(changes) };
      try {
        if (to) {
          await to.connection.request('stream.update', { streamId: to.streamId, ...params });
          return;
        }
      } catch (error) {
        if (!to?.connection.endedWith(error)) throw error;
      }
      // Between two connections, the next one starts with these options. After the last, this throws why it ended.
      if (isOver) await new Promise((resolve, reject) => channel.withConnection(resolve, reject));
    },
    detach() {
      isOver = true;
      return stream.detach();
    },
  };
  return makeLendable(attachment, () => {
    const to = route();
    return to && { ...to, frames: stream.frames };
  });
}

function viewerOptions(
  { watch, size, crop, away, colors, features }: ViewerOptions,
  base: ViewerOptions = {},
): ViewerOptions {
  return {
    watch: watch ?? base.watch,
    size: size ?? base.size,
    crop: crop ?? base.crop,
    away: away ?? base.away,
    colors: colors ?? base.colors,
    features: features ?? base.features,
  };
}

function afterClearing(snapshot: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(CLEAR_SCREEN.length + snapshot.length);
  bytes.set(CLEAR_SCREEN);
  bytes.set(snapshot, CLEAR_SCREEN.length);
  return bytes;
}

function notTyped(): TerminalError {
  return new TerminalError('Nothing was typed: reconnecting to the daemon.', {
    code: 'TERMINAL_DISCONNECTED',
  });
}

/** They are not sent again: the daemon may have typed them just before it went. */
function perhapsNotTyped(): TerminalError {
  return new TerminalError('The last keys may not have arrived: the connection to the daemon was lost.', {
    code: 'TERMINAL_DISCONNECTED',
  });
}
