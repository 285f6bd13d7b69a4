const SHORTEST_PAUSE_MS = 250;
/** A request that is repeated takes up no more than a tenth of the daemon's time, however busy the sessions are. */
const PAUSE_FACTOR = 9;

/** Waits before a request that began at `startedAt` is made again. */
export function pauseAfter(startedAt: number, leastMs = SHORTEST_PAUSE_MS): Promise<void> {
  const pauseMs = Math.max(leastMs, PAUSE_FACTOR * (performance.now() - startedAt));
  return new Promise((resolve) => setTimeout(resolve, pauseMs));
}
