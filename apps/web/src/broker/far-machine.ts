import { once } from 'node:events';
import { duplexPair, type Duplex } from 'node:stream';
import { TerminalError } from '@termyard/core';
import { messageOf } from '@termyard/core/internal';
import { openFarRelay } from '@termyard/sessiond-client/internal';
import { encodeFrame, toWireError } from '@termyard/sessiond-protocol';

/** Pages try again every second or two. A machine that refuses must not get a login from each of them that often. */
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 30_000;

/** Another machine's daemon, behind a command such as `ssh build`. Each connection runs the command anew. */
export class FarMachine {
  readonly #env: NodeJS.ProcessEnv | undefined;
  /** Until `retryAt`, this is the answer for that command and role. */
  readonly #failures = new Map<string, { error: unknown; pauseMs: number; retryAt: number }>();

  constructor(env: NodeJS.ProcessEnv | undefined) {
    this.#env = env;
  }

  /** A browser shows nothing of a refused upgrade, so the stream itself says why the machine cannot be reached. */
  connect(via: string, readOnly: boolean): Duplex {
    const [page, ours] = duplexPair();
    const gone = new AbortController();
    page.once('close', () => gone.abort());
    this.#join(ours, { via, readOnly, signal: gone.signal }).then(
      () => ours.end(),
      // What ssh says names users and addresses, which are not a watcher's to know.
      (error: unknown) =>
        ours.end(closingFrame(readOnly && !isTooOld(error) ? 'It cannot be reached.' : messageOf(error))),
    );
    return page;
  }

  /** Resolves when a connection that worked has ended, and rejects if there never was one. */
  async #join(
    page: Duplex,
    { via, ...options }: { via: string; readOnly: boolean; signal: AbortSignal },
  ): Promise<void> {
    const key = `${String(options.readOnly)} ${via}`;
    const last = this.#failures.get(key);
    if (last && performance.now() < last.retryAt) throw last.error;
    try {
      const far = await openFarRelay(via, { ...options, env: this.#env });
      const answered = once(far, 'data', { signal: options.signal });
      page.pipe(far).pipe(page, { end: false });
      await answered;
      this.#failures.delete(key);
      await new Promise((resolve) => far.once('close', resolve));
    } catch (error) {
      const pauseMs = last ? Math.min(2 * last.pauseMs, LONGEST_PAUSE_MS) : FIRST_PAUSE_MS;
      // An attempt that the page gave up has taken long enough.
      if (!options.signal.aborted)
        this.#failures.set(key, { error, pauseMs, retryAt: performance.now() + pauseMs });
      throw error;
    }
  }
}

function isTooOld(error: unknown): boolean {
  return error instanceof TerminalError && error.code === 'TERMINAL_UNSUPPORTED';
}

function closingFrame(reason: string): Uint8Array {
  const error = toWireError(new TerminalError(reason, { code: 'TERMINAL_DISCONNECTED' }));
  return encodeFrame({ type: 'control', message: { jsonrpc: '2.0', method: 'closing', params: { error } } });
}
