/** Resolves when any of the events comes, or the time is up. */
export function nextEvent(
  events: { add(listener: () => void): () => void }[],
  timeoutMs: number,
): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      for (const stop of listening) stop();
      resolve();
    };
    const timer = setTimeout(end, timeoutMs);
    const listening = events.map((event) => event.add(end));
  });
}
