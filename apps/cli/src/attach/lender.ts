import { fstatSync } from 'node:fs';
import type { Attachment } from '@termyard/sessiond-client';
import { lendTerminal } from '@termyard/sessiond-client/internal';

/** The terminal is lent again once so few bytes have passed here in so long. A flood or a paste keeps it here. */
const CALM_MS = 25;
const CALM_BYTES = 2048;

interface Owner {
  /** The control characters that the daemon must not type. */
  reserved: string;
  /** Whether keys and output would pass through this process unchanged just now. */
  isPlain(): boolean;
  /** Keys that the daemon read, and left to this process. */
  onInput(bytes: Buffer): void;
}

/**
 * Lends the terminal to a local daemon whenever this process would only pass bytes on, so that a key crosses one process
 * and not two. The daemon gives it back at anything else, and the attachment then goes on as a relay.
 */
export class Lender {
  readonly #attachment: Attachment;
  readonly #owner: Owner;
  readonly #device = deviceOf(0);
  #state: 'here' | 'lent' | 'over' = this.#device === deviceOf(1) ? 'here' : 'over';
  #timer: NodeJS.Timeout | undefined;
  #bytes = 0;

  constructor(attachment: Attachment, owner: Owner) {
    this.#attachment = attachment;
    this.#owner = owner;
    this.passed(0);
  }

  /** Call for all that is drawn or typed here. */
  passed(bytes: number): void {
    this.#bytes += bytes;
    if (this.#state === 'here') this.#timer ??= setTimeout(() => this.#consider(), CALM_MS);
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#state = 'over';
  }

  #consider(): void {
    const isCalm = this.#bytes <= CALM_BYTES;
    this.#timer = undefined;
    this.#bytes = 0;
    if (!isCalm) this.passed(0);
    else if (this.#owner.isPlain()) this.#lend();
  }

  #lend(): void {
    this.#state = 'lent';
    process.stdin.pause();
    const loan = { pid: process.pid, device: this.#device, reserved: this.#owner.reserved };
    void lendTerminal(this.#attachment, loan, (bytes) => {
      if (this.#state !== 'over') this.#owner.onInput(Buffer.from(bytes));
    }).then((isPossible) => {
      if (this.#state === 'over') return;
      process.stdin.resume();
      this.#state = isPossible ? 'here' : 'over';
      this.passed(0);
    });
  }
}

function deviceOf(fd: number): string {
  const { dev, rdev } = fstatSync(fd);
  return `${dev}:${rdev}`;
}
