import { homedir } from 'node:os';
import path from 'node:path';
import { TerminalError, type CommandResult } from '@termyard/core';
import type { Listeners } from '@termyard/core/adapter';
import type { CommandObservers, Execution, Waiting } from '@termyard/runner/internal';
import {
  fromWireError,
  toWireError,
  type CommandInfo,
  type Params,
  type WireError,
} from '@termyard/sessiond-protocol';
import type { TextChange } from '@termyard/screen/internal';
import { Batcher } from '../batcher.js';
import { identityOf, type Client, type ClientIdentity } from '../clients/client.js';
import { event } from '../event.js';
import type { Lease } from '../terminal/lease.js';
import type { DaemonTerminal } from '../terminal/terminal.js';
import { OutputLog, type LogPiece } from './output-log.js';
import type { RedrawnRange } from './redrawn-ranges.js';

export const SHOWN_CHARACTERS = 200;

export type CommandRequest = Params<'run'> & { commandId: string; stdin: 'closed' | 'terminal' };

/** Hidden commands have these events too. Every command that is queued also ends, even if it never starts. */
export interface CommandEvents {
  /** Only the request has the whole text: a command keeps no more than its beginning. */
  commandQueued: Listeners<{ command: Command; request: CommandRequest }>;
  /** What comes next cannot be undone: its client is told that it will or will not run, its trigger is typed, or it is signalled. */
  commandCommitted: Listeners<Command>;
  commandStarted: Listeners<Command>;
  /** Its clock has stopped or started, or input waits for it to begin. */
  commandChanged: Listeners<Command>;
  /** It has begun to wait for input, or has stopped waiting: see its `waiting`. */
  commandWaiting: Listeners<Command>;
  /** A successor has taken it up. It may have started or ended already, which is not emitted again. */
  commandInherited: Listeners<Command>;
  /** After all its output. */
  commandEnded: Listeners<Command>;
  /** Its result can no longer be asked for. */
  commandForgotten: Listeners<Command>;
  /** A typed program has begun or ceased to keep commands waiting. */
  blocked: Listeners;
}

/** What the history records of a command's start. */
export interface CommandStart {
  /** All of it. */
  text: string;
  by: string;
  cwd: string;
  where?: string | undefined;
  startedAt: number;
}

/** What a successor needs of a command. */
export interface SavedCommand {
  id: string;
  owner: ClientIdentity;
  text: string;
  hidden: boolean;
  triggered: boolean;
  /** A follower has asked to lose none of its text. */
  isPaced: boolean;
  isBlocked?: boolean | undefined;
  isInterruptDue?: boolean | undefined;
  hasAsked?: boolean | undefined;
  started: boolean;
  /** Only in a whole save, and in the first that has it. */
  start?: CommandStart | undefined;
  endedAt?: number | undefined;
  unfinished: string;
  /** The text since the last save. */
  log: LogPiece[];
  redrawn: RedrawnRange[];
  /** For a queued command, unless it holds what may not be stored. */
  queued?:
    { request: CommandRequest; clock: Execution['clock']; savedAt: number; suspended: boolean } | undefined;
  outcome?: { result: CommandResult; outputIsLog: boolean } | { error: WireError } | undefined;
}

