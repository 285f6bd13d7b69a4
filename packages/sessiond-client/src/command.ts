import {
  TerminalError,
  type CommandResult,
  type RunningCommand,
  type WaitOptions,
  type WaitResult,
} from '@termyard/core';
import { CommandProgress } from '@termyard/core/adapter';
import { deferred } from '@termyard/core/internal';
import { fromWireError } from '@termyard/sessiond-protocol';
import { deliver, detach } from './attachment.js';
import { toBase64 } from './base64.js';
import type { Connection } from './connection.js';

export interface OutputOptions {
  /**
   * Gets all of the plain text as it settles, and then `wait` reports none. The command is slowed to the pace at which
   * `done` is called. A callback that does not declare `done` is done when it returns.
   */
  onOutput?: ((text: string, done: () => void) => void) | undefined;
  /** The line that is still being drawn, such as a prompt. Each call replaces the last. */
  onUnfinished?: ((line: string) => void) | undefined;
  /** This much text was no longer kept when its turn came. With `onOutput`, that is only text from before `follow`. */
  onSkipped?: ((bytes: number) => void) | undefined;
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

/** `open` makes the request that ties the command to the stream. */
export async function followCommand(
  connection: Connection,
  commandId: string,
  options: OutputOptions & { offset?: number | undefined },
  open: (streamId: number) => Promise<unknown>,
): Promise<SessiondCommand> {
  const progress = new CommandProgress(options.maxOutputBytes);
  const result = deferred<CommandResult>();
  let offset = options.offset ?? 0;
  let writes: Promise<unknown> = Promise.resolve();

  const fail = (error: unknown): void => {
    progress.fail(error);
    result.reject(error);
  };
  const streamId = connection.openStream({
    frame(frame) {
      if (frame.type !== 'text') return;
      const [settled, unfinished] = [decoder.decode(frame.settled), decoder.decode(frame.unfinished)];
      const done = (): void => acknowledge(frame.settled.length + frame.unfinished.length);
      offset += frame.settled.length;
      if (!options.onOutput) progress.append(settled, unfinished);
      if (options.onOutput && settled) deliver(options.onOutput, settled, done);
      else done();
      options.onUnfinished?.(unfinished);
    },
    notification({ method, params }) {
      if (method === 'command.waiting') progress.setWaiting(params.waiting);
      if (method === 'command.skipped') {
        offset += params.bytes;
        progress.skip(params.bytes);
        options.onSkipped?.(params.bytes);
      }
      if (method === 'command.ended') {
        connection.closeStream(streamId);
        if (params.error) fail(fromWireError(params.error));
        if (!params.result) return;
        progress.finish(params.result);
        result.resolve(params.result);
      }
    },
    close: fail,
  });
  const acknowledge = connection.acknowledger(streamId);

  try {
    await open(streamId);
  } catch (error) {
    connection.closeStream(streamId);
    throw error;
  }
  return {
    id: commandId,
    get offset() {
      return offset;
    },
    result: result.promise,
    write(data) {
      writes = Promise.all([
        writes,
        connection.request('command.write', { commandId, data: toBase64(data) }),
      ]);
      writes.catch(() => undefined);
    },
    async wait(wait) {
      // Until the daemon has taken the input, it may still say that the command waits for it.
      const pending = writes;
      writes = Promise.resolve();
      await pending;
      return progress.wait(wait, wait?.signal);
    },
    interrupt: () => connection.request('command.interrupt', { commandId }),
    detach() {
      fail(new TerminalError('This client no longer follows the command.', { code: 'TERMINAL_CLOSED' }));
      return detach(connection, streamId);
    },
  };
}
