import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { TerminalError } from '@termyard/core';
import { Shell, type Execution, type ProcessExit, type ShellActivity } from '@termyard/runner/internal';
import type { Host, SavedShell } from '@termyard/runner/internal';
import type { LoggedSequence, Screen, Signal, TerminalProfile } from '@termyard/screen/internal';
import type { Size } from '@termyard/sessiond-protocol';
import { Batcher } from '../batcher.js';
import { event } from '../event.js';
import type { Launch } from './launch.js';
import { ParkingScreen, type ResultMark } from './parking-screen.js';
import type { Goal } from './screen-work.js';

/** A program that has been silent for this long is taken not to start or stop asking without a word. */
const LATELY_MS = 60_000;

/** A shell reports a signal as this plus its number. */
const SIGNALLED = 128;

export interface TerminalState {
  shell: SavedShell;
  size: Size;
  cwd: string;
  lastActivity: number;
  lastExitCode: number | null;
  typist?: string;
  profile?: TerminalProfile;
}

interface TerminalSettings {
  host: Host;
  earlier: TerminalState | undefined;
  /** For error messages. A function, because a spare session is renamed when it is adopted. */
  sessionId: () => string;
  /** Whether to emit `sequence`, which slows the screen. */
  reportsSequences: boolean;
}

