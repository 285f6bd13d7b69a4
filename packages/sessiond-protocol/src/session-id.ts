import { TerminalError } from '@termyard/core';

export const MAX_SESSION_ID_CHARACTERS = 256;

export interface SessionId {
  /** `workspaceId::terminalId` */
  id: string;
  workspaceId: string;
  terminalId: string;
}

/** Splits an id at its first `::`. A bare name is in the workspace `default`. Throws for an id that cannot be used. */
export function parseSessionId(text: string): SessionId {
  const refuse = (reason: string): TerminalError =>
    new TerminalError(`A session id ${reason}.`, { code: 'TERMINAL_INVALID_ARGUMENT' });
  if (typeof text !== 'string') throw refuse(`must be a string, not ${typeof text}`);

  const at = text.indexOf('::');
  const workspaceId = at < 0 ? 'default' : text.slice(0, at);
  const terminalId = at < 0 ? text : text.slice(at + 2);
  const id = `${workspaceId}::${terminalId}`;
  if (id.length > MAX_SESSION_ID_CHARACTERS) {
    throw new TerminalError(
      `A session id may have ${MAX_SESSION_ID_CHARACTERS} characters with its workspace, and this one has ${id.length}.`,
      { code: 'TERMINAL_LIMIT' },
    );
  }
  if (/[\p{Cc}\p{Cs}]/u.test(id)) throw refuse('cannot hold control characters');
  if (!workspaceId || !terminalId) throw refuse(`is a name or workspace::name, not "${text}"`);
  return { id, workspaceId, terminalId };
}
