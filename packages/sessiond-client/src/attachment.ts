import type { TerminalError } from '@termyard/core';
import { fromWireError, type SessionInfo, type Size, type ViewerOptions } from '@termyard/sessiond-protocol';
import { toBytes } from './base64.js';
import type { Connection } from './connection.js';

export interface Snapshot extends Size {
  bytes: Uint8Array;
  /**
   * False for the first, which is for an empty terminal and includes the scrollback. True for one that draws
   * over the screen and leave the scrollback alone.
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
  /** Call `drawn` once the bytes are drawn. A callback that does not declare it has drawn them when it returns. */
  onData: (bytes: Uint8Array, drawn: () => void) => void;
  /** The output from here on is for this size. */
  onResize?: ((size: Size) => void) | undefined;
  /** Output is being skipped, and a repaint will follow. */
  onBehind?: (() => void) | undefined;
  /** Typing was refused, for instance because another client holds the lease. */
  onRefused?: ((error: TerminalError) => void) | undefined;
  onExit?: ((exit: { exitCode: number | null; signal: string | null }) => void) | undefined;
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

export async function attach(
  connection: Connection,
  sessionId: string,
  options: AttachOptions,
): Promise<Attachment> {
  const streamId = connection.openStream({
    frame(frame) {
      if (frame.type === 'data') {
        deliver(options.onData, frame.bytes, () => acknowledge(frame.bytes.length));
      } else if (frame.type !== 'text') {
        const { bytes, cols, rows } = frame;
        if (options.onSnapshot) options.onSnapshot({ bytes, cols, rows, repaint: frame.type === 'repaint' });
        else options.onData(bytes, () => undefined);
      }
    },
    notification({ method, params }) {
      if (method === 'stream.resized') options.onResize?.({ cols: params.cols, rows: params.rows });
      if (method === 'stream.behind') options.onBehind?.();
      if (method === 'stream.refused') options.onRefused?.(fromWireError(params.error));
      if (method === 'stream.exit') {
        connection.closeStream(streamId);
        options.onExit?.({ exitCode: params.exitCode, signal: params.signal });
      }
    },
    close: () => undefined,
  });
  const acknowledge = connection.acknowledger(streamId);

  const viewer = ({ watch, size, crop, colors }: ViewerOptions): ViewerOptions => ({
    watch,
    size,
    crop,
    colors,
  });
  try {
    const { session } = await connection.request(
      'attach',
      { sessionId, streamId, snapshot: options.snapshot, ...viewer(options) },
      (ready) => options.onReady?.(ready.session),
    );
    return {
      session,
      write: (data) => connection.send({ type: 'data', streamId, bytes: toBytes(data) }),
      async update(changes) {
        await connection.request('stream.update', { streamId, repaint: changes.repaint, ...viewer(changes) });
      },
      detach: () => detach(connection, streamId),
    };
  } catch (error) {
    connection.closeStream(streamId);
    throw error;
  }
}

export async function detach(connection: Connection, streamId: number): Promise<void> {
  connection.closeStream(streamId);
  // A connection that is lost has detached already.
  await connection.request('detach', { streamId }).catch(() => undefined);
}

/** Calls `done` for a callback that does not declare it. */
export function deliver<Value>(
  callback: (value: Value, done: () => void) => void,
  value: Value,
  done: () => void,
): void {
  if (callback.length >= 2) {
    callback(value, done);
    return;
  }
  done();
  callback(value, () => undefined);
}
