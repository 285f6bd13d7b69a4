import type { Size } from '@termyard/sessiond-client';

export interface Audience {
  show(bytes: Buffer): void;
  skip(count: number): void;
}

/** Sees what a program writes to stdout or stderr. */
export interface Tap {
  /** What the program gets in the place of the caller's descriptor. */
  readonly fd: number;
  /** Only for a terminal. */
  readonly size?: Size | undefined;
  /** The program has its copy of `fd`. */
  start(audience: Audience): void;
  /** Shows what has been written so far. */
  catchUp(): void;
  /** The program has ended. Resolves when the caller has all that it wrote. */
  finish(): Promise<void>;
  /** The caller's terminal has a new size. */
  resize?(): void;
}
