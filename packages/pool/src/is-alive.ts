import type { Terminal } from '@termyard/core';

/** A terminal that cannot tell is dead. */
export function isAlive(terminal: Terminal): boolean {
  try {
    return terminal.isAlive();
  } catch {
    return false;
  }
}
