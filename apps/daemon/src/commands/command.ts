import { TerminalError, type CommandResult } from '@termyard/core';
import type { Listeners } from '@termyard/core/adapter';
import type { Execution, Waiting } from '@termyard/runner/internal';
import type { TextChange } from '@termyard/screen/internal';
import type { CommandInfo, Params } from '@termyard/sessiond-protocol';
import { Batcher } from '../batcher.js';
import type { Client } from '../clients/client.js';
import { event } from '../event.js';
import type { Lease } from '../terminal/lease.js';
import type { DaemonTerminal } from '../terminal/terminal.js';
import { OutputLog } from './output-log.js';

export const SHOWN_CHARACTERS = 200;

export type CommandRequest = Params<'run'> & { commandId: string; stdin: 'closed' | 'terminal' };

/** Hidden commands have these events too. Every command that is queued also ends, even if it never starts. */
export interface CommandEvents {
  /** Only the request has the whole text: a command keeps no more than its beginning. */
  commandQueued: Listeners<{ command: Command; request: CommandRequest }>;
  commandStarted: Listeners<Command>;
  /** It has begun to wait for input, or has stopped waiting: see its `waiting`. */
  commandWaiting: Listeners<Command>;
  /** After all its output. */
  commandEnded: Listeners<Command>;
}

/** What the history records of a command's start. */
export interface CommandStart {
  /** All of it. */
  text: string;
  by: string;
  cwd: string;
  startedAt: number;
}

/** Where a session's commands run. */
export interface CommandPlace {
  sessionId: () => string;
  terminal: DaemonTerminal;
  lease: Lease;
}

/** A command that a client has started. It does not depend on that client's connection. */
export class Command {
  readonly id: string;
  readonly owner: Client;
  readonly text: string;
  readonly hidden: boolean;
  readonly log = new OutputLog();
  /** There is more text, or its state has changed. */
  readonly changed = event();
  /** Resolves when the command has ended, also if it failed. It never rejects. */
  readonly ended: Promise<void>;
  unfinished = '';
  started = false;
  /** A new object for each question. */
  waiting: Waiting | undefined;
  /** Set as a command that is not hidden starts. The history clears it, since the text may be large. */
  start: CommandStart | undefined;
  readonly #place: CommandPlace;
  readonly #events: CommandEvents;
  #outcome: { result: CommandResult; outputIsLog: boolean } | { error: unknown } | undefined;
  /** Let go when the command ends, which frees its copy of the output. */
  #execution: Execution | undefined;
  #latestUnfinished = '';
  readonly #settled = new Batcher<TextChange & { length: number }>((changes) => {
    this.log.apply(changes);
    this.unfinished = this.#latestUnfinished;
    this.changed.emit();
  });

  constructor(place: CommandPlace, events: CommandEvents, owner: Client, request: CommandRequest) {
    const { command, timeoutMs, maxOutputBytes, separateStderr, stdin, hidden = false, cancelled } = request;
    this.id = request.commandId;
    this.#place = place;
    this.#events = events;
    this.owner = owner;
    // Copied through a buffer: in V8 a slice points into its string, and would keep a command of 16 MiB in memory.
    this.text = Buffer.from(command.slice(0, SHOWN_CHARACTERS)).toString();
    this.hidden = hidden;
    const suspended = place.lease.isDisplaced(owner);
    this.#execution = place.terminal.shell.run(command, {
      ...{ timeoutMs, maxOutputBytes, separateStderr, stdin, hidden, suspended },
      signal: cancelled ? AbortSignal.abort() : undefined,
      onStart: () => {
        this.started = true;
        const [by, cwd] = [place.lease.nameOf(owner), place.terminal.shell.directory];
        if (!hidden) this.start = { text: command, by, cwd, startedAt: Date.now() };
        events.commandStarted.emit(this);
      },
      onText: (settled, unfinished, redrawnBytes) => {
        this.#latestUnfinished = unfinished;
        this.#settled.add({ settled, redrawnBytes, length: settled.length });
      },
      onWaiting: (waiting) => {
        this.#flush();
        this.waiting = waiting;
        this.changed.emit();
        events.commandWaiting.emit(this);
      },
    });
    this.ended = this.#execution.result.then(
      (result) => this.#end({ result }),
      (error: unknown) => this.#end({ error }),
    );
  }

  get hasEnded(): boolean {
    return this.#outcome !== undefined;
  }

  get keptBytes(): number {
    return (
      this.log.keptBytes + (this.#keptResult?.output.length ?? 0) + (this.#keptResult?.stderr?.length ?? 0)
    );
  }

  get #keptResult(): CommandResult | undefined {
    return this.#outcome && 'result' in this.#outcome ? this.#outcome.result : undefined;
  }

  /** For a command that has ended. Throws its error if it has no result. */
  readResult(): CommandResult {
    if (!this.#outcome || 'error' in this.#outcome) throw this.#outcome?.error;
    const { result, outputIsLog } = this.#outcome;
    return outputIsLog ? { ...result, output: this.log.read(0, this.log.length).bytes.toString() } : result;
  }

  async result(): Promise<CommandResult> {
    await this.ended;
    return this.readResult();
  }

  describe(): CommandInfo {
    const result = this.#keptResult;
    let status: CommandInfo['status'] = 'queued';
    if (this.hasEnded) status = result?.status ?? 'failed';
    else if (this.started) status = this.waiting ? 'waiting-for-input' : 'running';
    const { id, text } = this;
    return {
      id,
      sessionId: this.#place.sessionId(),
      text,
      status,
      asks: this.waiting?.asks,
      exitCode: result?.exitCode ?? null,
      outputBytes: this.log.length,
    };
  }

  write(client: Client, bytes: Uint8Array): void {
    this.#place.lease.check(client);
    if (!this.#execution)
      throw new TerminalError('The command has ended, so nothing was typed.', { code: 'TERMINAL_CLOSED' });
    this.#place.terminal.writeTo(this.#execution, bytes);
    this.#settled.flush();
  }

  interrupt(): Promise<CommandResult> {
    void this.#execution?.interrupt();
    return this.result();
  }

  setSuspended(suspended: boolean): void {
    this.#execution?.setSuspended(suspended);
  }

  /** The terminal is paused while any reader of the command's text is slow. */
  setSlow(reader: object, isSlow: boolean): void {
    this.#place.terminal.setSlow(reader, isSlow);
  }

  /** Passes on all output so far, so that no client hears that a command waits or has ended before it has seen why. */
  #flush(): void {
    this.#place.terminal.flush();
    this.#settled.flush();
  }

  #end(outcome: { result: CommandResult } | { error: unknown }): void {
    this.#flush();
    if ('error' in outcome) {
      this.#outcome = outcome;
    } else {
      // If the log holds the whole output, the result's copy is dropped, and `readResult` reads it from the log.
      const outputIsLog =
        outcome.result.omittedBytes === 0 &&
        this.log.keptBytes === this.log.length &&
        this.log.redrawn.isEmpty;
      this.#outcome = {
        result: outputIsLog ? { ...outcome.result, output: '' } : outcome.result,
        outputIsLog,
      };
    }
    this.unfinished = '';
    this.#execution = undefined;
    this.waiting = undefined;
    this.changed.emit();
    this.#events.commandEnded.emit(this);
  }
}
