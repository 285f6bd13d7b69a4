import type { Host, ProcessExit } from '@termyard/runner/internal';
import type { ClientKind, Ending, SessionId, SessionInfo } from '@termyard/sessiond-protocol';
import { identityOf, type Client, type ClientIdentity } from '../clients/client.js';
import type { CommandIndex } from '../commands/command-index.js';
import { SHOWN_CHARACTERS, type CommandEvents, type SavedCommand } from '../commands/command.js';
import { CommandTracker } from '../commands/command-tracker.js';
import type { SavedTypedCommand } from '../commands/typed-command.js';
import { TypedTracker } from '../commands/typed-tracker.js';
import { event } from '../event.js';
import { guestHost } from '../terminal/guest-host.js';
import { Guests } from '../terminal/guests.js';
import type { Launch } from '../terminal/launch.js';
import { Lease } from '../terminal/lease.js';
import { DaemonTerminal, type TerminalState } from '../terminal/terminal.js';
import { Audience } from '../viewers/audience.js';
import { Needs, oneLine, type NeedsState } from './needs.js';
import { markCommands } from './mark-commands.js';
import { StatusWatch } from './status-watch.js';

/** Plain JSON: what a successor needs of a session, beside its screen and its commands. */
export interface SessionState {
  name: SessionId;
  label: string;
  ending?: Ending | undefined;
  lastCommand?: string | undefined;
  records?: Session['records'];
  temporary: boolean;
  createdAt: number;
  users: ClientIdentity[];
  /** The holder, then the displaced. */
  lease: ReturnType<Lease['save']>;
  terminal: TerminalState;
  needs?: NeedsState;
}

export interface SessionSettings {
  host: Host;
  /** For a session that is taken up from an earlier daemon. */
  earlier?: SessionState | undefined;
  name: SessionId;
  launch: Launch;
  /** It is never saved, and is stopped once its users have gone and nothing runs in it. */
  temporary: boolean;
  commandIndex: CommandIndex;
  reportsSequences: boolean;
}

const ownEvents = () => ({
  /** It is now listed, under the name that it will keep. */
  published: event(),
  /** A client has created it, or has asked for it by name and found it running. */
  joined: event<Client>(),
  labelled: event(),
  /** A client has finished with it, or is about to stop it. */
  ending: event(),
  /** After the last output, and before the viewers are let go. */
  exit: event<ProcessExit>(),
});

/** All that happens in a session. Each event is described where its part declares it. */
export type SessionEvents = DaemonTerminal['events'] &
  Lease['events'] &
  CommandEvents &
  TypedTracker['events'] &
  Audience['events'] &
  Needs['events'] &
  ReturnType<typeof ownEvents>;

/** A named terminal and those who use it. It joins its parts together, and none of them knows of it. */
export class Session {
  name: SessionId;
  /** Empty if it has none. */
  label: string;
  ending: Ending | undefined;
  /** The last that was run or typed, hidden ones aside. */
  lastCommand: string | undefined;
  /** The settings for the history as they were when it was first listed. */
  records: { history: boolean; transcript: boolean } | undefined;
  readonly root: string;
  /** The command that leads to its own shell, if that is a far one. */
  readonly in: string | undefined;
  readonly mode: ClientKind;
  readonly temporary: boolean;
  readonly createdAt: number;
  readonly terminal: DaemonTerminal;
  /** Set in a session that has no shell, and shows programs that clients run themselves. */
  readonly guests: Guests | undefined;
  readonly lease: Lease;
  readonly commands: CommandTracker;
  readonly typed: TypedTracker;
  readonly audience: Audience;
  readonly needs: Needs;
  readonly events: SessionEvents;
  readonly status: StatusWatch;
  /** The clients that made or leased it. They are told of its changes, and a temporary session lasts while one remains. */
  readonly users = new Set<Client>();
  /** Spare and stopped sessions are not listed, and clients are told nothing of them. */
  listed = false;
  readonly ended: Promise<void>;

