import { invalidArgument } from '@termyard/core/adapter';
import { freeName, MAX_SESSION_ID_CHARACTERS, parseSessionId, type Guest } from '@termyard/sessiond-protocol';
import type { Peer, Stream } from '../clients/peer.js';
import type { Session } from '../sessions/session.js';
import { GUEST_PROGRAM } from '../terminal/guest-host.js';
import type { GuestOwner, Guests } from '../terminal/guests.js';
import type { Caller, Handlers } from './handler.js';

/** One guest's stream: its output comes in data frames, and keys go back in them. */
class Visit implements Stream, GuestOwner {
  /** Where in the guest's output the next frame begins. */
  offset = 0;
  readonly #peer: Peer;
  readonly #streamId: number;
  readonly #session: Session;
  readonly #guests: Guests;

  constructor(peer: Peer, streamId: number, session: Session, guests: Guests) {
    this.#peer = peer;
    this.#streamId = streamId;
    this.#session = session;
    this.#guests = guests;
    peer.streams.set(streamId, this);
  }

  /** A client's data frame. */
  type(bytes: Uint8Array): void {
    if (this.#guests.isOwner(this)) this.#guests.show(this.offset, bytes);
    this.offset += bytes.length;
  }

  press(bytes: Uint8Array): void {
    this.#peer.send({ type: 'data', streamId: this.#streamId, bytes });
  }

  changed(): void {
    const { size } = this.#session.terminal.screen;
    this.#peer.notify('guest.changed', { streamId: this.#streamId, ...size, paused: this.#guests.isPaused });
  }

  stop(): void {
    this.#peer.notify('guest.stop', { streamId: this.#streamId });
  }

  acknowledge(): void {
    // Nothing that a guest is sent needs it.
  }

  close(exitCode: number | null = null): void {
    this.#peer.streams.delete(this.#streamId);
    if (this.#guests.isOwner(this)) this.#guests.end(exitCode);
  }
}

/** The first session of that name that is free for a guest, or else a new one. So no two guests ever share a keyboard. */
function placeFor({ sessionId, cwd, size }: Guest, { daemon }: Caller): Session {
  const isTaken = (id: string): boolean => {
    const session = daemon.sessions.findLive(id);
    return session ? !session.guests?.isFree : daemon.storage.isSaved(id);
  };
  const id = freeName(parseSessionId(sessionId).id, isTaken, { maxLength: MAX_SESSION_ID_CHARACTERS });
  const session = daemon.sessions.findLive(id);
  if (session) return session;
  daemon.refreshConfig();
  return daemon.sessions.start({
    name: parseSessionId(id),
    options: { program: GUEST_PROGRAM, mode: 'agent', temporary: true, size },
    origin: { env: {}, cwd },
    forGuests: true,
  });
}

function visitOf(peer: Peer, streamId: number): Visit | undefined {
  const stream = peer.streams.get(streamId);
  return stream instanceof Visit ? stream : undefined;
}

export const guestRequests: Handlers<'guest.begin' | 'guest.seek' | 'guest.end'> = {
  'guest.begin'({ streamId, ...claimed }, caller) {
    const { daemon, peer, client } = caller;
    peer.checkNewStream(streamId);
    // Behind a relay, the pid and the path are another machine's.
    const guest = peer.relayOrigin ? { ...claimed, terminal: undefined } : claimed;
    const earlier = daemon.sessions.all().find(({ guests }) => guests?.runId === guest.runId);
    const session = earlier ?? placeFor(guest, caller);
    const { guests } = session;
    if (!guests || (earlier && !guests.isRunning)) throw invalidArgument(`The run ${guest.runId} has ended.`);
    if (!earlier) guests.begin(guest, client.name, () => session.listed || daemon.sessions.publish(session));
    guests.connect(new Visit(peer, streamId, session, guests), guest);
    return { sessionId: session.id, ...session.terminal.screen.size, paused: guests.isPaused };
  },

  'guest.seek'({ streamId, offset }, { peer }) {
    const visit = visitOf(peer, streamId);
    if (visit) visit.offset = offset;
  },

  'guest.end'({ streamId, exitCode }, { peer }) {
    visitOf(peer, streamId)?.close(exitCode);
  },
};
