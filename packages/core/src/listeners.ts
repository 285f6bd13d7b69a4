/** The listeners to one event. One that throws or rejects harms neither the others nor the emitter. */
export class Listeners<Value = void> {
  readonly #callbacks = new Set<(value: Value) => unknown>();
  readonly #onError: ((error: unknown) => void) | undefined;

  constructor(onError?: (error: unknown) => void) {
    this.#onError = onError;
  }

  get size(): number {
    return this.#callbacks.size;
  }

  /** Returns the function that removes the listener. */
  add(callback: (value: Value) => unknown): () => void {
    this.#callbacks.add(callback);
    return () => this.remove(callback);
  }

  remove(callback: (value: Value) => unknown): void {
    this.#callbacks.delete(callback);
  }

  clear(): void {
    this.#callbacks.clear();
  }

  emit(value: Value): void {
    for (const callback of [...this.#callbacks]) this.emitTo(callback, value);
  }

  emitTo(callback: (value: Value) => unknown, value: Value): void {
    try {
      const returned = callback(value);
      if (returned instanceof Promise) returned.catch((error: unknown) => this.#onError?.(error));
    } catch (error) {
      this.#onError?.(error);
    }
  }
}
