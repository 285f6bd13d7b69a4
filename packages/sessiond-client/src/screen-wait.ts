import { guardedSearch } from '@termyard/core/internal';
import type { ScreenText } from '@termyard/sessiond-protocol';
import type { Channel } from './connection.js';
import { unlessSilent } from './silence.js';

export interface ScreenWaitOptions {
  /** There is no limit by default. */
  timeoutMs?: number | undefined;
  /** Ends the wait with its reason. */
  signal?: AbortSignal | undefined;
  scrollback?: boolean | undefined;
}

/** The pattern is matched here, so that a slow one cannot hold up the daemon. */
export async function waitForScreen(
  channel: Channel,
  sessionId: string,
  pattern: RegExp,
  { timeoutMs = Infinity, signal, scrollback }: ScreenWaitOptions,
): Promise<ScreenText & { matched: boolean }> {
  const deadline = performance.now() + timeoutMs;
  for (let after: number | undefined; ;) {
    signal?.throwIfAborted();
    const left = timeoutMs === Infinity ? undefined : Math.max(0, deadline - performance.now());
    const screen = await new Promise<ScreenText>((resolve, reject) => {
      const abort = (): void => reject(signal?.reason as Error);
      signal?.addEventListener('abort', abort);
      void unlessSilent(
        channel,
        left,
        channel.request('screen', { sessionId, scrollback, after, timeoutMs: left }),
      )
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener('abort', abort));
    });
    const matched = guardedSearch(screen.text, pattern) >= 0;
    if (matched || screen.exited || performance.now() >= deadline) return { ...screen, matched };
    after = screen.revision;
  }
}
