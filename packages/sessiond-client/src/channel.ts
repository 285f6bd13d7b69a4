import type { TerminalError } from '@termyard/core';
import type { Listeners } from '@termyard/core/adapter';
import type { MethodName, Notification, Params, Result } from '@termyard/sessiond-protocol';
import type { Connection } from './connection.js';

/** What a client talks through: one `Connection`, or a link's series of them. */
export interface Channel {
  /** Those that belong to no stream. */
  readonly notifications: Listeners<Notification>;
  readonly isOpen: boolean;
  readonly closed: Promise<TerminalError>;
  /** `onResult` is called before any frame that follows the answer, which a promise cannot offer. */
  request<Name extends MethodName>(
    method: Name,
    params: Params<Name>,
    onResult?: (result: Result<Name>) => void,
  ): Promise<Result<Name>>;
  notify<Name extends MethodName>(method: Name, params: Params<Name>): void;
  /** Calls `use` with an open connection, at once if there is one. Calls `fail` when none will come. */
  withConnection(use: (connection: Connection) => void, fail: (error: TerminalError) => void): void;
  /** Gives up the client's leases and closes. */
  leave(): Promise<void>;
}
