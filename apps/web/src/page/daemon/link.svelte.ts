import {
  DaemonLink,
  type DaemonConfig,
  type SessiondClient,
  type SessionInfo,
} from '@termyard/sessiond-client';
import { Listeners } from '@termyard/core/adapter';
import { messageOf } from '@termyard/core/internal';
import * as v from 'valibot';
import type { Admission } from '../../contract.js';
import { isFar, ofMachine, shownMachine } from '../machines/shown.js';
import { load, save } from '../state/storage.js';
import { report } from '../state/toast.svelte.js';
import { requestAccess, type Refusal } from './access.js';
import { dial } from './dial.js';

const ACCESS_TIMEOUT_MS = 10_000;

/** Runs on each connection before the page uses it. */
type Prepare = (client: SessiondClient) => Promise<void>;

/** The page's `DaemonLink`, as state that Svelte follows. */
class PageLink {
  status = $state<'connecting' | 'online' | 'offline' | 'refused'>('connecting');
  /** Why the status is `refused`. */
  refusal = $state<Refusal>();
  /** While offline: whether the broker answers, which leaves the daemon to blame. Undefined until it has been asked. */
  reachesBroker = $state<boolean>();
  /** The daemon has said that it is shutting down. It stays true until the page is online again. */
  wasShutDown = $state(false);
  /** While offline: why the last attempt failed. */
  problem = $state<string>();
  /** The user's home directory on the machine that is shown. */
  home = $state<string>();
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

  /** Emitted at every change of `sessions`, with the list as it was. An effect would miss those that come together. */
  readonly changed = new Listeners<SessionInfo[]>();

  #link: DaemonLink | undefined;
  #attempt = new AbortController();

  find(id: string | undefined): SessionInfo | undefined {
    return this.sessions.find((session) => session.id === id);
  }

  start(prepare: Prepare): void {
    // A reloaded page is the same client, and keeps its leases. The id is stored only between two loads, because a
    // duplicated tab gets a copy of the storage and must be another client.
    const id = load('sessionStorage', ofMachine('client'), v.string());
    save('sessionStorage', ofMachine('client'), null);
    const link = new DaemonLink((dialled) => this.#dial(dialled.id, prepare), {
      id,
      resumeWithinMs: Infinity,
    });
    addEventListener('pagehide', () => save('sessionStorage', ofMachine('client'), link.id ?? null));

    link.on('change', () => link.status === 'online' && this.#copySessions(link));
    link.on('status', (status) => {
      if (status === 'online') return void link.connect().then((client) => this.#goOnline(link, client));
      this.client = undefined;
      this.status = 'offline';
      if (status === 'resuming') return;
      this.lastingClient = undefined;
      this.wasShutDown = true;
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
    Object.assign(this, { client, lastingClient: client, status: 'online' });
    Object.assign(this, { reachesBroker: undefined, problem: undefined, wasShutDown: false });
    this.#copySessions(link);
  }

  #copySessions({ id, sessions }: DaemonLink): void {
    const before = this.sessions;
    this.clientId = id;
    this.sessions = [...sessions.values()].sort(
      (a, b) => a.createdAt - b.createdAt || a.id.localeCompare(b.id),
    );
    this.changed.emit(before);
  }

  async #dial(id: string | undefined, prepare: Prepare): Promise<SessiondClient> {
    this.#attempt.abort();
    const { signal } = (this.#attempt = new AbortController());
    try {
      const client = await dial(shownMachine, await this.#admit(signal), { id, signal });
      this.home = isFar ? (await client.info()).home : this.admission?.home;
      client.on('warning', report);
      [this.config] = await Promise.all([client.config(), prepare(client)]);
      return client;
    } catch (error) {
      this.problem = messageOf(error);
      if (this.status !== 'refused') this.status = 'offline';
      throw error;
    }
  }

  /** Gives the token to connect with. */
  async #admit(signal: AbortSignal): Promise<string> {
    const limit = AbortSignal.any([signal, AbortSignal.timeout(ACCESS_TIMEOUT_MS)]);
    const admission = await requestAccess(limit).catch((error: unknown) => {
      if (!signal.aborted) this.reachesBroker = false;
      throw error;
    });
    this.reachesBroker = true;
    if (typeof admission === 'string') {
      [this.status, this.refusal] = ['refused', admission];
      // Asking again is of no use until `reconnect` brings another token.
      if (!signal.aborted) await new Promise((resolve) => signal.addEventListener('abort', resolve));
      throw new Error('The token was refused.');
    }
    this.admission = admission;
    if (isFar && !admission.hosts.includes(shownMachine))
      throw new Error('It is not among the hosts in config.yaml.');
    if (isFar || admission.problem === undefined) return admission.token;
    this.status = 'offline';
    throw new Error(admission.problem);
  }
}

export const link = new PageLink();
