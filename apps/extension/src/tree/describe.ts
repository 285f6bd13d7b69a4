import type { SessionInfo } from '@termyard/sessiond-client';
import type { Control } from '../window-link.js';

/** The command or program that is running, on one line; empty at the prompt. */
export function activityOf({ command, foreground }: SessionInfo): string {
  return (command?.text ?? foreground ?? '').replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

export function describeExit({ exitCode, signal }: Pick<SessionInfo, 'exitCode' | 'signal'>): string {
  if (signal !== null) return `ended by ${signal}`;
  return exitCode === null ? 'ended' : `exited with code ${exitCode}`;
}

/** The holder comes before the command, which a narrow side bar cuts off. */
export function describeSession(session: SessionInfo, control: Control): string {
  if (session.state === 'exited') return describeExit(session);
  const holder = control === 'mine' ? 'you have control' : session.holder && `held by ${session.holder.name}`;
  return [session.state.replaceAll('-', ' '), holder, activityOf(session)].filter(Boolean).join(' · ');
}
