import { TerminalError } from '@termyard/core';
import type { SessionInfo } from '@termyard/sessiond-client';

/**
 * The terminals that the model has been told are in an entered shell. If such a session ends, the next call makes a new
 * one under its name, which is not where the model means its commands to run.
 */
export class FarMemory {
  readonly #entered = new Map<string, Pick<SessionInfo, 'where' | 'createdAt'>>();

  note(session: SessionInfo): void {
    const { id, where, createdAt } = session;
    if (hasEntered(session)) this.#entered.set(id, { where, createdAt });
    else if (this.#entered.get(id)?.createdAt === createdAt && session.state !== 'exited')
      this.#entered.delete(id);
  }

  forget(id: string): void {
    this.#entered.delete(id);
  }

  check(session: SessionInfo): void {
    const told = this.#entered.get(session.id);
    if (!told || told.createdAt === session.createdAt || hasEntered(session)) return;
    throw new TerminalError(
      `This terminal was in \`${told.where ?? ''}\`, and has ended since, so nothing was run or typed. ` +
        'Call terminal_enter to go there again, or terminal_close to start afresh.',
    );
  }
}

function hasEntered(session: SessionInfo): boolean {
  return session.where !== undefined && (session.in === undefined || session.where.includes(' › '));
}
