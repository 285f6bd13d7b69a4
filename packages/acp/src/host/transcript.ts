import type { ILogger } from '@termyard/core';
import { Listeners } from '@termyard/core/adapter';
import { deferred } from '@termyard/core/internal';
import type { CreateTerminalRequest, TerminalExitStatus, TerminalOutputResponse } from '../protocol.js';
import type { OutputText } from './output-text.js';
import { Tail } from './tail.js';

/** How much of the earlier output a subscriber is given: more than a terminal's scrollback holds. */
const REPLAY_BYTES = 1024 * 1024;

/** What an editor needs in order to show a terminal. It goes on working after the terminal is released. */
export interface TerminalView {
  readonly id: string;
  readonly sessionId: string;
  readonly command: string;
  readonly args: readonly string[];
  /** Resolves after the last of the output. */
  readonly exited: Promise<TerminalExitStatus>;
  /** What `terminal/output` gives. */
  currentOutput(): TerminalOutputResponse;
  /** Gives the raw bytes so far at once, and later ones as they come. Returns the function that stops it. */
  subscribe(listener: (bytes: Uint8Array) => void): () => void;
}

/** A terminal's output and exit status, apart from its process. */
export class Transcript implements TerminalView {
  readonly id: string;
  readonly sessionId: string;
  command: string;
  readonly args: readonly string[];
  #text: OutputText;
  #raw = new Tail(REPLAY_BYTES);
  readonly #listeners: Listeners<Uint8Array>;
  readonly #exit = deferred<TerminalExitStatus>();
  #status: TerminalExitStatus | undefined;

  constructor(id: string, request: CreateTerminalRequest, text: OutputText, logger: ILogger | undefined) {
    this.id = id;
    this.sessionId = request.sessionId;
    this.command = request.command;
    this.args = request.args ?? [];
    this.#text = text;
    this.#listeners = new Listeners((error) => logger?.warn('A terminal subscriber threw.', { error }));
  }

  get exited(): Promise<TerminalExitStatus> {
    return this.#exit.promise;
  }

  get status(): TerminalExitStatus | undefined {
    return this.#status;
  }

  /** The bytes of memory that its output holds. */
  get size(): number {
    return this.#text.size + this.#raw.size;
  }

  currentOutput(): TerminalOutputResponse {
    const response = this.#text.read();
    return this.#status ? { ...response, exitStatus: { ...this.#status } } : response;
  }

  subscribe(listener: (bytes: Uint8Array) => void): () => void {
    const earlier = this.#raw.read();
    if (earlier.length > 0) listener(Uint8Array.from(earlier));
    return this.#status ? () => undefined : this.#listeners.add(listener);
  }

  append(bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    this.#text.append(bytes);
    this.#raw.append(bytes);
    this.#listeners.emit(bytes);
  }

  /** Forgets the output so far. Subscribers that have drawn any get the sequence that resets a terminal. */
  restart(text: OutputText): void {
    if (this.#raw.read().length > 0) this.#listeners.emit(Buffer.from('\x1bc'));
    [this.#text, this.#raw] = [text, new Tail(REPLAY_BYTES)];
  }

  end(status: TerminalExitStatus): void {
    this.#text.end();
    this.#raw.shrink();
    this.#listeners.clear();
    this.#status = status;
    this.#exit.resolve({ ...status });
  }
}
