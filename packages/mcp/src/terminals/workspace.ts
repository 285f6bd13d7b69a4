import { createHash, randomBytes } from 'node:crypto';
import { invalidArgument } from '@termyard/core/adapter';
import { DaemonLink, parseSessionId, type Dial, type SessionInfo } from '@termyard/sessiond-client';
import { projectWorkspaceFor, unlessLinkIsSilent } from '@termyard/sessiond-client/internal';
import { AgentTerminal } from './agent-terminal.js';
import { FarMemory } from './far-memory.js';
import type { Project } from './project.js';
import type { ShellChoice } from './shell.js';

/** One server's terminals in the daemon. */
export class Workspace {
  readonly project: Project;
  readonly shell: ShellChoice;
  /** Random, so that no two servers share it. */
  readonly #defaultName = `agent-${randomBytes(3).toString('hex')}`;
  readonly #link: DaemonLink;
  readonly #far = new FarMemory();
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
    // Terminals that are somewhere else have a workspace of their own, so that no name leads to one on this machine.
    const key = this.shell.in === undefined ? directory : `${directory}\0${this.shell.in}`;
    return projectWorkspaceFor(directory, createHash('sha256').update(key).digest('hex'));
  }

  get #defaultId(): string {
    return `${this.#id}::${this.#defaultName}`;
  }

  get closed(): boolean {
    return this.#link.status === 'closed';
  }

  /** `name` is a name in this workspace, or a whole id. Without one, it is this server's default terminal. */
  async terminal(name: string | undefined): Promise<AgentTerminal> {
    const { id, workspaceId } = parseSessionId(
      !name ? this.#defaultId : name.includes('::') ? name : `${this.#id}::${name}`,
    );
    const client = await this.#link.connect();
    const session = this.#link.sessions.get(id);
    if (this.shell.in !== undefined && (workspaceId !== this.#id || (session && !this.#mayUse(session))))
      throw invalidArgument(
        `This server reaches only its own terminals, in \`${this.shell.in}\`. ${id} is not one.`,
      );
    const terminal =
      this.#terminals.get(id) ?? new AgentTerminal(client, id, id === this.#defaultId, this.shell, this.#far);
    this.#terminals.set(id, terminal);
    return terminal;
  }

  async list(): Promise<{ session: SessionInfo; terminal: AgentTerminal }[]> {
    const client = await this.#link.connect();
    const sessions = (await client.list()).filter(
      (session) => session.workspaceId === this.#id && this.#mayUse(session),
    );
    return Promise.all(
      sessions.map(async (session) => ({ session, terminal: await this.terminal(session.id) })),
    );
  }

  /** Fails a call that has had its time, if the daemon has fallen silent. */
  within<Value>(limitMs: number, call: Promise<Value>): Promise<Value> {
    return unlessLinkIsSilent(this.#link, limitMs, call);
  }

  #mayUse(session: SessionInfo): boolean {
    return this.shell.in === undefined || session.in === this.shell.in;
  }

  /** Gives up the leases. The daemon stops the default terminal once nothing runs in it. */
  close(): Promise<void> {
    return this.#link.close();
  }
}
