import { randomInt } from 'node:crypto';
import { observeTerminal, type Observed } from '@termyard/adapter-native/internal';
import type { HostToken, ProgramListener } from '@termyard/runner/internal';
import type { Guest } from '@termyard/sessiond-protocol';
import type { GuestSide } from './guest-host.js';
import type { DaemonTerminal } from './terminal.js';

/** A successor waits this long for the client of a guest that was running. */
const RETURN_MS = 10_000;
/** Someone may still be typing the answer to a guest that has gone. The next one goes elsewhere until they have stopped. */
const STRAY_KEYS_MS = 5000;
/** What the last look at the terminal showed may be older than an answer that was given so lately. */
const ANSWERED_MS = 1000;
/** No journal records a guest's output as it comes. Its client sends again what came after the last save. */
const SAVE_MS = 1000;
const SHOWN_LINES = 12;
const SHOWN_CHARACTERS = 2000;
/** Ends any sequence that was cut off, and undoes what a program that was killed may have left on. */
const PLAIN = '\x18\x1b[0m\x1b(B\x1b[?25h\x1b[?1000;1002;1003;1006;2004l';
const [ENTER, LINE_FEED, CONTROL_C] = [0x0d, 0x0a, 0x03];

/** The connection to whoever runs the guest. */
export interface GuestOwner {
  press(bytes: Uint8Array): void;
  /** The size, or being paused, has changed. */
  changed(): void;
  /** The session is being stopped. */
  stop(): void;
}

interface GuestsState {
  pid: number;
  cwd?: string;
  /** The guest that runs, or else the last one. */
  runId?: string;
  program?: string | undefined;
  /** How much of that guest's output has been shown or skipped. */
  offset: number;
  isAtLineStart: boolean;
}

/** Shows programs that run elsewhere in one terminal, one at a time. Each is recorded as a typed line would be. */
export class Guests implements GuestSide {
  observed: Observed | undefined;
  isPaused = false;
  #state: GuestsState = { pid: process.pid, offset: 0, isAtLineStart: true };
  #terminal!: DaemonTerminal;
  #listener!: ProgramListener;
  #owner: GuestOwner | undefined;
  #isAnsweringQuery = false;
  #isHalfTyped = false;
  #answeredAt = -Infinity;
  #heldUntil = -Infinity;
  #returnTimer: NodeJS.Timeout | undefined;
  #saveTimer: NodeJS.Timeout | undefined;

  get pid(): number {
    return this.#state.pid;
  }

  get cwd(): string | undefined {
    return this.#state.cwd;
  }

  get program(): string | undefined {
    return this.#state.program;
  }

  get runId(): string | undefined {
    return this.#state.runId;
  }

  get isRunning(): boolean {
    return this.program !== undefined;
  }

  get isFree(): boolean {
    return !this.isRunning && performance.now() >= this.#heldUntil;
  }

  opened(listener: ProgramListener, saved: HostToken): void {
    this.#listener = listener;
    if (saved) this.#state = saved as GuestsState;
    if (this.isRunning) this.#returnTimer = setTimeout(() => this.end(null), RETURN_MS).unref();
  }

