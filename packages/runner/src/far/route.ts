import type { ExecutionOptions } from '../command/execution.js';
import type { Nesting } from './nesting.js';

const PLAIN_EXIT = /^(?:exit|logout)(?: +\d+)?(?: *;)?$/;

/** Which of a terminal's shells a command is meant for, counted from the terminal's own. */
export interface Route {
  depth: number;
  /** Where the terminal is once the command has done its job. */
  depthAfter: number;
  /** It is a plain `exit`, meant for a shell that was entered. */
  leaves: boolean;
}

/** `leaves` is given for a saved command, whose text is gone. */
export function routeOf(
  command: string,
  { depth = 0, hidden, enters }: ExecutionOptions,
  nesting: Nesting,
  leaves = depth > 0 && !hidden && !enters && PLAIN_EXIT.test(command.trim()),
): Route {
  return { depth, leaves, depthAfter: enters ? nesting.depthAfterEntering(depth) : depth - Number(leaves) };
}
