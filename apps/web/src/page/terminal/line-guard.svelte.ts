import type { SessionInfo } from '@termyard/sessiond-client';

const ENDS_LINE = /[\r\n\x03\x04]$/;
/** For this long after Enter, the session may still be described as asking what has just been answered. */
const STALE_MS = 500;

/**
 * Someone who types a password is not looking at the screen. If what they began a line for ends under them, this drops
 * the rest of the line, which would otherwise be shown, run and logged by a shell.
 */
export class LineGuard {
  /** Why keys are being dropped. */
  reason = $state<string>();
  /** The session as it was when the unfinished line began, or when a password was last asked for in that line. */
  #begun: { session: SessionInfo; isSecret: boolean } | undefined;
  #enteredAt = -Infinity;

  /** Notes what was typed, and says whether it may be sent. */
  admits(text: string, session: SessionInfo): boolean {
    const isAdmitted = this.reason === undefined;
    if (ENDS_LINE.test(text)) {
      this.#enteredAt = performance.now();
      this.reset();
    } else if (isAdmitted && !text.startsWith('\x1b')) {
      const isSecret = session.asks === 'secret' && performance.now() - this.#enteredAt > STALE_MS;
      if (isSecret || !this.#begun) this.#begun = { session, isSecret };
    }
    return isAdmitted;
  }

  /** Call whenever the session changes. */
  check(now: SessionInfo): void {
    if (!this.#begun || now.state === 'exited') return;
    const { session, isSecret } = this.#begun;
    if (now.createdAt !== session.createdAt)
      this.reason = 'A new terminal has taken the place of the one that you were typing in.';
    else if (isSecret && (now.state === 'idle' || now.command?.id !== session.command?.id))
      this.reason = 'The password prompt ended before you pressed Enter.';
  }

  reset(): void {
    this.reason = this.#begun = undefined;
  }
}