  /** Call once, with the terminal that was made on this side's host. */
  serve(terminal: DaemonTerminal): void {
    this.#terminal = terminal;
    terminal.answering.add(() => (this.#isAnsweringQuery = true));
    terminal.events.resize.add(() => this.#owner?.changed());
  }

  /** `publish` lists a new session, once it has a pid to show and before it has any output. */
  begin({ runId, text, program, cwd, pid, size }: Guest, by: string, publish: () => unknown): void {
    Object.assign(this.#state, { runId, program, cwd, pid, offset: 0 });
    this.#isHalfTyped = false;
    publish();
    if (size) this.#terminal.resize(size);
    this.#draw(`\x1b[1m$ ${shown(text)}\x1b[0m\r\n`);
    this.#terminal.typist = by;
    // The number only keeps the command's id apart from those of other sessions with the same pid.
    this.#terminal.shell.typedLines.emit({ kind: 'start', number: randomInt(2 ** 40), text, cwd });
  }

  /** For the guest that runs: after `begin`, and again after a change of daemon. */
  connect(owner: GuestOwner, { pid, terminal }: Guest): void {
    clearTimeout(this.#returnTimer);
    this.#owner = owner;
    const observed = (this.observed = terminal && observeTerminal(pid, terminal.path, terminal.device));
    if (!observed || !terminal.neverEchoes) return;
    // As for a program that does its own echoing, only the words of a prompt tell that it wants a secret.
    const terminalMode = (): ReturnType<Observed['terminalMode']> => {
      const mode = observed.terminalMode();
      return mode === 'secret' ? 'editing' : mode;
    };
    this.observed = { ...observed, terminalMode };
  }

  isOwner(owner: GuestOwner): boolean {
    return owner === this.#owner;
  }

  /** Takes the output that begins at `offset`. What has been shown already is left out, and a gap is marked. */
  show(offset: number, bytes: Uint8Array): void {
    const gap = offset - this.#state.offset;
    if (gap + bytes.length <= 0) return;
    if (gap > 0) this.#output(Buffer.from(`\x18\r\n[${gap} bytes came too fast to be shown]\r\n`));
    this.#state.offset = offset + bytes.length;
    this.#output(bytes.subarray(Math.max(0, -gap)));
    this.#saveTimer ??= setTimeout(() => {
      this.#saveTimer = undefined;
      this.#terminal.shell.changed.emit();
    }, SAVE_MS).unref();
  }

  /** `exitCode` is null if the client went without telling. */
  end(exitCode: number | null): void {
    if (!this.isRunning) return;
    const terminal = this.#terminal;
    terminal.flush();
    const wasAsking = terminal.lastInspected.waiting && performance.now() - this.#answeredAt > ANSWERED_MS;
    if (wasAsking || this.#isHalfTyped) this.#heldUntil = performance.now() + STRAY_KEYS_MS;
    const isOnAlternateScreen = terminal.shell.inspect().alternateScreen;
    this.#release();
    terminal.shell.typedLines.emit({ kind: 'end', exitCode });
    const outcome = exitCode === null ? 'its end was not seen' : `exit code ${exitCode}`;
    this.#draw(
      (isOnAlternateScreen ? '\x1b[?1049l' : '') +
        PLAIN +
        (this.#state.isAtLineStart || isOnAlternateScreen ? '' : '\r\n') +
        (exitCode === 0 ? '' : `\x1b[31m[${outcome}]\x1b[0m\r\n`),
    );
    terminal.shell.prompts.emit({ exitCode, cwd: this.cwd ?? '', typed: true });
    terminal.inspect();
  }

  type(bytes: Uint8Array): void {
    if (this.#isAnsweringQuery) {
      this.#isAnsweringQuery = false;
      // A program that expects an answer turns line mode off first. Any other query was only printed, as by `cat`.
      if (['editing', 'raw'].includes(this.observed?.terminalMode() ?? '')) this.#owner?.press(bytes);
      return;
    }
    this.#isHalfTyped = ![ENTER, LINE_FEED, CONTROL_C].includes(bytes.at(-1) ?? ENTER);
    if (!this.#isHalfTyped) this.#answeredAt = performance.now();
    if (this.isRunning) this.#owner?.press(bytes);
    else if (this.#isHalfTyped) this.#heldUntil = performance.now() + STRAY_KEYS_MS;
  }

  setPaused(isPaused: boolean): void {
    if (isPaused === this.isPaused) return;
    this.isPaused = isPaused;
    this.#owner?.changed();
  }

  close(): void {
    this.#owner?.stop();
    this.#release();
    this.#listener.exit({ exitCode: null, signal: 'SIGHUP' });
  }

  save(): GuestsState {
    return { ...this.#state };
  }

  #release(): void {
    clearTimeout(this.#returnTimer);
    clearTimeout(this.#saveTimer);
    this.#saveTimer = this.#owner = this.observed = this.#state.program = undefined;
  }

  #output(bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    this.#state.isAtLineStart = bytes.at(-1) === LINE_FEED;
    this.#terminal.shell.typedLines.emit({ kind: 'output', bytes });
    this.#listener.data(bytes);
  }

  #draw(text: string): void {
    this.#state.isAtLineStart = true;
    this.#listener.data(Buffer.from(text));
    this.#terminal.flush();
  }
}

/** The start of a command, as text that cannot act on the terminal. */
function shown(text: string): string {
  const start = text.slice(0, SHOWN_CHARACTERS).split('\n', SHOWN_LINES);
  const isCut = start.join('\n').length < text.length;
  const lines = start.map((line) => line.replace(/(?!\t)[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd'));
  return lines.join('\r\n  ') + (isCut ? ' …' : '');
}
