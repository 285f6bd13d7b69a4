import { addAbortListener } from 'node:events';
import { TerminalError } from '@termyard/core';
import { deferred } from '@termyard/core/internal';
import type { EmptyResponse, TerminalExitStatus, TerminalOutputResponse } from '../protocol.js';
import { type Send, senderOf, type TerminalConnection } from './connection.js';

/** An agent's hold on a terminal that runs in its client. */
export class TerminalHandle {
  readonly id: string;
  readonly #sessionId: string;
  readonly #send: Send;
  /** One request serves every wait, so that waits which are given up leave nothing behind in the client. */
  #exit: Promise<TerminalExitStatus> | undefined;
  #release: Promise<EmptyResponse> | undefined;

  constructor(id: string, sessionId: string, connection: TerminalConnection) {
    this.id = id;
    this.#sessionId = sessionId;
    this.#send = senderOf(connection);
  }

  /** The output so far, and `exitStatus` once the command has ended. It does not wait. */
  currentOutput(): Promise<TerminalOutputResponse> {
    return this.#request('terminal/output');
  }

  /** An abort rejects with the signal's reason, and leaves the command running. */
  async waitForExit(abort?: AbortSignal | { signal?: AbortSignal | undefined }): Promise<TerminalExitStatus> {
    const signal = abort && 'aborted' in abort ? abort : abort?.signal;
    signal?.throwIfAborted();
    this.#checkHeld();
    this.#exit ??= this.#request<TerminalExitStatus>('terminal/wait_for_exit').finally(() => {
      this.#exit = undefined;
    });
    if (!signal) return this.#exit;
    const aborted = deferred<never>();
    const listener = addAbortListener(signal, () => aborted.reject(signal.reason));
    return Promise.race([this.#exit, aborted.promise]).finally(() => listener[Symbol.dispose]());
  }

  /** Ends the command. Its output and exit status can still be read. */
  kill(): Promise<EmptyResponse> {
    return this.#request('terminal/kill');
  }

  /** Ends the command if it still runs, and makes the id invalid. Only a release that failed is sent again. */
  release(): Promise<EmptyResponse> {
    return (this.#release ??= this.#request<EmptyResponse>('terminal/release').catch((error: unknown) => {
      this.#release = undefined;
      throw error;
    }));
  }

  /** Like `release`, but it never fails: as a rule the cause is that the terminal or the client has gone. */
  async dispose(): Promise<void> {
    await this.release().catch(() => undefined);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.dispose();
  }

  async #request<Result>(method: string): Promise<Result> {
    this.#checkHeld();
    return ((await this.#send(method, { sessionId: this.#sessionId, terminalId: this.id })) ?? {}) as Result;
  }

  #checkHeld(): void {
    if (!this.#release) return;
    throw new TerminalError(`Terminal ${this.id} has been released.`, { code: 'TERMINAL_NOT_FOUND' });
  }
}
