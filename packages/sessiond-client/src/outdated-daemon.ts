import { TerminalError } from '@termyard/core';

/** The running daemon is older than this client, and lacks what was asked for. Its code is `TERMINAL_UNSUPPORTED`. */
export class OutdatedDaemonError extends TerminalError {
  override name = 'OutdatedDaemonError';
  /** The method or feature that is missing. */
  readonly capability: string;

  constructor(capability: string, details: Record<string, unknown> = {}) {
    super(
      `This needs a newer daemon: the one that is running has no "${capability}". ` +
        'To restart it, run "termyard daemon stop" once its sessions can end; the next use starts the new one.',
      { code: 'TERMINAL_UNSUPPORTED', details: { ...details, capability } },
    );
    this.capability = capability;
  }
}
