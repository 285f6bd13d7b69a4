import { createHash, randomBytes } from 'node:crypto';
import path from 'node:path';
import { TerminalError } from '@termyard/core';
import { parseSessionId, type SessiondClient, type SessionInfo } from '@termyard/sessiond-client';
import { AgentTerminal } from './agent-terminal.js';

const MAX_FOLDER_CHARACTERS = 40;

interface Link {
  client: SessiondClient;
  terminals: Map<string, AgentTerminal>;
}

/** One server's terminals in the daemon. */
export class Workspace {
  readonly #id: string;
  /** Random, so that no two servers share it. */
  readonly #defaultId: string;
  readonly #connect: () => Promise<SessiondClient>;
  #link: Promise<Link> | undefined;
  #closed = false;

  constructor(directory: string, connect: () => Promise<SessiondClient>) {
    // The name is for people. The hash tells apart two projects in folders of the same name.
    const name = path
      .basename(directory)
      .slice(0, MAX_FOLDER_CHARACTERS)
      .replace(/[^\p{L}\p{N}._]+/gu, '-')
      .replace(/^-|-$/g, '');
    this.#id = `${name || 'root'}-${createHash('sha256').update(directory).digest('hex').slice(0, 6)}`;
    this.#defaultId = `${this.#id}::agent-${randomBytes(3).toString('hex')}`;
    this.#connect = connect;
  }

  get closed(): boolean {
    return this.#closed;
  }

  /** `name` is a name in this workspace, or a whole id. Without one, it is this server's default terminal. */
  async terminal(name: string | undefined): Promise<AgentTerminal> {
    const { id } = parseSessionId(
      !name ? this.#defaultId : name.includes('::') ? name : `${this.#id}::${name}`,
    );
    const { client, terminals } = await this.#reach();
    const terminal = terminals.get(id) ?? new AgentTerminal(client, id, id === this.#defaultId);
    terminals.set(id, terminal);
    return terminal;
  }

  async list(): Promise<{ session: SessionInfo; terminal: AgentTerminal }[]> {
    const { client } = await this.#reach();
    const sessions = (await client.list()).filter(({ workspaceId }) => workspaceId === this.#id);
    return Promise.all(
      sessions.map(async (session) => ({ session, terminal: await this.terminal(session.id) })),
    );
  }

  /** Gives up the leases. The daemon stops the default terminal once nothing runs in it. */
  async close(): Promise<void> {
    this.#closed = true;
    await (await this.#link?.catch(() => undefined))?.client.close();
  }

  #reach(): Promise<Link> {
    if (this.#closed) throw new TerminalError('The server is closing.', { code: 'TERMINAL_CLOSED' });
    return (this.#link = this.#renew(this.#link));
  }

  async #renew(last: Promise<Link> | undefined): Promise<Link> {
    const link = await last?.catch(() => undefined);
    if (link?.client.connected) return link;
    const client = await this.#connect();
    const terminals = new Map<string, AgentTerminal>();
    client.on('removed', (id) => terminals.delete(id));
    // Events tell of a hand-back, also in a terminal that this server did not make.
    await client.subscribe();
    return { client, terminals };
  }
}
