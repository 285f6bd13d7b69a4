import { TerminalError } from '@termyard/core';
import { MAX_COMMAND_BYTES } from '@termyard/core/adapter';
import type { Client } from '../clients/client.js';
import { event } from '../event.js';
import type { CommandIndex } from './command-index.js';
import { Command, type CommandEvents, type CommandPlace, type CommandRequest } from './command.js';

const MAX_QUEUED = 4096;
const MAX_QUEUED_CHARACTERS = 4 * MAX_COMMAND_BYTES;
const KEPT_RESULTS = 32;

/** Admits a session's commands, knows which one runs, and holds back those of a client that has lost the lease. */
export class CommandTracker {
  readonly events: CommandEvents = {
    commandQueued: event(),
    commandStarted: event(),
    commandWaiting: event(),
    commandEnded: event(),
  };
  readonly #place: CommandPlace;
  readonly #index: CommandIndex;
  /** Running and queued, in call order. */
  readonly #unfinished = new Set<Command>();
  #queuedCharacters = 0;
  /** The ids of the last finished commands, hidden ones aside. The index may have dropped some to save memory. */
  readonly #finished: string[] = [];
  #lastId = '';

  constructor(place: CommandPlace, index: CommandIndex) {
    this.#place = place;
    this.#index = index;
    place.lease.events.holder.add(() => {
      for (const command of this.#unfinished) command.setSuspended(place.lease.isDisplaced(command.owner));
    });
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
    const { length } = request.command;
    if (this.#unfinished.size >= MAX_QUEUED || this.#queuedCharacters + length > MAX_QUEUED_CHARACTERS) {
      const message = `${sessionId()} has reached its limit of ${MAX_QUEUED} waiting commands, or 64 MiB of them.`;
      throw new TerminalError(message, { code: 'TERMINAL_LIMIT' });
    }
    this.#index.checkUnused(request.commandId);

    terminal.flush();
    const command = new Command(this.#place, this.events, client, request);
    this.#index.add(command);
    this.#unfinished.add(command);
    this.#queuedCharacters += length;
    if (!command.hidden) this.#lastId = command.id;
    const finish = (): void => {
      this.#unfinished.delete(command);
      this.#queuedCharacters -= length;
      this.#index.finished(command);
      if (command.hidden || this.#finished.push(command.id) <= KEPT_RESULTS) return;
      this.#index.remove(this.#finished.shift() ?? '');
    };
    void command.ended.then(finish);
    this.events.commandQueued.emit({ command, request });
    return command;
  }

  forget(): void {
    for (const id of this.#finished.splice(0)) this.#index.remove(id);
  }
}
