import type { Attention, SessionInfo } from '@termyard/sessiond-client';
import { link } from '../daemon/link.svelte.js';

export function describeState(session: SessionInfo): string {
  const { state, command, foreground, exitCode, signal, lastExitCode, ending } = session;
  const what = command?.text ?? foreground;
  switch (state) {
    case 'running':
      return what ? `Running ${what}` : 'Running';
    case 'waiting-for-input':
      return what ? `Waiting for input · ${what}` : 'Waiting for input';
    case 'exited':
      if (ending?.how === 'stopped') return `Closed by ${describeClient(ending.by)}`;
      if (ending) return ending.how === 'failed' ? `Failed · ${ending.text}` : 'Finished';
      if (signal) return `Exited on ${signal}`;
      return exitCode === null ? 'Ended' : `Exited with code ${exitCode}`;
    case 'idle':
      return lastExitCode ? `Idle · last exit code ${lastExitCode}` : 'Idle';
  }
}

const REASONS: Partial<Record<string, string>> = {
  question: 'Asks',
  secret: 'Asks for a password',
  approval: 'Needs approval',
  failed: 'Failed',
  finished: 'Finished',
};

export function describeAttention({ reason, text }: Attention): string {
  const label = REASONS[reason] ?? 'Notice';
  return text ? `${label} · ${text}` : label;
}

/** Whether its attention ends when a person looks, and needs no answer. */
export function hasNews({ attention }: SessionInfo): boolean {
  return !!attention && !['question', 'secret', 'approval'].includes(attention.reason);
}

export type Mood = 'idle' | 'running' | 'asking' | 'news' | 'failed' | 'finished' | 'ended';

/** What its colour and its mark say. */
export function moodOf(session: SessionInfo): Mood {
  const { attention, state, ending, exitCode, signal } = session;
  if (attention?.reason === 'failed') return 'failed';
  if (attention) return hasNews(session) ? 'news' : 'asking';
  if (state !== 'exited') return state === 'idle' ? 'idle' : 'running';
  if (ending) return ending.how === 'stopped' ? 'ended' : ending.how;
  if (exitCode === null && !signal) return 'ended';
  return exitCode === 0 ? 'finished' : 'failed';
}

/** For another client than this tab. */
export function describeClient(name: string): string {
  return /^browser\b/.test(name) ? `another ${name}` : name;
}

/** Its name with its workspace, for where nothing else tells one `shell-1` from another. */
export function fullNameOf(session: SessionInfo): string {
  return session.workspaceId === 'default' ? nameOf(session) : `${session.workspaceId}/${nameOf(session)}`;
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
  const home = link.home;
  return home && `${path}/`.startsWith(`${home}/`) ? `~${path.slice(home.length)}` : path;
}

/** Puts the way to a far shell before what is said of its session. */
export function withWhere({ where }: SessionInfo, text: string): string {
  return where === undefined ? text : `${where} · ${text}`;
}