/** How a command that an earlier daemon had goes on. */
export interface Earlier {
  saved: SavedCommand;
  /** For one that had not ended. It may throw, which is then the command's outcome. */
  execute(observers: CommandObservers): Execution;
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
  /** False if its stdin is known to be closed. */
  readonly readsTerminal: boolean;
  readonly log = new OutputLog();
  /** There is more text, or its state has changed. */
  readonly changed = event();
  /** A follower has come that must lose none of the text. */
  readonly paced = event();
  /** Resolves when the command has ended, also if it failed. It never rejects. */
  readonly ended: Promise<void>;
  unfinished = '';
  started = false;
  /** A new object for each question. */
  waiting: Waiting | undefined;
  /** From the trigger of a command that is not hidden, until `release`. */
  start: CommandStart | undefined;
  endedAt: number | undefined;
  /** Whether an earlier daemon had it too. */
  readonly isInherited: boolean;
  /** It waits, with its clock stopped, for a typed program to end. */
  isBlocked: boolean;
  readonly #queues: boolean;
  /** Its owner has interrupted it while a person was answering it. */
  #isInterruptDue = false;
  /** Unlike `waiting`, this holds between the keys of an answer. */
  #hasAsked = false;
  readonly #place: CommandPlace;
  readonly #events: CommandEvents;
  #outcome: { result: CommandResult; outputIsLog: boolean } | { error: unknown } | undefined;
  /** Let go when the command ends, which frees its copy of the output. */
  #execution: Execution | undefined;
  /** Kept while the command is queued, for a successor to queue it again. */
  #request: CommandRequest | undefined;
  #triggered = false;
  #isPaced = false;
  #isSuspended: boolean;
  #isSaved = false;
  #savedLength = 0;
  #isStartSaved = false;
  #latestUnfinished = '';
  readonly #settled = new Batcher<TextChange & { length: number }>((changes) => {
    this.log.apply(changes);
    this.unfinished = this.#latestUnfinished;
    this.changed.emit();
  });

  constructor(place: CommandPlace, events: CommandEvents, owner: Client, from: CommandRequest | Earlier) {
    const request = 'saved' in from ? from.saved.queued?.request : from;
    this.#place = place;
    this.#events = events;
    this.owner = owner;
    this.readsTerminal = request?.stdin !== 'closed';
    this.isInherited = 'saved' in from;
    this.#queues = request?.queue === true;
    this.isBlocked =
      'saved' in from
        ? from.saved.isBlocked === true
        : this.#queues && place.terminal.shell.typedProgram() !== undefined;
    this.#isSuspended = place.lease.isDisplaced(owner) || this.isBlocked;
    this.#request = request && mayBeStored(request) ? request : undefined;
    if (!('saved' in from)) {
      this.id = from.commandId;
      // Copied through a buffer: in V8 a slice points into its string, and would keep a command of 16 MiB in memory.
      this.text = Buffer.from(from.command.slice(0, SHOWN_CHARACTERS)).toString();
      this.hidden = from.hidden ?? false;
      this.ended = this.#follow(
        execute(place, owner, from, { ...this.#observers(from), suspended: this.#isSuspended }),
      );
      return;
    }
    ({ id: this.id, text: this.text, hidden: this.hidden } = from.saved);
    ({ start: this.start, endedAt: this.endedAt } = from.saved);
    this.ended = this.#carryOn(from);
  }

  get hasEnded(): boolean {
    return this.#outcome !== undefined;
  }

  /** It has yet to begin, and would rather wait than be refused. */
  get isPatient(): boolean {
    return this.#queues && !this.#triggered && !this.hasEnded;
  }

  /** With `whole` false, it gives undefined if nothing has changed since the last call, and only the text that is new. */
  save(whole: boolean): SavedCommand | undefined {
    const outcome = this.#outcome;
    if (!whole && this.#isSaved && (outcome || !this.#triggered)) return undefined;
    const log = this.#saveLog(whole);
    const { id, hidden, started, unfinished } = this;
    const [request, clock] = [this.#request, this.#execution?.clock];
    const start = whole || !this.#isStartSaved ? this.start : undefined;
    [this.#isSaved, this.#isStartSaved] = [true, this.#triggered];
    return {
      ...{ start, endedAt: this.endedAt, isBlocked: this.isBlocked, isInterruptDue: this.#isInterruptDue },
      hasAsked: this.#hasAsked,
      ...{ id, hidden, started, unfinished, log, triggered: this.#triggered, isPaced: this.#isPaced },
      redrawn: this.log.redrawn.save(),
      owner: identityOf(this.owner),
      text: hidden ? '' : this.text,
      queued: request && clock && { request, clock, savedAt: Date.now(), suspended: this.#isSuspended },
      outcome: outcome && ('error' in outcome ? { error: toWireError(outcome.error) } : outcome),
    };
  }

  /** The history needs nothing more of it, so its whole text, which may be large, is let go. */
  release(): void {
    this.start = undefined;
  }

  #saveLog(whole: boolean): LogPiece[] {
    this.#settled.flush();
    const pieces = this.log.save(whole ? 0 : this.#savedLength);
    this.#savedLength = this.log.length;
    return pieces;
  }

  async #carryOn(earlier: Earlier): Promise<void> {
    const { log, triggered, started, unfinished, outcome } = earlier.saved;
    this.log.load(log, earlier.saved.redrawn);
    [this.#triggered, this.started, this.#savedLength] = [triggered, started, this.log.length];
    this.#isPaced = earlier.saved.isPaced;
    this.#hasAsked = earlier.saved.hasAsked === true;
    this.#isInterruptDue = earlier.saved.isInterruptDue === true;
    this.unfinished = this.#latestUnfinished = unfinished;
    if (outcome) {
      this.#outcome = 'error' in outcome ? { error: fromWireError(outcome.error) } : outcome;
      this.#isSaved = true;
      return;
    }
    let execution: Execution;
    try {
      execution = earlier.execute(this.#observers(earlier.saved.queued?.request ?? { command: this.text }));
    } catch (error) {
      return this.#end({ error });
    }
    await this.#follow(execution);
  }

  #follow(execution: Execution): Promise<void> {
    this.#execution = execution;
    return execution.result.then(
      (result) => this.#end({ result }),
      (error: unknown) => this.#end({ error }),
    );
  }

  #change(): void {
    this.#isSaved = false;
    this.#events.commandChanged.emit(this);
  }

  #observers({ command, cwd: asked }: Pick<CommandRequest, 'command' | 'cwd'>): CommandObservers {
    const [place, events, { owner, hidden }] = [this.#place, this.#events, this];
    return {
      onTrigger: () => {
        [this.#triggered, this.#request] = [true, undefined];
        const by = place.lease.nameOf(owner);
        const { directory, where } = place.terminal.shell;
        const cwd = asked ? directoryOf(asked, where === undefined ? undefined : directory) : directory;
        if (!hidden) this.start = { text: command, by, cwd, where, startedAt: Date.now() };
        events.commandCommitted.emit(this);
      },
      onStop: () => events.commandCommitted.emit(this),
      onEntered: () => events.commandCommitted.emit(this),
      onStart: () => {
        this.started = true;
        events.commandStarted.emit(this);
      },
      onText: (settled, unfinished, redrawnBytes) => {
        this.#latestUnfinished = unfinished;
        this.#settled.add({ settled, redrawnBytes, length: settled.length });
      },
      onWaiting: (waiting) => {
        this.#flush();
        this.waiting = waiting;
        this.#hasAsked ||= waiting !== undefined;
        this.changed.emit();
        events.commandWaiting.emit(this);
      },
    };
  }

  /** How long it ran, once it has a result. */
  get runMs(): number {
    return this.#keptResult?.runMs ?? 0;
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
    if (!this.#request) return;
    // The input is not stored, and the command must not run without it.
    this.#request = undefined;
    this.#change();
  }

  /** Call before telling a client that the command will run, or will not. */
  commit(): void {
    this.#events.commandCommitted.emit(this);
  }

  forget(): void {
    this.#events.commandForgotten.emit(this);
  }

  /**
   * Its owner's interrupt waits while a person has taken over to answer it. Otherwise the rest of the answer, which may
   * be a password, would go to the shell.
   */
  interrupt(by?: Client): Promise<CommandResult> {
    if (by === this.owner && this.#hasAsked && this.#isWithPerson) {
      this.#isInterruptDue = true;
      this.#change();
    } else void this.#execution?.interrupt();
    return this.result();
  }

  get #isWithPerson(): boolean {
    const { holder } = this.#place.lease;
    return holder?.kind === 'person' && holder !== this.owner;
  }

  /** Stops or starts its clock and its turn, according to who has the lease and whether a typed program runs. */
  holdBack(isTerminalTaken: boolean): void {
    if (this.#isInterruptDue && !this.#isWithPerson) void this.#execution?.interrupt();
    const wasBlocked = this.isBlocked;
    this.isBlocked = isTerminalTaken && this.isPatient;
    const suspended = this.isBlocked || this.#place.lease.isDisplaced(this.owner);
    this.#execution?.setSuspended(suspended);
    if (suspended === this.#isSuspended && this.isBlocked === wasBlocked) return;
    this.#isSuspended = suspended;
    this.#change();
  }

  notePacer(): void {
    this.paced.emit();
    if (this.#isPaced || this.hasEnded) return;
    this.#isPaced = true;
    this.#change();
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
    this.endedAt = Date.now();
    this.unfinished = '';
    this.#execution = this.#request = undefined;
    this.#isSaved = false;
    this.waiting = undefined;
    // Once a client has heard that it did not run, no successor may run it.
    if (!this.#triggered) this.commit();
    this.changed.emit();
    this.#events.commandEnded.emit(this);
  }
}

/** Queues a request in the session's shell. */
export function execute(
  { terminal, lease }: CommandPlace,
  owner: Client,
  request: CommandRequest,
  more: CommandObservers & Partial<Execution['clock']> & { suspended?: boolean },
): Execution {
  const { command, timeoutMs, maxOutputBytes, separateStderr, stdin, hidden, cancelled, cwd, env, input } =
    request;
  return terminal.shell.run(command, {
    ...{ timeoutMs, maxOutputBytes, separateStderr, stdin, hidden },
    ...(request.enters && { enters: true, stdin: 'terminal' }),
    cwd,
    env: env && Object.fromEntries(Object.entries(env).map(([name, value]) => [name, value ?? undefined])),
    input: input === undefined ? undefined : Buffer.from(input, 'base64'),
    suspended: lease.isDisplaced(owner),
    signal: cancelled ? AbortSignal.abort() : undefined,
    ...more,
  });
}

/** `far` is where a far shell is. Its home is not known, so there `~` stays as it is. */
function directoryOf(asked: string, far: string | undefined): string {
  if (far === undefined) return path.resolve(asked.replace(/^~/, homedir));
  return asked.startsWith('~') ? asked : path.posix.resolve(far, asked);
}

/** A hidden command, a command's own variables and its input may all be secrets. */
function mayBeStored({ hidden, env, input }: CommandRequest): boolean {
  return !hidden && env === undefined && input === undefined;
}
