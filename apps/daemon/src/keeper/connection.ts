import { closeSync } from 'node:fs';
import type { Socket } from 'node:net';
import { deferred } from '@termyard/core/internal';
import type { Calls, ChildExit, KeeperMessage, Params, Result } from './protocol.js';
import { Wire } from './wire.js';

/** A keeper answers within a millisecond. The whole daemon waits meanwhile, so one that is stuck is given up on. */
const ANSWER_WITHIN_MS = 10_000;

/** The keeper is gone or stuck, as opposed to having refused one call. */
export class KeeperLost extends Error {
  get isStuck(): boolean {
    return (this.cause as NodeJS.ErrnoException | undefined)?.code === 'ETIMEDOUT';
  }
}

/** The daemon's calls to one keeper. They block, because a session has its pid from its first moment. */
export class KeeperConnection {
  readonly #socket: Socket;
  readonly #wire: Wire;
  readonly #onExit: (key: string, exit: ChildExit) => void;
  readonly #closed = deferred();
  #exits: { exited: string; exit: ChildExit }[] = [];

  constructor(socket: Socket, onExit: (key: string, exit: ChildExit) => void) {
    this.#socket = socket;
    this.#onExit = onExit;
    this.#wire = new Wire(socket, ANSWER_WITHIN_MS, () => this.#reportExits());
    socket.on('close', () => this.#closed.resolve());
  }

  /** Resolves when the keeper has ended, or after `destroy`. */
  get closed(): Promise<void> {
    return this.#closed.promise;
  }

  call<Name extends keyof Calls>(call: Name, params: Params<Name>): Result<Name> & { descriptors: number[] } {
    return this.#exchange({ call, params }) as Result<Name> & { descriptors: number[] };
  }

  hold(key: string, descriptors: readonly number[]): void {
    this.call('hold', { key, count: descriptors.length });
    this.#exchange({}, descriptors);
  }

  /** Tells a keeper that has been asked to stop that it may go. */
  end(): void {
    this.#socket.end();
  }

  destroy(): void {
    this.#socket.destroy();
  }

  #exchange(request: object, sent?: readonly number[]): object {
    const descriptors: number[] = [];
    let answer: KeeperMessage;
    try {
      this.#wire.send(request, sent);
      while ('exited' in (answer = this.#wire.receive(descriptors) as KeeperMessage))
        this.#exits.push(answer);
    } catch (cause) {
      for (const fd of descriptors) closeSync(fd);
      throw new KeeperLost((cause as Error).message, { cause });
    } finally {
      // Not at once: the caller is in the middle of something, and may not know yet of the program that has ended.
      setImmediate(() => this.#reportExits());
    }
    if ('error' in answer) throw Object.assign(new Error(answer.error.message), { code: answer.error.code });
    return { ...(answer.result as object), descriptors };
  }

  #reportExits(): void {
    for (let message = this.#wire.next(); message; message = this.#wire.next())
      if ('exited' in (message as KeeperMessage))
        this.#exits.push(message as { exited: string; exit: ChildExit });
    for (const { exited, exit } of this.#exits.splice(0)) this.#onExit(exited, exit);
  }
}
