/** `setTimeout` fires at once past this, about 25 days. A longer delay counts as never. */
const MAX_DELAY_MS = 2 ** 31 - 1;

/** Returns the function that cancels the timer. An undefined or endless delay sets none. */
export function startTimer(delayMs: number | undefined, callback: () => void): () => void {
  const timer = delayMs === undefined || delayMs > MAX_DELAY_MS ? undefined : setTimeout(callback, delayMs);
  return () => clearTimeout(timer);
}
