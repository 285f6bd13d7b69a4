import type { Terminal } from '@termyard/core';

/** A terminal whose `isAlive` throws counts as dead. */
export function isAlive(terminal: Terminal): boolean {
  try {
    return terminal.isAlive();
  } catch {
    return false;
  }
}
