import type {
  Attention,
  AttentionReason,
  HistoryEntry,
  SavedSessionInfo,
  SessionInfo,
} from '@termyard/sessiond-client';
import { oneLine } from '../plain-text.js';
import type { Control } from '../window-link.js';

type Named = Pick<SessionInfo, 'id' | 'terminalId' | 'label'>;

/** Each follows a session's name. */
const REASONS: Partial<Record<AttentionReason, string>> = {
  question: 'asks',
  secret: 'asks for a secret',
  approval: 'wants approval',
  notice: 'calls',
};

/** The shortest name that tells a session from the others. */
export function nameOf({ id, terminalId, label }: Named, all: Iterable<Named>): string {
  const hasNamesake = [...all].some((other) => other.terminalId === terminalId && other.id !== id);
  return label ?? (hasNamesake ? id : terminalId);
}

/** The command or program that is running, on one line; empty at the prompt. */
export function activityOf({ command, foreground }: SessionInfo): string {
  return oneLine(command?.text ?? foreground ?? '');
}

export function describeExit({ exitCode, signal }: Pick<SessionInfo, 'exitCode' | 'signal'>): string {
  if (signal !== null) return `ended by ${signal}`;
  return exitCode === null ? 'ended' : `exited with code ${exitCode}`;
}

export function describeResult({ status, exitCode }: Pick<HistoryEntry, 'status' | 'exitCode'>): string {
  return status === 'exited' && exitCode !== null ? `exit code ${exitCode}` : status.replace('-', ' ');
}

export function describeAttention({ reason, text }: Attention): string {
  return (REASONS[reason] ?? reason) + (text && `: ${text}`);
}

/** What matters most comes first, since a narrow side bar cuts off the rest. */
export function describeSession(session: SessionInfo, control: Control): string {
  if (session.state === 'exited') {
    const { ending } = session;
    return ending ? ending.how + (ending.text && `: ${ending.text}`) : describeExit(session);
  }
  const state = session.attention ? describeAttention(session.attention) : session.state.replaceAll('-', ' ');
  const holder = control === 'mine' ? 'you have control' : session.holder && `held by ${session.holder.name}`;
  return [state, holder, activityOf(session)].filter(Boolean).join(' · ');
}

export function describeSaved({ running, lastCommand }: SavedSessionInfo): string {
  const detail = running === null ? lastCommand : `was running ${running}`;
  return detail ? `saved · ${oneLine(detail)}` : 'saved';
}
