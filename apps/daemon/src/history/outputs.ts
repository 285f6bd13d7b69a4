import { TerminalError } from '@termyard/core';
import type { CommandInfo } from '@termyard/sessiond-protocol';
import type { CommandIndex } from '../commands/command-index.js';
import { SHOWN_CHARACTERS } from '../commands/command.js';
import type { ReadableText } from '../commands/output-log.js';
import { readOutput, type Found } from './found.js';
import type { History } from './history.js';
import type { RecordFilter } from './query.js';

/** A command's text, wherever it is kept. */
export interface CommandOutput {
  readonly log: ReadableText;
  readonly unfinished: string;
  describe(): CommandInfo;
}

/** Finds the output of any command by its id: in memory while it is recent, and after that in the history. */
export class Outputs {
  constructor(
    readonly recent: CommandIndex,
    readonly history: History,
  ) {}

  async find(commandId: string, isOpen: RecordFilter): Promise<CommandOutput> {
    const command = this.recent.find(commandId);
    if (command) return command;
    const found = await this.findRecord(commandId, isOpen);
    const { id, sessionId, text, status, exitCode } = found.record;
    const log = found.live?.output.log ?? (await readOutput(found));
    if (!log) {
      throw new TerminalError(
        `The output of ${id} is not kept. It ran while terminal_transcript was off, or its output has made room for newer, or could not be written.`,
        { code: 'TERMINAL_NOT_FOUND' },
      );
    }
    const shown = { id, sessionId, text: text.slice(0, SHOWN_CHARACTERS), exitCode };
    return {
      log,
      unfinished: found.live?.output.unfinished ?? '',
      describe: () => ({ ...shown, status: status === 'lost' ? 'failed' : status, outputBytes: log.length }),
    };
  }

  async findRecord(commandId: string, isOpen: RecordFilter): Promise<Found> {
    const found = await this.history.find(commandId);
    if (found && isOpen(found.record)) return found;
    throw new TerminalError(`There is no command ${commandId} in the history.`, {
      code: 'TERMINAL_NOT_FOUND',
    });
  }
}
