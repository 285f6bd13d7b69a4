// A process that is out of descriptors cannot accept a client, save a screen or find the processes that it has to end.
// So new sessions and connections are refused while there are still some left for that.
import { descriptorShortage } from '@termyard/adapter-native/internal';
import { TerminalError } from '@termyard/core';

/** For the daemon's own files, and what it reads under /proc. */
const OWN_USE = 6;
/** Sessions give way first, so that a client can still connect and stop one. A session takes up to 7 as it starts. */
const NEEDED = { connection: OWN_USE, session: OWN_USE + 7 + 6 };

/** The error to refuse with, if there are too few descriptors left. */
export function lackOfDescriptors(forWhat: keyof typeof NEEDED): TerminalError | undefined {
  const cause = descriptorShortage(NEEDED[forWhat]);
  if (!cause) return undefined;
  return new TerminalError(
    `The daemon is out of file descriptors (${String(cause.code)}), so it refuses a new ${forWhat}. Close some ` +
      `${forWhat}s, or stop the daemon and start it with a higher \`ulimit -n\`.`,
    { code: 'TERMINAL_LIMIT', cause },
  );
}
