import { TerminalError } from '@termyard/core';
import type { Holder, SessiondClient, SessionInfo } from '@termyard/sessiond-client';

/** Who else has the terminal. An agent whose connection is lost, such as this server before a restart, does not count. */
export function rival(client: SessiondClient, { holder }: SessionInfo): Holder | undefined {
  return holder && holder.id !== client.id && (holder.connected || holder.kind === 'person')
    ? holder
    : undefined;
}

export function heldNote({ kind, name }: Holder): string {
  return kind === 'person'
    ? `A person (${name}) has taken over this terminal. Call terminal_wait, which returns when they hand it back.`
    : `Another agent (${name}) holds this terminal. You can read it; to run commands, name another terminal.`;
}

export function checkNotHeld(client: SessiondClient, session: SessionInfo): void {
  const holder = rival(client, session);
  if (holder)
    throw new TerminalError(heldNote(holder), {
      code: 'TERMINAL_LEASE_HELD',
      details: { heldBy: holder.name },
    });
}

/** Makes this server the holder, unless someone else is. */
export async function hold(client: SessiondClient, session: SessionInfo): Promise<void> {
  checkNotHeld(client, session);
  if (!session.holder) await client.acquire(session.id);
  else if (session.holder.id !== client.id) await client.take(session.id);
}

/** Aborts `handedBack` when a person who has the terminal, or who takes it later, lets go, or when it ends under them. */
export function watchHandBack(
  client: SessiondClient,
  id: string,
  handedBack: AbortController,
): { update: (session: SessionInfo) => void; stop: () => void } {
  let taken = false;
  const see = (isTaken: boolean): void => {
    if (taken && !isTaken) handedBack.abort();
    taken = isTaken;
  };
  const update = (session: SessionInfo): void => {
    if (session.id === id) see(session.state !== 'exited' && rival(client, session)?.kind === 'person');
  };
  const subscriptions = [
    client.on('session', update),
    client.on('removed', (removed) => removed === id && see(false)),
  ];
  return { update, stop: () => subscriptions.forEach((unsubscribe) => unsubscribe()) };
}
