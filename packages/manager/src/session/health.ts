import { type Terminal, TerminalCommandError, TerminalError } from '@termyard/core';
import { isAlive } from '@termyard/pool/internal';
import type { CancellableCommands } from './cancellable-commands.js';

const IDLE_AFTER_MS = 5 * 60_000;
const PROBE_TIMEOUT_MS = 5000;
const PROBE_ANSWER = 'HEALTH_CHECK_OK';

/** Whether a session's shell lives and, when it has long been idle, still answers. */
export class SessionHealth {
  readonly #terminal: Terminal;
  readonly #commands: CancellableCommands;
  #lastActivity = Date.now();
  #lastProbe = 0;
  #probeFailed = false;

  constructor(terminal: Terminal, commands: CancellableCommands) {
    this.#terminal = terminal;
    this.#commands = commands;
  }

  get lastActivity(): Date {
    return new Date(this.#lastActivity);
  }

  get idle(): boolean {
    return Date.now() - this.#lastActivity >= IDLE_AFTER_MS && !this.#commands.busy;
  }

  get healthy(): boolean {
    return !this.#probeFailed && isAlive(this.#terminal);
  }

  readonly touch = (): void => {
    this.#lastActivity = Date.now();
  };

  probeIfDue(): void {
    if (!this.healthy || !this.idle || Date.now() - this.#lastProbe < IDLE_AFTER_MS) return;
    if (this.#terminal.isBusy?.()) return;
    this.#lastProbe = Date.now();
    this.#commands.execute(`echo "${PROBE_ANSWER}"`, { timeoutMs: PROBE_TIMEOUT_MS, hidden: true }).then(
      (output) => {
        this.#probeFailed = typeof output !== 'string' || !output.includes(PROBE_ANSWER);
      },
      (error: unknown) => {
        this.#probeFailed = !isInconclusive(error);
      },
    );
  }
}

/**
 * Whether a failed probe says nothing of the shell's health: a person was using the terminal, or the session's end
 * cancelled the probe.
 */
function isInconclusive(error: unknown): boolean {
  if (error instanceof TerminalCommandError) return error.result.status === 'cancelled';
  return error instanceof TerminalError && ['TERMINAL_BUSY', 'TERMINAL_LEASE_HELD'].includes(error.code);
}
