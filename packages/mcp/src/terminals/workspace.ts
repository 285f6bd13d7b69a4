import { createHash, randomBytes } from 'node:crypto';
import { DaemonLink, parseSessionId, type Dial, type SessionInfo } from '@termyard/sessiond-client';
import { projectWorkspaceFor, unlessLinkIsSilent } from '@termyard/sessiond-client/internal';
import { AgentTerminal } from './agent-terminal.js';
import type { Project } from './project.js';
import type { ShellChoice } from './shell.js';

/** One server's terminals in the daemon. */
export class Workspace {
  readonly project: Project;
  readonly shell: ShellChoice;
  /** Random, so that no two servers share it. */
  readonly #defaultName = `agent-${randomBytes(3).toString('hex')}`;
  readonly #link: DaemonLink;
  readonly #terminals = new Map<string, AgentTerminal>();

  constructor(project: Project, shell: ShellChoice, dial: Dial) {
    this.shell = shell;
    this.project = project;
    // It subscribes to every session, so a hand-back is heard also in a terminal that this server did not make.
    this.#link = new DaemonLink(dial);
    this.#link.on('change', (id) => this.#link.sessions.has(id) || this.#terminals.delete(id));
  }

  get #id(): string {
    const { directory } = this.project;
    return projectWorkspaceFor(directory, createHash('sha256').update(directory).digest('hex'));
  }

  get #defaultId(): string {
    return `${this.#id}::${this.#defaultName}`;
  }

  get closed(): boolean {
    return this.#link.status === 'closed';
  }

  /** `name` is a name in this workspace, or a whole id. Without one, it is this server's default terminal. */
  async terminal(name: string | undefined): Promise<AgentTerminal> {
    const { id } = parseSessionId(
      !name ? this.#defaultId : name.includes('::') ? name : `${this.#id}::${name}`,
    );
    const client = await this.#link.connect();
    const terminal =
      this.#terminals.get(id) ?? new AgentTerminal(client, id, id === this.#defaultId, this.shell.program);
    this.#terminals.set(id, terminal);
    return terminal;
  }

  async list(): Promise<{ session: SessionInfo; terminal: AgentTerminal }[]> {
    const client = await this.#link.connect();
    const sessions = (await client.list()).filter(({ workspaceId }) => workspaceId === this.#id);
    return Promise.all(
      sessions.map(async (session) => ({ session, terminal: await this.terminal(session.id) })),
    );
  }

  /** Fails a call that has had its time, if the daemon has fallen silent. */
  within<Value>(limitMs: number, call: Promise<Value>): Promise<Value> {
    return unlessLinkIsSilent(this.#link, limitMs, call);
  }

  /** Gives up the leases. The daemon stops the default terminal once nothing runs in it. */
  close(): Promise<void> {
    return this.#link.close();
  }
}
