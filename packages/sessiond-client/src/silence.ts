// Time limits are kept by the daemon, and one that has been stopped, as by SIGSTOP, keeps none while its socket stays open.
// Work may rightly outlast its limit: a command takes time to end, and its output to be read. So what counts is silence.
import { TerminalError } from '@termyard/core';
import { startTimer } from '@termyard/core/adapter';
import type { Channel, Connection } from './connection.js';

/** How long the daemon may be silent after a time limit has passed. */
export const SILENCE_MS = 3000;
/** Silence is counted in looks, so that time in which this process did not run is not held against the daemon. */
const LOOK_MS = 500;

/** Once `limitMs` has passed, asks the daemon for signs of life, and reports if none comes. Returns the function that stops this. */
export function watchSilence(
  channel: Channel,
  limitMs: number | undefined,
  onSilence: (error: TerminalError) => void,
): () => void {
  let last: { connection: Connection; reads: number; silentMs: number } | undefined;
  const listen = (connection: Connection): void => {
    if (last?.connection !== connection || last.reads !== connection.reads) {
      last = { connection, reads: connection.reads, silentMs: 0 };
      connection.request('heartbeat', {}).catch(() => undefined);
    } else if ((last.silentMs += LOOK_MS) >= SILENCE_MS) {
      cancel();
      onSilence(silent());
    }
  };
  const look = (): void => {
    cancel = startTimer(LOOK_MS, look);
    // A link that is away has a limit of its own.
    if (channel.isOpen) channel.withConnection(listen, () => undefined);
  };
  let cancel = startTimer(limitMs, look);
  return () => cancel();
}

/** The outcome of `work`, unless its time limit has passed and the daemon has fallen silent. */
export function unlessSilent<Value>(
  channel: Channel,
  limitMs: number | undefined,
  work: Promise<Value>,
): Promise<Value> {
  if (limitMs === undefined) return work;
  return new Promise((resolve, reject) => {
    const stop = watchSilence(channel, limitMs, reject);
    work.finally(stop).then(resolve, reject);
  });
}

function silent(): TerminalError {
  return new TerminalError(
    `The time limit has passed, and the daemon has not answered for ${SILENCE_MS / 1000} s. It may be stopped, as by ` +
      'SIGSTOP or a debugger. What was asked of it may still happen when it goes on.',
    { code: 'TERMINAL_DISCONNECTED' },
  );
}
