import type { TerminalLoan } from '@termyard/sessiond-protocol';
import { fromBase64 } from './base64.js';
import type { Route } from './stream.js';

/** While the daemon has the terminal, the client hears no key. So it looks this often whether the daemon is frozen. */
const PULSE_MS = 1000;

/** An attachment's present route, and how many frames have come by it. Undefined between two connections. */
type Position = () => (Route & { frames: number }) | undefined;

/** Registered, because the command line's bundle has two copies of this package. */
const KEY = Symbol.for('termyard.attachment.position');

export function makeLendable<Attachment extends object>(
  attachment: Attachment,
  position: Position,
): Attachment {
  return Object.defineProperty(attachment, KEY, { value: position });
}

/**
 * Lets the daemon read and write this process's terminal in its place, until something comes that is not plain. The
 * caller must have drawn all that it was sent, and must not read the terminal until this settles.
 *
 * `onUnused` gets keys that the daemon read and did not type. Resolves to false if this daemon cannot use the terminal.
 */
export function lendTerminal(
  attachment: object,
  loan: TerminalLoan,
  onUnused: (bytes: Uint8Array) => void,
): Promise<boolean> {
  const position = (Reflect.get(attachment, KEY) as Position)();
  if (!position) return Promise.resolve(true);
  const { connection, streamId, frames } = position;
  let pulse: ReturnType<typeof setInterval> | undefined;
  return new Promise<boolean>((resolve) => {
    connection
      .request('stream.lend', { ...loan, streamId, frames }, ({ unused }) => {
        if (unused) onUnused(fromBase64(unused));
      })
      .then(
        () => resolve(true),
        (error: unknown) => resolve(connection.endedWith(error)),
      );
    let hasAnswered = true;
    const answered = (): void => void (hasAnswered = true);
    pulse = setInterval(() => {
      if (hasAnswered) {
        hasAnswered = false;
        connection.request('heartbeat', {}).then(answered, answered);
      } else {
        // A repaint ends the loan, when the daemon wakes.
        connection.notify('stream.update', { streamId, repaint: true });
        resolve(true);
      }
    }, PULSE_MS);
  }).finally(() => clearInterval(pulse));
}
