import { TerminalError } from '@termyard/core';
import { MAX_COMMAND_BYTES } from '@termyard/core/adapter';
import type { CommandObservers, Execution, SavedShell } from '@termyard/runner/internal';
import type { Client, ClientIdentity } from '../clients/client.js';
import { event } from '../event.js';
import { standInForFollower } from './absent-follower.js';
import { Blocker } from './blocker.js';
import type { CommandIndex } from './command-index.js';
import { Command, execute } from './command.js';
import type { CommandEvents, CommandPlace, CommandRequest, SavedCommand } from './command.js';

const MAX_QUEUED = 4096;
const MAX_QUEUED_CHARACTERS = 4 * MAX_COMMAND_BYTES;
const KEPT_RESULTS = 32;
/** A hidden command's result is usually not kept. After a change of daemon, its client needs time to come for it. */
const KEEP_HIDDEN_MS = 10_000;

/**
 * Admits a session's commands, and knows which one runs. It holds back those of a client that has lost the lease, and
 * patient ones for as long as a typed program has the terminal.
 */
export class CommandTracker {
  readonly events: CommandEvents = {
    commandQueued: event(),
    commandCommitted: event(),
    commandStarted: event(),
    commandChanged: event(),
    commandWaiting: event(),
    commandInherited: event(),
    commandEnded: event(),
    commandForgotten: event(),
    blocked: event(),
  };
  readonly #place: CommandPlace;
  readonly #index: CommandIndex;
  readonly #blocker: Blocker;
  /** Running and queued, in call order. */
  readonly #unfinished = new Set<Command>();
  #queuedCharacters = 0;
  /** The ids of the last finished commands, hidden ones aside. The index may have dropped some to save memory. */
  readonly #finished: string[] = [];
  /** Those that have ended since the last save. Undefined in a session that is never saved. */
  #endedUnsaved: Command[] | undefined;
  #lastId = '';

