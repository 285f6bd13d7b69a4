import type { Size } from './emulator/emulator.js';
import { Screen } from './screen.js';

/** Answers a program's queries where no screen is shown. It keeps no scrollback, and so emulates very little. */
export class QueryResponder {
  readonly #screen: Screen;

  constructor(options: Size & { reply: (bytes: Uint8Array) => void }) {
    this.#screen = new Screen({ ...options, scrollback: 0 });
  }

  /** Returns the bytes less queries. An unfinished character or sequence waits for the next push. */
  push(bytes: Uint8Array): Uint8Array {
    return this.#screen.write(bytes);
  }

  /** Returns the bytes that were waiting for the next push. */
  end(): Uint8Array {
    return this.#screen.end();
  }

  resize(cols: number, rows: number): void {
    this.#screen.resize(cols, rows);
  }

  dispose(): void {
    this.#screen.dispose();
  }
}
