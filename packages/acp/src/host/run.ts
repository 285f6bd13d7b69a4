import { localHost } from '@termyard/adapter-native/internal';
import type { ILogger } from '@termyard/core';
import { QueryResponder } from '@termyard/screen/internal';
import type { Launch } from './launch.js';
import type { Transcript } from './transcript.js';

export interface RunOptions {
  cols: number;
  rows: number;
  pty: boolean | undefined;
  logger: ILogger | undefined;
}

export interface Running {
  channel: ReturnType<typeof localHost.start>['channel'];
  /** Ends the program and all that it started. */
  kill: () => Promise<void>;
}

/** Starts a program that writes to `transcript`. */
export function run({ needsPipes, ...launch }: Launch, options: RunOptions, transcript: Transcript): Running {
  // A program that asks the terminal a question would otherwise wait for the answer.
  const responder = new QueryResponder({
    cols: options.cols,
    rows: options.rows,
    reply(bytes) {
      try {
        channel.write(bytes);
      } catch {
        // It has not read the earlier answers either.
      }
    },
  });
  const { channel, processes } = localHost.start(
    { ...launch, ...options, pty: needsPipes ? false : options.pty, stdin: 'closed' },
    {
      data: (bytes) => transcript.append(responder.push(bytes)),
      exit({ exitCode, signal }) {
        transcript.append(responder.end());
        responder.dispose();
        transcript.end({ exitCode, signal });
      },
    },
  );
  let ended: Promise<void> | undefined;
  return {
    channel,
    kill: () => (ended ??= Promise.all([processes.end(), transcript.exited]).then(() => undefined)),
  };
}
