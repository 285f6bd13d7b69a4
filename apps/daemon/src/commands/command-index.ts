import { TerminalError } from '@termyard/core';
import { invalidArgument } from '@termyard/core/adapter';
import type { Command } from './command.js';

/** The most output of finished commands that is kept, over all sessions. Past it the oldest commands are forgotten. */
const MAX_KEPT_BYTES = 64 * 1024 * 1024;

/** Running and recent commands by id. */
export class CommandIndex {
  readonly #byId = new Map<string, Command>();
  /** The bytes of output that each finished command keeps, by id, oldest first. */
  readonly #keptBytes = new Map<string, number>();
  #totalBytes = 0;

  find(id: string): Command | undefined {
    return this.#byId.get(id);
  }

  get(id: string): Command {
    const command = this.find(id);
    if (command) return command;
    throw new TerminalError(
      `There is no command ${id}. Only recent results are kept, and not past their session.`,
      {
        code: 'TERMINAL_NOT_FOUND',
      },
    );
  }

  checkUnused(id: string): void {
    if (this.#byId.has(id)) throw invalidArgument(`There is already a command ${id}.`);
  }

  add(command: Command): void {
    this.#byId.set(command.id, command);
  }

  finished(command: Command): void {
    if (command.hidden) {
      this.remove(command.id);
      return;
    }
    this.#keptBytes.set(command.id, command.keptBytes);
    this.#totalBytes += command.keptBytes;
    for (const id of this.#keptBytes.keys()) {
      if (this.#totalBytes <= MAX_KEPT_BYTES || id === command.id) break;
      this.remove(id);
    }
  }

  remove(id: string): void {
    this.#byId.get(id)?.forget();
    this.#byId.delete(id);
    this.#totalBytes -= this.#keptBytes.get(id) ?? 0;
    this.#keptBytes.delete(id);
  }
}
