import type { ShellState } from '@termyard/adapter-native/internal';
import type { SessionInfo } from '@termyard/sessiond-protocol';
import type { Launch } from './launch.js';
import type { Session } from './session.js';

/** A command that is over sooner causes no event. */
const FIRST_LOOK_MS = 50;
/** A program may start or begin to wait a moment after its last output, so looks go on at growing intervals. */
const LAST_LOOK_WHEN_IDLE_MS = 400;
const LONGEST_INTERVAL_MS = 3200;
/** A look reads /proc, which would delay an echo. It waits for a pause in the traffic, but no longer than this. */
const BUSY_INTERVAL_MS = 1000;

/** Keeps track of what a session is doing, and tells its clients. An idle or unobserved session has no timer. */
export class Status {
  lastActivity = Date.now();
  lastExitCode: number | null = null;
  readonly #session: Session;
  readonly #foreignShell: string | undefined;
  #foreground: ShellState;
  #announced = '';
  #timer: NodeJS.Timeout | undefined;
  #intervalMs = 0;
  #lookedAt = 0;

  constructor(session: Session, launch: Launch) {
    this.#session = session;
    this.#foreignShell = launch.foreignShell;
    this.#foreground = { cwd: launch.shell.cwd, foreground: undefined, waitingForInput: false };
  }

  /** There was input or output. */
  touch(): void {
    this.lastActivity = Date.now();
    this.lookSoon();
  }

  lookSoon(): void {
    if (this.#intervalMs !== FIRST_LOOK_MS) this.#lookAfter(FIRST_LOOK_MS);
  }

  /** Reads the state of the session's processes. */
  inspect(): ShellState {
    if (this.#session.shell.alive) {
      const state = this.#session.shell.inspect();
      this.#foreground =
        state.foreground === this.#foreignShell ? { ...state, foreground: undefined } : state;
    }
    return this.#foreground;
  }

  /** A command has ended. The shell's own word on its directory holds where /proc is missing. */
  prompted({ cwd, exitCode }: { cwd: string; exitCode: number | null }): void {
    this.lastExitCode = exitCode;
    this.#foreground = { ...this.#foreground, cwd };
    this.lookSoon();
  }

  describe(): SessionInfo {
    const session = this.#session;
    const { cwd, foreground, waitingForInput } = this.inspect();
    const command = session.commands.current;
    const [holder = null, ...displaced] = session.lease.describe();
    let state: SessionInfo['state'] = 'idle';
    if (session.exit) state = 'exited';
    else if (command) state = command.waiting ? 'waiting-for-input' : 'running';
    else if (foreground !== undefined) state = waitingForInput ? 'waiting-for-input' : 'running';
    return {
      ...session.name,
      pid: session.shell.pid,
      cwd,
      root: session.root,
      mode: session.mode,
      ...session.display.size,
      title: session.display.title,
      state,
      foreground: session.exit ? null : (foreground ?? null),
      command: command ? { id: command.id, text: command.text } : null,
      exitCode: session.exit?.exitCode ?? null,
      signal: session.exit?.signal ?? null,
      lastExitCode: this.lastExitCode,
      holder,
      displaced,
      viewers: session.audience.size,
      createdAt: session.createdAt,
      lastActivity: this.lastActivity,
    };
  }

  /** Tells the session's observers if it has changed. Returns whether it is worth watching further. */
  announce(): boolean {
    const observers = this.#session.observers();
    if (observers.size === 0) {
      this.#announced = '';
      return false;
    }
    const info = this.describe();
    const summary = JSON.stringify({ ...info, lastActivity: 0 });
    if (summary !== this.#announced)
      for (const peer of observers) peer.announce(info.id, this.#session, info);
    this.#announced = summary;
    return (
      info.state === 'running' ||
      info.state === 'waiting-for-input' ||
      this.#intervalMs < LAST_LOOK_WHEN_IDLE_MS
    );
  }

  #lookAfter(intervalMs: number): void {
    clearTimeout(this.#timer);
    this.#intervalMs = intervalMs;
    this.#timer = setTimeout(() => {
      const now = Date.now();
      if (now - this.lastActivity < FIRST_LOOK_MS / 2 && Math.abs(now - this.#lookedAt) < BUSY_INTERVAL_MS) {
        this.#lookAfter(FIRST_LOOK_MS);
        return;
      }
      this.#lookedAt = now;
      if (this.announce()) this.#lookAfter(Math.min(intervalMs * 2, LONGEST_INTERVAL_MS));
      else this.#intervalMs = 0;
    }, intervalMs).unref();
  }
}