  /** Throws `TerminalSpawnError`. */
  constructor({ name, launch, temporary, commandIndex, reportsSequences, host, earlier }: SessionSettings) {
    this.name = name;
    this.label = earlier?.label ?? '';
    this.lastCommand = earlier?.lastCommand;
    this.records = earlier?.records;
    this.createdAt = earlier?.createdAt ?? Date.now();
    this.root = launch.root;
    this.in = launch.shell.far;
    this.mode = launch.shell.mode;
    this.temporary = temporary;
    const sessionId = (): string => this.id;
    const guests = (this.guests = launch.forGuests ? new Guests() : undefined);
    const terminal = (this.terminal = new DaemonTerminal(launch, {
      sessionId,
      reportsSequences,
      host: guests ? guestHost(guests) : host,
      earlier: earlier?.terminal,
    }));
    guests?.serve(terminal);
    const lease = (this.lease = new Lease(sessionId));
    this.commands = new CommandTracker({ sessionId, terminal, lease }, commandIndex);
    this.typed = new TypedTracker(terminal, this.createdAt);
    this.audience = new Audience(terminal, lease);
    const needs = (this.needs = new Needs(() => lease.isHeldByAgent, earlier?.needs));
    this.events = {
      ...terminal.events,
      ...lease.events,
      ...this.commands.events,
      ...this.typed.events,
      ...this.audience.events,
      ...needs.events,
      ...ownEvents(),
    };
    const { events } = this;
    events.holder.add(({ holder }) => holder && this.users.add(holder));
    events.commandStarted.add(({ hidden, text }) => hidden || (this.lastCommand = text));
    events.typedStarted.add(
      ({ start }) => start && (this.lastCommand = start.text.slice(0, SHOWN_CHARACTERS)),
    );
    events.holder.add(() => needs.holderChanged());
    events.holder.add(() => void this.#endIfFinished());
    markCommands(events, terminal);
    this.status = new StatusWatch({
      describe: () => this.describe(),
      lastActivity: () => terminal.lastActivity,
      atOnce: [
        events.published,
        events.labelled,
        events.ending,
        events.blocked,
        events.joined,
        events.lease,
        events.commandWaiting,
        events.attention,
        events.exit,
      ],
      soon: [
        events.activity,
        events.resize,
        events.prompt,
        events.commandStarted,
        events.commandEnded,
        events.viewers,
      ],
    });
    this.ended = terminal.shell.exited.then((exit) => this.#end(exit));
  }

  get id(): string {
    return this.name.id;
  }

  get exit(): ProcessExit | undefined {
    return this.terminal.exit;
  }

  publish(): void {
    this.listed = true;
    this.events.published.emit();
  }

  setLabel(label: string): void {
    this.label = label;
    this.events.labelled.emit();
  }

  setEnding(ending: Ending): void {
    this.ending = ending;
    this.events.ending.emit();
  }

  /** Gives up the client's lease. Resolves once the processes have ended, or at once if another client holds it. */
  async finish(client: Client, failure: string | undefined): Promise<void> {
    const by = this.lease.nameOf(client);
    if (!this.exit && !this.ending)
      this.setEnding({
        how: failure === undefined ? 'finished' : 'failed',
        by,
        text: oneLine(failure ?? ''),
      });
    this.lease.release(client);
    await this.#endIfFinished();
  }

  async #endIfFinished(): Promise<void> {
    if (this.ending && !this.lease.holder) await Promise.all([this.terminal.shell.dispose(), this.ended]);
  }

  /** Makes the client a user. Throws if it wants the lease and another client holds that. */
  join(client: Client, { lease = false }: { lease?: boolean | undefined }): void {
    this.users.add(client);
    if (lease) this.lease.acquire(client);
    this.events.joined.emit(client);
  }

  save(): SessionState {
    const { name, label, records, temporary, createdAt } = this;
    const users = [...this.users].map(identityOf);
    return {
      name,
      label,
      ending: this.ending,
      records,
      temporary,
      createdAt,
      lastCommand: this.lastCommand,
      users,
      lease: this.lease.save(),
      terminal: this.terminal.save(),
      needs: this.needs.state,
    };
  }

  /** The rest of taking it up, once its events have their listeners. `expect` gives the client that has an identity. */
  restore(
    earlier: SessionState,
    { commands, typed }: { commands: SavedCommand[]; typed: SavedTypedCommand[] },
    expect: (identity: ClientIdentity) => Client,
  ): void {
    for (const identity of earlier.users) this.users.add(expect(identity));
    for (const { client, name } of earlier.lease.toReversed())
      this.lease.acquire(expect(client), { take: true, name });
    this.typed.restore(typed, this.guests?.isRunning ?? this.terminal.shell.runsTypedLine);
    this.commands.restore(commands, earlier.terminal.shell, expect);
    this.ending = earlier.ending;
    if (this.ending) setImmediate(() => void this.#endIfFinished());
  }

  describe(): SessionInfo {
    const { terminal, exit } = this;
    const activity = terminal.inspect();
    const { cwd, foreground } = activity;
    const command = this.commands.current;
    // A coding agent listens to the keyboard all the time, so only its own word tells whether it waits.
    const { agent } = this.needs.state;
    let asks = exit || agent === 'working' ? undefined : (command ?? activity).waiting?.asks;
    if (agent === 'blocked') asks ??= 'keys';
    const [holder = null, ...displaced] = this.lease.describe();
    let state: SessionInfo['state'] = 'idle';
    if (exit) state = 'exited';
    else if (asks) state = 'waiting-for-input';
    else if (command || foreground !== undefined) state = 'running';
    const { cols, rows } = terminal.screen.size;
    // With a spread at its start, V8 makes a new hidden class for each object, which was half the cost of a `list`.
    const info: SessionInfo = {
      id: this.name.id,
      workspaceId: this.name.workspaceId,
      terminalId: this.name.terminalId,
      pid: terminal.shell.pid,
      cwd,
      where: terminal.shell.where,
      in: this.in,
      root: this.root,
      mode: this.mode,
      cols,
      rows,
      title: terminal.screen.title,
      state,
      asks,
      attention: this.needs.describe(),
      alternateScreen: (!exit && activity.alternateScreen) || undefined,
      foreground: exit ? null : (foreground ?? null),
      command: command ? { id: command.id, text: command.text } : this.#describeGuest(),
      blockedBy: this.commands.blockedBy,
      ending: this.ending,
      exitCode: exit?.exitCode ?? null,
      signal: exit?.signal ?? null,
      lastExitCode: terminal.lastExitCode,
      holder,
      displaced,
      viewers: this.audience.size,
      createdAt: this.createdAt,
      lastActivity: terminal.lastActivity,
    };
    if (this.label !== '') info.label = this.label;
    return info;
  }

  /** Ends every process, and frees the rest. */
  async dispose(): Promise<void> {
    try {
      await Promise.all([this.terminal.shell.dispose(), this.ended]);
    } finally {
      this.commands.forget();
      this.terminal.screen.dispose();
    }
  }

  #describeGuest(): SessionInfo['command'] {
    const id = this.guests && this.typed.currentId;
    return id === undefined ? null : { id, text: this.lastCommand ?? '' };
  }

  #end(exit: ProcessExit): void {
    this.terminal.end(exit);
    this.typed.close();
    this.lease.clear();
    this.events.exit.emit(exit);
    this.audience.end(exit);
    // As in any terminal, what a person started with nohup outlives their exit.
    void this.terminal.shell.dispose({ keepJobs: this.mode === 'person' });
  }
}
