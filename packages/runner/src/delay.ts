/** On the global timer, like every other wait in the runner, so that a test's clock governs them all. */
export function delay(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
