import { TerminalError } from '@termyard/core';
import { MAX_COMMAND_BYTES } from '@termyard/core/adapter';
import type { Client } from '../server/clients.js';
import type { Session } from '../sessions/session.js';
import { Command, type CommandRequest } from './command.js';
import type { CommandHistory } from './history.js';

const MAX_QUEUED = 4096;
const MAX_QUEUED_CHARACTERS = 4 * MAX_COMMAND_BYTES;
const KEPT_RESULTS = 32;

/** The commands of one session. */
export class SessionCommands {
  readonly #session: Session;
  readonly #history: CommandHistory;
  /** Running and queued, in call order. */
  readonly #unfinished = new Set<Command>();
  #queuedCharacters = 0;
  /** Ids, hidden commands aside. The history may have dropped some. */
  readonly #finished: string[] = [];
  #lastId = '';

  constructor(session: Session, history: CommandHistory) {
    this.#session = session;
    this.#history = history;
  }

  get running(): Command | undefined {
    for (const command of this.#unfinished) if (command.started && !command.hasEnded) return command;
    return undefined;
  }

  /** The running command, as others may know of it. */
  get current(): Command | undefined {
    const { running } = this;
    return running?.hidden ? undefined : running;
  }

  /** The command that `interrupt` ends: the one that runs, or else is about to. */
  get next(): Command | undefined {
    return this.running ?? [...this.#unfinished].find(({ owner }) => !this.#session.lease.isDisplaced(owner));
  }

  get last(): Command | undefined {
    return this.#history.find(this.#lastId);
  }

  start(client: Client, request: CommandRequest): Command {
    const { lease } = this.#session;
    const mustWait = request.queue === true && lease.isDisplaced(client);
    if (!mustWait) lease.check(client);
    const { length } = request.command;
    if (this.#unfinished.size >= MAX_QUEUED || this.#queuedCharacters + length > MAX_QUEUED_CHARACTERS) {
      const message = `${this.#session.id} has reached its limit of ${MAX_QUEUED} waiting commands, or 64 MiB of them.`;
      throw new TerminalError(message, { code: 'TERMINAL_LIMIT' });
    }
    this.#history.checkUnused(request.commandId);

    this.#session.flush();
    const command = new Command(this.#session, client, request, mustWait);
    this.#history.add(command);
    this.#unfinished.add(command);
    this.#queuedCharacters += length;
    if (!command.hidden) this.#lastId = command.id;
    const finish = (): void => {
      this.#unfinished.delete(command);
      this.#queuedCharacters -= length;
      this.#history.finished(command);
      if (command.hidden || this.#finished.push(command.id) <= KEPT_RESULTS) return;
      this.#history.remove(this.#finished.shift() ?? '');
    };
    void command.ended.then(finish);
    return command;
  }

  holderChanged(): void {
    for (const command of this.#unfinished)
      command.setSuspended(this.#session.lease.isDisplaced(command.owner));
  }

  forget(): void {
    for (const id of this.#finished.splice(0)) this.#history.remove(id);
  }
}
