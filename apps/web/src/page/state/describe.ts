import type { SessionInfo } from '@termyard/sessiond-client';
import { link } from '../daemon/link.svelte.js';

export function describeState(session: SessionInfo): string {
  const { state, command, foreground, exitCode, signal, lastExitCode } = session;
  const what = command?.text ?? foreground;
  switch (state) {
    case 'running':
      return what ? `Running ${what}` : 'Running';
    case 'waiting-for-input':
      return what ? `Waiting for input · ${what}` : 'Waiting for input';
    case 'exited':
      if (signal) return `Exited on ${signal}`;
      return exitCode === null ? 'Exited' : `Exited with code ${exitCode}`;
    case 'idle':
      return lastExitCode ? `Idle · last exit code ${lastExitCode}` : 'Idle';
  }
}

export function nameOf({ label, terminalId }: SessionInfo): string {
  return label ?? terminalId;
}

export function heldByMe({ holder }: SessionInfo): boolean {
  return holder !== null && holder.id === link.clientId;
}

export function heldByOther(session: SessionInfo): boolean {
  return session.holder !== null && !heldByMe(session);
}

export function shortenPath(path: string): string {
  const home = link.admission?.home;
  return home && `${path}/`.startsWith(`${home}/`) ? `~${path.slice(home.length)}` : path;
}
