import {
  TerminalError,
  type Asks,
  type CommandResult,
  type RunningCommand,
  type WaitOptions,
  type WaitResult,
} from '@termyard/core';
import { CommandProgress } from '@termyard/core/adapter';
import { deferred } from '@termyard/core/internal';
import { fromWireError } from '@termyard/sessiond-protocol';
import { toBase64 } from './base64.js';
import type { Channel } from './connection.js';
import { paced, type FlowControl } from './flow-control.js';
import { unlessSilent, watchSilence } from './silence.js';
import { Stream, type Route } from './stream.js';

export interface OutputOptions {
  /**
   * Gets all of the plain text as it settles, and then `wait` reports none. With `manual` flow control, the command is
   * slowed to the pace at which `done` is called.
   */
  onOutput?: ((text: string, done: () => void) => void) | undefined;
  /** Without this, it is `manual` if `onOutput.length` is 2 or more, which a default or rest parameter does not count to. */
  flowControl?: FlowControl | undefined;
  /**
   * The command is drawing over the last `bytes` that `onOutput` got, in UTF-8, and what comes next replaces them.
   * Without this, `onOutput` gets one frame after another.
   */
  onRedraw?: ((bytes: number) => void) | undefined;
  /** The line that is still being drawn, such as a prompt, and any below it. Each call replaces the last. */
  onUnfinished?: ((line: string) => void) | undefined;
  /** This much text was no longer kept when its turn came. With `onOutput`, that is only text from before `follow`. */
  onSkipped?: ((bytes: number) => void) | undefined;
  /** The command has begun to wait for input, or has stopped. Each call with `true` is a new state. */
  onWaiting?: ((waiting: boolean, asks?: Asks) => void) | undefined;
  /** Bounds what one `wait` returns. */
  maxOutputBytes?: number | undefined;
}

export interface SessiondCommand extends RunningCommand {
  readonly id: string;
  /** The offset, for `follow` and `readOutput`, of the end of the settled text that has arrived. */
  readonly offset: number;
  /** If the daemon refuses the input, the next `wait` throws its error. */
  write(data: string | Uint8Array): void;
  /** An aborted `signal` ends the wait with its reason, and leaves the output unread. */
  wait(options?: WaitOptions & { signal?: AbortSignal | undefined }): Promise<WaitResult>;
  /** Stops following, and `result` rejects. The command goes on. */
  detach(): Promise<void>;
}

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** How the daemon is asked to send a command's text. */
export function followerOf({ onOutput, onRedraw }: OutputOptions): { lossless: boolean; redraws: boolean } {
  return { lossless: !!onOutput, redraws: !onOutput || !!onRedraw };
}

/** `start` makes the request that starts the command on the stream. Without it, the command exists already. */
export async function followCommand(
  channel: Channel,
  commandId: string,
  options: OutputOptions & { offset?: number | undefined; timeoutMs?: number | undefined },
  start?: (route: Route) => Promise<unknown>,
): Promise<SessiondCommand> {
  const progress = new CommandProgress(options.maxOutputBytes);
  const onOutput = options.onOutput && paced(options.onOutput, options.flowControl);
  const result = deferred<CommandResult>();
  let offset = options.offset ?? 0;
  let redrawnBytes = 0;
  let writes: Promise<unknown> = Promise.resolve();

  const fail = (error: unknown): void => {
    progress.fail(error);
    result.reject(error);
  };
  const setWaiting = (waiting: boolean, asks?: Asks): void => {
    progress.setWaiting(waiting, asks);
    options.onWaiting?.(waiting, asks);
  };
  const follow = ({ connection, streamId }: Route): Promise<unknown> =>
    connection.request('command.follow', { commandId, streamId, offset, ...followerOf(options) });
  const stream: Stream = new Stream(channel, {
    open: start ?? follow,
    reopen(route, loss) {
      // The daemon tells a new follower that a command waits for input, but not that it has stopped waiting.
      setWaiting(false);
      return follow(route).catch((error: unknown) => {
        throw orOutcomeUnknown(error as Error, loss);
      });
    },
    frame(frame, acknowledge) {
      if (frame.type !== 'text') return;
      const [settled, unfinished] = [decoder.decode(frame.settled), decoder.decode(frame.unfinished)];
      const done = (): void => acknowledge(frame.settled.length + frame.unfinished.length);
      offset += frame.settled.length;
      if (!onOutput) progress.append(settled, unfinished, redrawnBytes);
      else if (redrawnBytes > 0) options.onRedraw?.(redrawnBytes);
      redrawnBytes = 0;
      if (onOutput && settled) onOutput(settled, done);
      else done();
      options.onUnfinished?.(unfinished);
    },
    notification({ method, params }) {
      if (method === 'command.waiting') setWaiting(params.waiting, params.asks);
      if (method === 'command.redrawn') {
        offset = params.offset;
        redrawnBytes += params.bytes;
      }
      if (method === 'command.skipped') {
        offset += params.bytes;
        progress.skip(params.bytes);
        options.onSkipped?.(params.bytes);
      }
      if (method === 'command.ended') {
        stream.end();
        if (params.error) fail(fromWireError(params.error));
        if (!params.result) return;
        progress.finish(params.result);
        result.resolve(params.result);
      }
    },
    lost: fail,
  });

  const opened = deferred();
  const stopWatching = watchSilence(channel, options.timeoutMs, (error) => {
    opened.reject(error);
    fail(error);
    void stream.detach();
  });
  result.promise.then(stopWatching, stopWatching);
  stream.open().then(opened.resolve, (error: unknown) => {
    stopWatching();
    opened.reject(error);
  });
  await opened.promise;
  return {
    id: commandId,
    get offset() {
      return offset;
    },
    result: result.promise,
    write(data) {
      writes = Promise.all([writes, channel.request('command.write', { commandId, data: toBase64(data) })]);
      writes.catch(() => undefined);
    },
    async wait(wait) {
      // Until the daemon has taken the input, it may still say that the command waits for it.
      const pending = writes;
      writes = Promise.resolve();
      await unlessSilent(channel, wait?.timeoutMs, pending);
      return progress.wait(wait, wait?.signal);
    },
    interrupt: () => channel.request('command.interrupt', { commandId }),
    detach() {
      fail(new TerminalError('This client no longer follows the command.', { code: 'TERMINAL_CLOSED' }));
      return stream.detach();
    },
  };
}

/**
 * A command that the daemon does not know after a `loss` may never have arrived, or may have run and been forgotten.
 * So it is not sent again.
 */
export function orOutcomeUnknown(error: Error, loss: TerminalError): Error {
  if (!(error instanceof TerminalError) || error.code !== 'TERMINAL_NOT_FOUND') return error;
  return new TerminalError(`${loss.message} The daemon that answers now has no record of the command.`, {
    code: 'TERMINAL_DISCONNECTED',
    cause: loss,
  });
}
