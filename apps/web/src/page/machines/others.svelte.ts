import { Listeners } from '@termyard/core/adapter';
import { messageOf } from '@termyard/core/internal';
import { byAttention, DaemonLink, type SessionInfo } from '@termyard/sessiond-client';
import * as v from 'valibot';
import { dial } from '../daemon/dial.js';
import { link } from '../daemon/link.svelte.js';
import { load, save } from '../state/storage.js';
import { LOCAL, shownMachine } from './shown.js';

export interface PlacedSession {
  machine: string;
  session: SessionInfo;
}

/** A machine that is listed and not shown. Its link only follows the sessions, and keeps trying while it is down. */
class OtherMachine {
  status = $state<'connecting' | 'up' | 'down'>('connecting');
  problem = $state('');
  /** Oldest first. There are none while it is down, since nothing is known of them. */
  sessions = $state.raw<SessionInfo[]>([]);
  readonly name: string;
  readonly #link = new DaemonLink(() => this.#dial(), { mayResume: () => false });

  constructor(name: string, onChange: () => void) {
    this.name = name;
    const copy = (): void => {
      const isUp = this.#link.status === 'online';
      this.sessions = isUp ? [...this.#link.sessions.values()].sort((a, b) => a.createdAt - b.createdAt) : [];
      onChange();
    };
    this.#link.on('change', copy);
    this.#link.on('status', (status) => {
      [this.status, this.problem] = status === 'online' ? ['up', ''] : ['down', 'The connection was lost.'];
      copy();
    });
    this.#link.watch();
  }

  close(): void {
    void this.#link.close();
  }

  async #dial(): ReturnType<typeof dial> {
    try {
      return await dial(this.name, link.admission?.token ?? '');
    } catch (error) {
      [this.status, this.problem] = ['down', messageOf(error)];
      throw error;
    }
  }
}

/** Every machine but the one that is shown. */
class Others {
  machines = $state.raw<OtherMachine[]>([]);
  readonly changed = new Listeners<void>();
  /** Their sessions that need someone, the most pressing first. */
  readonly needy: PlacedSession[] = $derived(
    this.machines
      .flatMap(({ name, sessions }) => sessions.map((session) => ({ machine: name, session })))
      .filter(({ session }) => session.attention)
      .sort((a, b) => byAttention(a.session, b.session)),
  );

  /** Call with the broker's hosts, whenever they may have changed. Without any, the page has not been let in. */
  follow(hosts: string[] | undefined): void {
    const names = (hosts ? [LOCAL, ...hosts] : []).filter((name) => name !== shownMachine);
    for (const machine of this.machines) if (!names.includes(machine.name)) machine.close();
    this.machines = names.map(
      (name) =>
        this.machines.find((known) => known.name === name) ??
        new OtherMachine(name, () => this.changed.emit()),
    );
  }
}

export const others = new Others();

export function goTo(machine: string, sessionId?: string): void {
  save('sessionStorage', 'wanted', sessionId ?? null);
  location.assign(machine === LOCAL ? location.pathname : `?machine=${encodeURIComponent(machine)}`);
}

/** The session that `goTo` came here for. It is given once. */
export function takeWanted(): string | undefined {
  const id = load('sessionStorage', 'wanted', v.string());
  save('sessionStorage', 'wanted', null);
  return id;
}
