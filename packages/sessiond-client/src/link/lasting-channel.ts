import type { TerminalError } from '@termyard/core';
import { Listeners } from '@termyard/core/adapter';
import type { MethodName, Notification, Params, Result } from '@termyard/sessiond-protocol';
import { orOutcomeUnknown } from '../command.js';
import type { Channel, Connection } from '../connection.js';
import type { Mirror } from './mirror.js';
import { repeatOf, type Request } from './repeat.js';

type Connections = Pick<Channel, 'isOpen' | 'closed' | 'withConnection' | 'leave'>;

/** A channel over a series of connections. It asks again what was left unanswered, where that is safe. */
export class LastingChannel implements Channel {
  readonly notifications = new Listeners<Notification>();
  readonly #connections: Connections;
  readonly #mirror: Mirror;

  constructor(connections: Connections, mirror: Mirror) {
    this.#connections = connections;
    this.#mirror = mirror;
  }

  get isOpen(): boolean {
    return this.#connections.isOpen;
  }

  get closed(): Promise<TerminalError> {
    return this.#connections.closed;
  }

  withConnection(use: (connection: Connection) => void, fail: (error: TerminalError) => void): void {
    this.#connections.withConnection(use, fail);
  }

  leave(): Promise<void> {
    return this.#connections.leave();
  }

  request<Name extends MethodName>(
    method: Name,
    params: Params<Name>,
    onResult?: (result: Result<Name>) => void,
  ): Promise<Result<Name>> {
    return new Promise((resolve, reject) => {
      const answered = (result: unknown): void => {
        resolve(result as Result<Name>);
        this.#note(method, result);
        onResult?.(result as Result<Name>);
      };
      const send = (request: Request, loss?: TerminalError): void =>
        this.withConnection((connection) => {
          connection.request(request.method, request.params, answered).catch((error: unknown) => {
            const again = connection.endedWith(error) && repeatOf(request);
            if (again) send(again, error as TerminalError);
            else reject(method === 'run' && loss ? orOutcomeUnknown(error as Error, loss) : (error as Error));
          });
        }, reject);
      send({ method, params });
    });
  }

  /** Sent as a request, since only a missing answer shows that it has to be sent again. */
  notify<Name extends MethodName>(method: Name, params: Params<Name>): void {
    this.request(method, params).catch(() => undefined);
  }

  /** A session's first event comes a moment after the answer that made it, and the connection may not last that long. */
  #note(method: MethodName, result: unknown): void {
    if (method === 'create') this.#mirror.set((result as Result<'create'>).session);
    if (method === 'adopt') this.#mirror.set(result as Result<'adopt'>);
    if (method !== 'subscribe') return;
    this.#mirror.subscribed = true;
    for (const session of result as Result<'subscribe'>) this.#mirror.sessions.set(session.id, session);
  }
}
