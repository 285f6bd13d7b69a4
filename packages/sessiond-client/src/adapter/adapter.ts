import { type ITerminalAdapter, type ShellConfig, type Terminal, TerminalError } from '@termyard/core';
import { checkSize, DEFAULT_COLS, DEFAULT_ROWS, invalidArgument } from '@termyard/core/adapter';
import { type CreateOptions, parseSessionId } from '@termyard/sessiond-protocol';
import type { SessiondClient } from '../client.js';
import type { DaemonLink } from '../link/daemon-link.js';
import { linkFor, type ClientSource } from './source.js';
import { SessiondTerminal } from './terminal.js';

export interface SessiondAdapterConfig extends Omit<ShellConfig, 'pty'> {
  /** Agents' sessions are listed as `workspace::agentId`. The default is `default`. */
  workspace?: string | undefined;
}

/** Puts a `TerminalManager`'s terminals in the daemon, where people can watch them and take over. */
export class SessiondAdapter implements ITerminalAdapter {
  readonly #source: ClientSource;
  readonly #workspace: string;
  readonly #spare: CreateOptions;
  readonly #terminals = new Set<SessiondTerminal>();
  /** Undefined after `shutdown`. */
  #link: DaemonLink | undefined;

  /**
   * `source` is a client, which stays the caller's, or a function such as `connect` of the `/node` entry. Terminals carry
   * on over a lost connection if `connect` made it. When they cannot, the adapter calls the function again for new
   * terminals. It closes what the function gave at shutdown.
   */
  constructor(source: SessiondClient | (() => Promise<SessiondClient>), config: SessiondAdapterConfig = {}) {
    if (
      typeof source !== 'function' &&
      typeof (source as Partial<SessiondClient> | undefined)?.createSpare !== 'function'
    ) {
      throw invalidArgument(
        'SessiondAdapter needs a SessiondClient, or a function that makes one, such as connect from @termyard/sessiond-client/node.',
      );
    }
    const {
      workspace = 'default',
      shell,
      env = {},
      loadRc,
      cols = DEFAULT_COLS,
      rows = DEFAULT_ROWS,
    } = config;
    checkSize(cols, rows);
    if (parseSessionId(`${workspace}::agent`).workspaceId !== workspace) {
      throw invalidArgument(
        `workspace cannot hold "::" or end in ":", as ${JSON.stringify(workspace)} does.`,
      );
    }
    this.#source = source;
    this.#link = linkFor(source);
    this.#workspace = workspace;
    this.#spare = {
      mode: 'agent',
      program: shell,
      env: Object.fromEntries(Object.entries(env).map(([name, value]) => [name, value ?? null])),
      loadRc,
      size: { cols, rows },
    };
  }

  async initialize(): Promise<void> {
    this.#link ??= linkFor(this.#source);
    await this.#link.connect();
  }

  async createTerminal(): Promise<Terminal> {
    const link = this.#link;
    if (!link) throw new TerminalError('The adapter has been shut down.', { code: 'TERMINAL_CLOSED' });
    const terminal = new SessiondTerminal(link, await link.connect(), this.#workspace, this.#spare);
    this.#terminals.add(terminal);
    try {
      await terminal.reset();
      return terminal;
    } catch (error) {
      await this.destroyTerminal(terminal);
      throw error;
    }
  }

  async destroyTerminal(terminal: Terminal): Promise<void> {
    if (terminal instanceof SessiondTerminal && this.#terminals.delete(terminal)) await terminal.destroy();
  }

  /** Stops this adapter's sessions. The daemon goes on. */
  async shutdown(): Promise<void> {
    const link = this.#link;
    this.#link = undefined;
    await Promise.all([...this.#terminals].map((terminal) => this.destroyTerminal(terminal)));
    await link?.close();
  }
}