  constructor(place: CommandPlace, index: CommandIndex) {
    this.#place = place;
    this.#index = index;
    this.#blocker = new Blocker(place.terminal, () => this.#holdBack());
    place.lease.events.holder.add(() => this.#holdBack());
  }

  /** The typed program that a command waits for. */
  get blockedBy(): string | undefined {
    return this.#blocker.program;
  }

  get running(): Command | undefined {
    for (const command of this.#unfinished) if (command.started && !command.hasEnded) return command;
    return undefined;
  }

  /** The running command, unless it is hidden. */
  get current(): Command | undefined {
    const { running } = this;
    return running?.hidden ? undefined : running;
  }

  /** The command that `interrupt` ends: the one that runs, or else is about to. */
  get next(): Command | undefined {
    return this.running ?? [...this.#unfinished].find(({ owner }) => !this.#place.lease.isDisplaced(owner));
  }

  get last(): Command | undefined {
    return this.#index.find(this.#lastId);
  }

  start(client: Client, request: CommandRequest): Command {
    const { lease, terminal, sessionId } = this.#place;
    const mustWait = request.queue === true && lease.isDisplaced(client);
    if (!mustWait) lease.check(client);
    const length =
      request.command.length +
      (request.input?.length ?? 0) +
      (request.env ? JSON.stringify(request.env).length : 0);
    if (this.#unfinished.size >= MAX_QUEUED || this.#queuedCharacters + length > MAX_QUEUED_CHARACTERS) {
      const message = `${sessionId()} has reached its limit of ${MAX_QUEUED} waiting commands, or 64 MiB of them.`;
      throw new TerminalError(message, { code: 'TERMINAL_LIMIT' });
    }
    this.#index.checkUnused(request.commandId);

    terminal.flush();
    const command = new Command(this.#place, this.events, client, request);
    this.#track(command, length);
    this.events.commandQueued.emit({ command, request });
    if (command.isBlocked) this.#holdBack();
    return command;
  }

  #holdBack(): void {
    const { lease } = this.#place;
    const commands = [...this.#unfinished];
    const isAwaited = commands.some(({ isPatient, owner }) => isPatient && !lease.isDisplaced(owner));
    const hasChanged = this.#blocker.check(isAwaited);
    for (const command of commands) command.holdBack(this.blockedBy !== undefined);
    if (hasChanged) this.events.blocked.emit();
  }

  /** With `whole` false, only those that have changed since the last call. */
  save(whole: boolean): SavedCommand[] {
    const finished = whole ? this.#finished.flatMap((id) => this.#index.find(id) ?? []) : [];
    const changed = new Set([...finished, ...(this.#endedUnsaved ?? [])]);
    this.#endedUnsaved = [];
    return [...changed, ...this.#unfinished].flatMap((command) => command.save(whole) ?? []);
  }

  /** Takes up an earlier daemon's commands. Only one that was surely never typed is queued again. */
  restore(commands: SavedCommand[], shell: SavedShell, expect: (identity: ClientIdentity) => Client): void {
    const running = commands.findLast(({ triggered, outcome }) => triggered && !outcome);
    const finished = commands.filter(({ outcome }) => outcome);
    const queued = commands.filter((saved) => !saved.outcome && saved !== running);
    for (const saved of [...finished, ...(running ? [running] : []), ...queued]) {
      const owner = expect(saved.owner);
      const goOn = (observers: CommandObservers): Execution =>
        (saved === running
          ? this.#place.terminal.shell.resumeCommand(shell, observers)
          : this.#queueAgain(saved, owner, observers)) ?? throwLost(saved);
      const command = new Command(this.#place, this.events, owner, { saved, execute: goOn });
      this.#track(command, saved.queued?.request.command.length ?? 0, KEEP_HIDDEN_MS);
      if (saved.isPaced && !command.hasEnded) standInForFollower(command);
      this.events.commandInherited.emit(command);
      if (saved.queued && !command.hasEnded)
        this.events.commandQueued.emit({ command, request: saved.queued.request });
    }
    this.#endedUnsaved = [];
    this.#lastId = commands.findLast(({ hidden }) => !hidden)?.id ?? '';
    // Once the output that came in the gap has been replayed.
    setImmediate(() => this.#holdBack());
  }

  #queueAgain(
    { queued, isBlocked }: SavedCommand,
    owner: Client,
    observers: CommandObservers,
  ): Execution | undefined {
    if (!queued) return undefined;
    const { timeoutMs, ageMs, depth } = queued.clock;
    const gapMs = Math.max(0, Date.now() - queued.savedAt);
    return execute(this.#place, owner, queued.request, {
      ...observers,
      ...(isBlocked && { suspended: true }),
      ageMs: ageMs + gapMs,
      depth,
      timeoutMs:
        timeoutMs === undefined ? undefined : Math.max(1, timeoutMs - (queued.suspended ? 0 : gapMs)),
    });
  }

  #track(command: Command, length: number, keepHiddenMs = 0): void {
    this.#index.add(command);
    this.#unfinished.add(command);
    this.#queuedCharacters += length;
    if (!command.hidden) this.#lastId = command.id;
    void command.ended.then(() => {
      this.#unfinished.delete(command);
      this.#queuedCharacters -= length;
      this.#endedUnsaved?.push(command);
      if (command.hidden && keepHiddenMs > 0)
        return void setTimeout(() => this.#index.finished(command), keepHiddenMs).unref();
      this.#index.finished(command);
      if (command.hidden || this.#finished.push(command.id) <= KEPT_RESULTS) return;
      this.#index.remove(this.#finished.shift() ?? '');
    });
  }

  forget(): void {
    for (const id of this.#finished.splice(0)) this.#index.remove(id);
  }
}

function throwLost({ triggered }: SavedCommand): never {
  const message = triggered
    ? 'The daemon was replaced just as the command was started, and its result is not known. It was not run again.'
    : 'The daemon was replaced before the command began. It has not run, because it held input or secrets, which are not stored.';
  throw new TerminalError(message, { code: 'TERMINAL_DISCONNECTED' });
}
