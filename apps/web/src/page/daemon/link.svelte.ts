import type { DaemonConfig, SessiondClient, SessionInfo } from '@termyard/sessiond-client';
import type { Admission } from '../../contract.js';
import { report } from '../state/toast.svelte.js';
import { requestAccess } from './access.js';
import { dial } from './dial.js';

const FIRST_RETRY_MS = 200;
const SLOWEST_RETRY_MS = 2000;
const ACCESS_TIMEOUT_MS = 10_000;

/** Runs on each connection before the page uses it. `startedAt` tells one daemon from the next. */
type Resume = (client: SessiondClient, startedAt: number, listed: () => SessionInfo[]) => Promise<void>;

/** The page's connection to the daemon, which mends itself, and what it last heard. */
class Link {
  status = $state<'connecting' | 'online' | 'offline' | 'refused'>('connecting');
  /** Set while online. */
  client = $state.raw<SessiondClient>();
  admission = $state.raw<Admission>();
  config = $state.raw<DaemonConfig>();
  /** Oldest first. They stay as they were while the page is offline. */
  sessions = $state.raw<SessionInfo[]>([]);
  /** The id of this page's client, which outlasts a connection. */
  clientId = $state<string>();
  readonly mayControl = $derived(this.admission?.role === 'control');

  #attempt = new AbortController();
  #wake = (): void => undefined;

  find(id: string | undefined): SessionInfo | undefined {
    return this.sessions.find((session) => session.id === id);
  }

  async run(resume: Resume): Promise<never> {
    for (let delay = FIRST_RETRY_MS; ; delay = Math.min(delay * 2, SLOWEST_RETRY_MS)) {
      this.#attempt = new AbortController();
      const admitted = await this.#connect(resume, this.#attempt.signal).catch(() => true);
      this.#attempt.abort();
      if (this.client) delay = FIRST_RETRY_MS;
      this.client = undefined;
      this.status = admitted ? 'offline' : 'refused';
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        if (admitted) setTimeout(resolve, delay);
      });
    }
  }

  /** Starts over at once, for instance with another token. */
  reconnect(): void {
    this.#attempt.abort();
    this.#wake();
  }

  /** Lasts as long as the connection. False means that the token was refused. */
  async #connect(resume: Resume, signal: AbortSignal): Promise<boolean> {
    const admission = await requestAccess(AbortSignal.any([signal, AbortSignal.timeout(ACCESS_TIMEOUT_MS)]));
    if (!admission) return false;
    this.admission = admission;
    if (admission.problem) return true;

    const client = await dial(admission.token, signal);
    let sessions: SessionInfo[] = [];
    const replace = (id: string, ...next: SessionInfo[]): void => {
      sessions = [...sessions.filter((other) => other.id !== id), ...next];
      sessions.sort((a, b) => a.createdAt - b.createdAt || a.id.localeCompare(b.id));
      if (this.client === client) this.sessions = sessions;
    };
    client.on('session', (session) => replace(session.id, session));
    client.on('removed', (id) => replace(id));
    client.on('warning', report);

    const [config, { startedAt }] = await Promise.all([client.config(), client.info(), client.subscribe()]);
    await resume(client, startedAt, () => sessions);
    Object.assign(this, { client, clientId: client.id, config, sessions, status: 'online' });
    await client.closed;
    return true;
  }
}

export const link = new Link();
