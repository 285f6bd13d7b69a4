import type { Command } from './command.js';

/** Small enough that the log still has all that the follower has not had, even after several daemons in a row. */
const RUN_AHEAD_BYTES = 1024 * 1024;
/** As long as a client keeps its leases. */
const COME_BACK_MS = 10_000;

/** Paces a command in the place of a lossless follower that has yet to find its way to this daemon. */
export function standInForFollower(command: Command): void {
  const standIn = {};
  const { length } = command.log;
  const leave = (): void => {
    clearTimeout(timer);
    for (const stop of listening) stop();
    command.setSlow(standIn, false);
  };
  const timer = setTimeout(leave, COME_BACK_MS).unref();
  const listening = [
    command.paced.add(leave),
    command.changed.add(() => {
      if (command.hasEnded) leave();
      else command.setSlow(standIn, command.log.length - length > RUN_AHEAD_BYTES);
    }),
  ];
}
