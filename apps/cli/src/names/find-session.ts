import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { TerminalError } from '@termyard/core';
import { parseSessionId, type SessiondClient } from '@termyard/sessiond-client';
import { MAX_SESSION_ID_CHARACTERS } from '@termyard/sessiond-client/internal';
import { viaOf, withClient } from '../connection.js';

/** Throws `TERMINAL_NOT_FOUND` unless there is something of this session. */
type Probe = (sessionId: string) => Promise<unknown>;

export function isNotFound(error: unknown): error is TerminalError {
  return error instanceof TerminalError && error.code === 'TERMINAL_NOT_FOUND';
}

/** The session that a person means by `typed`. Throws `TERMINAL_NOT_FOUND`, with the names that are near it. */
export async function findSession(
  client: SessiondClient,
  command: CommandUnknownOpts,
  typed: string,
  probe: Probe = (id) => client.get(id),
): Promise<string> {
  const failureOf = (id: string): Promise<TerminalError | undefined> =>
    probe(id).then(
      () => undefined,
      (error: unknown) => (isNotFound(error) ? error : Promise.reject(error as Error)),
    );
  const failure = await failureOf(typed);
  if (!failure) return typed;

  const sessions = await client.list({ exited: true });
  if (sessions.some(({ id }) => id === parseSessionId(typed).id)) throw failure;
  const { otherMeanings, nearIds } = await import('./other-meanings.js');
  for (const ids of typed.includes('::')
    ? []
    : otherMeanings(typed, sessions, viaOf(command) === undefined)) {
    if (ids.length > 1) throw new Error(`"${typed}" could be ${either(ids)}. Give the whole id.`);
    const [id] = ids;
    if (id === undefined || id.length > MAX_SESSION_ID_CHARACTERS) continue;
    if (sessions.some((session) => session.id === id) || !(await failureOf(id))) return id;
  }
  const near = nearIds(typed, sessions);
  if (near.length === 0) throw failure;
  throw new TerminalError(`${failure.message} Did you mean ${either(near)}?`, { code: failure.code });
}

/** Connects, and finds the session. */
export function withSession<Result>(
  command: CommandUnknownOpts,
  typed: string,
  use: (client: SessiondClient, sessionId: string) => Promise<Result>,
): Promise<Result> {
  return withClient(command, async (client) => use(client, await findSession(client, command, typed)));
}

function either(ids: string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(ids);
}
