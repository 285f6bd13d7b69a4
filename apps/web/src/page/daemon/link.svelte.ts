import {
  DaemonLink,
  type DaemonConfig,
  type SessiondClient,
  type SessionInfo,
} from '@termyard/sessiond-client';
import * as v from 'valibot';
import type { Admission } from '../../contract.js';
import { load, save } from '../state/storage.js';
import { report } from '../state/toast.svelte.js';
import { requestAccess } from './access.js';
import { dial } from './dial.js';

const ACCESS_TIMEOUT_MS = 10_000;

/** Runs on each connection before the page uses it. */
type Prepare = (client: SessiondClient) => Promise<void>;

/** The page's `DaemonLink`, as state that Svelte follows. */
class PageLink {
  status = $state<'connecting' | 'online' | 'offline' | 'refused'>('connecting');
  /** Set while online. */
  client = $state.raw<SessiondClient>();
  /** The same client, but also while the link is resuming, so that attachments carry on. */
  lastingClient = $state.raw<SessiondClient>();
  admission = $state.raw<Admission>();
  config = $state.raw<DaemonConfig>();
  /** Oldest first. They stay as they were while the page is offline. */
  sessions = $state.raw<SessionInfo[]>([]);
  clientId = $state<string>();
  readonly mayControl = $derived(this.admission?.role === 'control');

  #link: DaemonLink | undefined;
  #attempt = new AbortController();

  find(id: string | undefined): SessionInfo | undefined {
    return this.sessions.find((session) => session.id === id);
  }

  start(prepare: Prepare): void {
    // A reloaded page is the same client, and keeps its leases. The id is stored only between two loads, because a
    // duplicated tab gets a copy of the storage and must be another client.
    const id = load('sessionStorage', 'client', v.string());
    save('sessionStorage', 'client', null);
    const link = new DaemonLink((dialled) => this.#dial(dialled.id, prepare), {
      id,
      resumeWithinMs: Infinity,
    });
    addEventListener('pagehide', () => save('sessionStorage', 'client', link.id ?? null));

    link.on('change', () => link.status === 'online' && this.#copySessions(link));
    link.on('status', (status) => {
      if (status === 'online') return void link.connect().then((client) => this.#goOnline(link, client));
      this.client = undefined;
      this.status = 'offline';
      if (status !== 'resuming') this.lastingClient = undefined;
    });
    this.#link = link;
    link.watch();
  }

  /** Starts over at once, for instance with another token. */
  reconnect(): void {
    this.#attempt.abort();
    this.#link?.watch();
  }

  #goOnline(link: DaemonLink, client: SessiondClient): void {
    this.#copySessions(link);
    Object.assign(this, { client, lastingClient: client, clientId: client.id, status: 'online' });
  }

  #copySessions({ sessions }: DaemonLink): void {
    this.sessions = [...sessions.values()].sort(
      (a, b) => a.createdAt - b.createdAt || a.id.localeCompare(b.id),
    );
  }

  async #dial(id: string | undefined, prepare: Prepare): Promise<SessiondClient> {
    this.#attempt.abort();
    const { signal } = (this.#attempt = new AbortController());
    try {
      const client = await dial(await this.#admit(signal), id, signal);
      client.on('warning', report);
      [this.config] = await Promise.all([client.config(), prepare(client)]);
      return client;
    } catch (error) {
      if (this.status !== 'refused') this.status = 'offline';
      throw error;
    }
  }

  /** Gives the token to connect with. */
  async #admit(signal: AbortSignal): Promise<string> {
    const admission = await requestAccess(AbortSignal.any([signal, AbortSignal.timeout(ACCESS_TIMEOUT_MS)]));
    if (!admission) {
      this.status = 'refused';
      // Asking again is of no use until `reconnect` brings another token.
      if (!signal.aborted) await new Promise((resolve) => signal.addEventListener('abort', resolve));
      throw new Error('The token was refused.');
    }
    this.admission = admission;
    if (admission.problem === undefined) return admission.token;
    this.status = 'offline';
    throw new Error(admission.problem);
  }
}

export const link = new PageLink();
