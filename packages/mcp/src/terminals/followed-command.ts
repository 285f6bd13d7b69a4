import type { WaitResult } from '@termyard/core';
import { cutMark } from '@termyard/core/adapter';
import type { SessiondCommand } from '@termyard/sessiond-client';

/** About 30,000 characters, which every common host shows to its model whole. */
export const MAX_RESULT_BYTES = 30_000;

export type CommandReport = WaitResult & {
  /** Where `terminal_read` finds the part that was cut from `output`. */
  omittedOffset?: number;
};

/** A command, and how much of it the model has been told. */
export class FollowedCommand {
  readonly #command: SessiondCommand;
  #offset = 0;
  #endReported = false;
  #questionReported = false;

  constructor(command: SessiondCommand) {
    this.#command = command;
  }

  get id(): string {
    return this.#command.id;
  }

  get endReported(): boolean {
    return this.#endReported;
  }

  async wait(options: Parameters<SessiondCommand['wait']>[0] = {}): Promise<CommandReport> {
    // A server with keyboard shortcuts always waits for input. A model that knows this still wants its pattern.
    const ignoreInput = this.#questionReported && options.pattern !== undefined;
    const result = await this.#command.wait({ ...options, ignoreInput }).catch((error: unknown) => {
      this.#endReported ||= !options.signal?.aborted;
      throw error;
    });
    this.#endReported = 'exitCode' in result;
    this.#questionReported = result.status === 'waiting-for-input';
    const start = this.#offset;
    this.#offset = this.#command.offset;
    if (result.omittedBytes === 0) return result;
    const head = result.output.slice(0, Math.max(0, result.output.indexOf(cutMark(result.omittedBytes))));
    return { ...result, omittedOffset: start + Buffer.byteLength(head) };
  }

  async interrupt(): Promise<void> {
    await this.#command.interrupt();
  }
}