/** A shell and the screen that it draws on. It knows nothing of clients: check the lease before you type. */
export class DaemonTerminal {
  readonly events = {
    /** What viewers get: the shell's output less queries, once the screen has it. Copy the bytes to keep them. */
    output: event<Uint8Array>(),
    /** Someone typed, at the terminal or to a command by its id. The bytes are left out: they may be a password. */
    input: event<{ to: 'terminal' | 'command'; submits: boolean }>(),
    /** Any input or output, even if it showed nothing. */
    activity: event(),
    resize: event<Size>(),
    /** A command has got a mark on the screen, or its mark a result. It comes in order with the output. */
    mark: event<ResultMark>(),
    /** The shell is back at its prompt: after a line that a person typed, or after a client's command. */
    prompt: event<{ exitCode: number | null; cwd: string; typed: boolean }>(),
    /** A bell, a notification, or a program's report of its own state. It comes before the output that holds it. */
    signal: event<Signal>(),
    title: event<string>(),
    /** A control sequence, for the protocol log. */
    sequence: event<LoggedSequence>(),
  };
  /** A query is about to be answered. */
  readonly answering = event();
  /** `describe` has changed something. */
  readonly described = event();
  /** Set while a successor goes over an earlier daemon's output, which may have been answered, or be unfit to draw. */
  replaying: { answers: boolean; draws: boolean } | undefined;
  readonly shell: Shell;
  readonly screen: ParkingScreen;
  exit: ProcessExit | undefined;
  lastActivity: number;
  lastExitCode: number | null;
  /** The last program that was seen in the foreground, or else the one that was started. */
  lastProgram: string;
  /** The name of the client that last typed. Set it before you `write`. */
  typist: string;
  readonly #sessionId: () => string;
  readonly #foreignShell: string | undefined;
  readonly #output = new Batcher<Uint8Array>((pieces) => {
    const bytes = pieces.length === 1 && pieces[0] ? pieces[0] : Buffer.concat(pieces);
    if (this.replaying?.draws !== false) this.#show(this.screen.write(bytes));
  });
  /** The readers that the PTY is paused for. */
  readonly #slowReaders = new Set<object>();
  #state: ShellActivity;
  #profile: TerminalProfile;
  /** Set while a resize waits for the screen to take in the output that came before it. */
  #nextSize: Size | undefined;

  /** Throws `TerminalSpawnError`. */
  constructor(launch: Launch, { sessionId, reportsSequences, host, earlier }: TerminalSettings) {
    this.lastActivity = earlier?.lastActivity ?? Date.now();
    this.lastExitCode = earlier?.lastExitCode ?? null;
    this.lastProgram = path.basename(launch.shell.program ?? '');
    this.typist = earlier?.typist ?? '';
    this.#sessionId = sessionId;
    this.#foreignShell = launch.foreignShell;
    this.#state = {
      cwd: earlier?.cwd ?? launch.shell.cwd,
      foreground: undefined,
      waiting: undefined,
      alternateScreen: false,
    };
    this.shell = new Shell(host, launch.shell, earlier?.shell);
    this.screen = new ParkingScreen(
      {
        cols: launch.shell.cols,
        rows: launch.shell.rows,
        reply: (bytes) => {
          this.answering.emit();
          this.shell.answer(bytes);
        },
        onQuery: () => {
          if (this.replaying?.answers === false) return undefined;
          // An answer that comes after its command has ended would be typed at the prompt.
          const { asker } = this.shell;
          return () => !asker || asker === this.shell.asker;
        },
        onSignal: (signal) => this.events.signal.emit(signal),
        onTitle: (title) => this.events.title.emit(title),
        onSequence: reportsSequences ? (sequence) => this.events.sequence.emit(sequence) : undefined,
      },
      (isPaused) => this.setSlow(this.screen, isPaused),
    );
    this.#profile = earlier?.profile ?? launch.profile ?? {};
    this.screen.describe(this.#profile);
    if (!earlier && this.#profile.features?.cell) this.#sizePty(this.screen.size);
    this.shell.output.add((bytes) => this.#output.add(bytes));
    this.shell.prompts.add((prompt) => {
      this.lastExitCode = prompt.exitCode;
      // Where there is no /proc to ask, the directory that the shell reports is the only one known.
      this.#state = { ...this.#state, cwd: prompt.cwd };
      if (prompt.exitCode === null || prompt.exitCode > SIGNALLED) this.#tidyAfterKill();
      this.events.prompt.emit(prompt);
    });
  }

  save(): TerminalState {
    const { lastActivity, lastExitCode, typist } = this;
    return {
      shell: this.shell.save(),
      size: this.screen.size,
      cwd: this.#state.cwd,
      lastActivity,
      lastExitCode,
      typist,
      profile: this.#profile,
    };
  }

  /** A foreign shell is one that we have no hooks for, so it does not tell us of its prompts. */
  get runs(): 'shell' | 'foreign-shell' | 'program' {
    if (this.shell.hasHooks) return 'shell';
    return this.#foreignShell === undefined ? 'program' : 'foreign-shell';
  }

  get isLatelyActive(): boolean {
    return Date.now() - this.lastActivity < LATELY_MS;
  }

  /** What `inspect` last gave. */
  get lastInspected(): ShellActivity {
    return this.#state;
  }

  /** Asks the system what runs in the terminal, and where. After the exit, gives the last answer. */
  inspect(): ShellActivity {
    if (this.shell.alive) {
      const state = this.shell.inspect();
      this.lastProgram = state.foreground ?? this.lastProgram;
      this.#state =
        state.foreground === this.#foreignShell
          ? { ...state, foreground: undefined, waiting: undefined }
          : state;
    }
    return this.#state;
  }

  checkLive(): void {
    if (!this.exit) return;
    if (this.shell.endCause) throw this.shell.endCause;
    const how = this.exit.signal ?? `exit code ${String(this.exit.exitCode)}`;
    throw new TerminalError(`Session ${this.#sessionId()} has ended, with ${how}.`, {
      code: 'TERMINAL_CLOSED',
    });
  }

  /** A flood is passed on in batches. This brings the screen and the listeners up to date with all output so far. */
  flush(): void {
    this.#output.flush();
  }

  /** Gives `read` the screen with all output so far, as soon as that holds up nobody. */
  read<Result>(read: (screen: Screen) => Result, goal: Goal = 'current'): Result | Promise<Awaited<Result>> {
    this.flush();
    return this.screen.after(goal, () => read(this.screen.use()));
  }

  mark(mark: ResultMark): void {
    this.flush();
    if (this.replaying?.draws === false) return;
    this.screen.mark(mark);
    this.events.mark.emit(mark);
  }

  /** Types to whatever has the terminal. */
  write(bytes: Uint8Array): void {
    this.checkLive();
    this.shell.write(bytes);
    this.#typed('terminal', bytes);
  }

  /** Types to one command. If that has not begun, the bytes wait for it. */
  writeTo(execution: Execution, bytes: Uint8Array): void {
    execution.write(bytes);
    this.#typed('command', bytes);
  }

  /** As a rule it is done on return. What is given to `screen.after` from now on comes after it. */
  resize({ cols, rows }: Size): void {
    const last = this.#nextSize ?? this.screen.size;
    if (last.cols === cols && last.rows === rows) return;
    const isWaiting = this.#nextSize !== undefined;
    this.#nextSize = { cols, rows };
    this.flush();
    if (!isWaiting) void this.screen.after('current', () => this.#takeNextSize());
  }

  /** Sets what programs are told of their terminal. A part that is left out stays as it was. */
  describe({ colors = this.#profile.colors, features = this.#profile.features }: TerminalProfile): void {
    const before = this.#profile;
    if (this.exit || isDeepStrictEqual([colors, features], [before.colors, before.features])) return;
    this.flush();
    this.#profile = { colors, features };
    if (!isDeepStrictEqual(features?.cell, before.features?.cell)) this.#sizePty(this.screen.size);
    this.screen.describe(this.#profile);
    this.described.emit();
  }

  /** The PTY is paused while any reader is slow. */
  setSlow(reader: object, isSlow: boolean): void {
    if (isSlow === this.#slowReaders.has(reader)) return;
    if (isSlow) this.#slowReaders.add(reader);
    else this.#slowReaders.delete(reader);
    if (this.#slowReaders.size > 0) this.shell.pause();
    else this.shell.resume();
  }

  /** Records the shell's exit, and passes on the last of its output. */
  end(exit: ProcessExit): void {
    this.flush();
    this.exit = exit;
    this.#show(this.screen.end());
  }

  #takeNextSize(): void {
    const size = this.#nextSize;
    this.#nextSize = undefined;
    if (!size || this.exit || isDeepStrictEqual(size, this.screen.size)) return;
    this.flush();
    this.#sizePty(size);
    this.screen.resize(size);
    this.events.resize.emit(size);
  }

  #sizePty({ cols, rows }: Size): void {
    this.shell.resize(cols, rows, this.#profile.features?.cell);
  }

  /** A program that was killed has not put the keyboard back, and Ctrl-C would come to the shell as text. */
  #tidyAfterKill(): void {
    this.flush();
    const { reportsOff } = this.screen;
    if (reportsOff.length > 0) this.shell.output.emit(reportsOff);
  }

  #typed(to: 'terminal' | 'command', bytes: Uint8Array): void {
    this.flush();
    this.events.input.emit({ to, submits: bytes.includes(0x0d) || bytes.includes(0x0a) });
    this.#noteActivity();
  }

  #show(bytes: Uint8Array): void {
    if (bytes.length > 0) this.events.output.emit(bytes);
    this.#noteActivity();
  }

  #noteActivity(): void {
    this.lastActivity = Date.now();
    this.events.activity.emit();
  }
}
