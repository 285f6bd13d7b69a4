import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { scanProc, signalProcess, withCarriageReturns } from '@termyard/adapter-native/internal';
import { requireLibc } from '@termyard/adapter-native/internal/libc';
import { GuestLink, terminalOf } from '@termyard/sessiond-client/internal';
import { Escort, nullDevice, PASSED_SIGNALS } from './escort.js';
import { attempt, handDown, type Inheritance } from './inheritance.js';
import { backgroundOf, shareTerminal, withJobControl } from './job-control.js';
import { OwnTerminal } from './own-terminal.js';
import { refuse } from './plain.js';
import { call, RLIMIT_CORE, setInheritable, setSignal, setSoftLimit, spawn } from './system.js';
import { openTaps, type Taps } from './taps/open-taps.js';

const CONTROL_C = 3;
/** The program starts without the daemon's answer after this long, and is shown once that comes. */
const ANSWER_MS = 250;
/** When its session is stopped, a program has this long between the hang-up and the kill. */
const GRACE_MS = 2000;
/** A program that was killed would not have waited for a caller that has stopped reading. */
const KILLED_FLUSH_MS = 1000;

export interface Showing {
  sessionId: string;
  text: string;
  program: string;
  cwd: string;
  by: string;
  /** It is `bash -c` with a script that does. */
  turnsJobControlOn?: boolean;
}

interface Exit {
  code: number;
  /** 0 if none. */
  signal: number;
}

/** Runs the program as a child and copies its output to a session. This process then ends as the program did. */
export class ShownProgram {
  readonly #link: GuestLink;
  readonly #inheritance: Inheritance;
  readonly #terminal = OwnTerminal.open();
  readonly #taps: Taps;
  readonly #turnsJobControlOn: boolean;
  #escort: Escort | undefined;
  #pid: number | undefined;
  #hasEnded = false;
  #ownHangUps = 0;

  /** Changes nothing that would keep this process from turning into the program instead. */
  constructor(inheritance: Inheritance, { by, turnsJobControlOn = false, ...showing }: Showing) {
    this.#turnsJobControlOn = turnsJobControlOn;
    this.#inheritance = inheritance;
    this.#taps = openTaps(inheritance.descriptors);
    const terminal = this.#terminal;
    const size = this.#taps.all.find((tap) => tap.size)?.size;
    this.#link = new GuestLink(
      { ...showing, pid: process.pid, terminal: terminal && terminalOf(terminal.path), size },
      { by },
      {
        keys: (bytes) => this.#press(bytes),
        resize: (newSize) => terminal?.resize(newSize),
        stop: () => this.#stop(),
        lost: () => this.#hangUp(),
      },
    );
  }

  /** Resolves to false, or rejects, only if the program has not started and can still be run plainly. */
  async run(): Promise<boolean> {
    const isLate = new Promise<true>((resolve) => setTimeout(resolve, ANSWER_MS, true));
    const isWanted = Promise.race([this.#link.accepted, isLate]);
    // Within a turn, the daemon has been asked or is known to be missing. The escort starts while it answers.
    if (!(await Promise.race([isWanted, new Promise((resolve) => setImmediate(resolve, true))])))
      return false;
    const terminal = this.#terminal;
    for (const fd of this.#inheritance.descriptors) setInheritable(fd, false);
    const escort = new Escort({ leaves: terminal?.needsSession ?? false, isApart: terminal !== undefined });
    if (await isWanted) this.#start(escort);
    else escort.dismiss();
    return isWanted;
  }

  #start(escort: Escort): void {
    const terminal = this.#terminal;
    this.#escort = escort;
    terminal?.take((bytes) => {
      // A prompt belongs after the output that led up to it.
      for (const tap of this.#taps.all) tap.catchUp();
      this.#link.write(bytes);
    });
    this.#listen();
    try {
      this.#pid = handDown(this.#inheritance, () => this.#spawn());
    } catch (error) {
      return void this.#leave({ code: refuse(String(this.#inheritance.argv[0]), error), signal: 0 });
    }
    const pid = this.#pid;
    if (terminal) {
      terminal.giveTo(pid);
      // It was stopped if it has touched the terminal already.
      signalGroup(pid, 'SIGCONT');
      shareTerminal(terminal, () => this.#running);
    }
    escort.follow(pid);
    // Whoever is at the other end of these must see when the program closes them.
    call('dup2', nullDevice(), 0);
    for (const fd of this.#inheritance.descriptors) closeSync(fd);
    for (const tap of this.#taps.all)
      tap.start({
        show: (bytes) => this.#link.write(withCarriageReturns(bytes)),
        skip: (count) => this.#link.skip(count),
      });
  }

  #spawn(): number {
    const { argv, env } = this.#inheritance;
    const how = { env, fds: this.#taps.fds, leads: this.#terminal && ('group' as const) };
    if (this.#terminal && this.#turnsJobControlOn)
      return spawn(withJobControl({ argv, ...how }, this.#terminal.slave));
    try {
      return spawn({ argv, ...how });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOEXEC') throw error;
      // A script with no #! line, which a shell runs itself.
      return spawn({ argv: ['/bin/sh', '-c', 'exec "$0" "$@"', ...argv], ...how });
    }
  }

  #listen(): void {
    // Listening for signals does not keep Node running.
    setInterval(() => undefined, 2 ** 30);
    process.on('SIGCHLD', () => {
      const exit = this.#running === undefined ? undefined : requireLibc().collectExit(this.#running);
      if (exit) void this.#finish(exit);
    });
    for (const signal of PASSED_SIGNALS) process.on(signal, () => this.#pass(signal));
    if (!this.#taps.all.some((tap) => 'resize' in tap)) return;
    process.on('SIGWINCH', () => {
      for (const tap of this.#taps.all) tap.resize?.();
      // Again, since the program may have asked for the size before it was copied.
      this.#signalAll('SIGWINCH');
    });
  }

  get #running(): number | undefined {
    return this.#hasEnded ? undefined : this.#pid;
  }

  #pass(signal: NodeJS.Signals): void {
    if (signal === 'SIGHUP' && this.#ownHangUps > 0) this.#ownHangUps--;
    else if (this.#running === undefined) this.#lastSignal(signal);
    else if (!this.#escort?.pass(signal)) signalProcess(this.#running, signal);
  }

  /** The program has ended, and all that is left is a caller that does not read. */
  #lastSignal(signal: NodeJS.Signals): void {
    setTimeout(() => this.#exit({ code: 0, signal: constants.signals[signal] }), 2 * KILLED_FLUSH_MS);
  }

  #press(bytes: Uint8Array): void {
    const interrupts = bytes.includes(CONTROL_C);
    if (interrupts && !this.#terminal) this.#signalAll('SIGINT');
    const background = interrupts && this.#terminal?.sendsSignals ? backgroundOf(this.#running) : [];
    this.#terminal?.type(bytes);
    // After the foreground: a shell whose child ends before its own SIGINT comes goes on to its next step.
    for (const pid of background) signalProcess(pid, 'SIGINT');
  }

  #stop(): void {
    this.#signalAll('SIGHUP');
    setTimeout(() => this.#signalAll('SIGKILL'), GRACE_MS);
  }

  /** The program and its descendants, each by its pid: their group may be the caller's. */
  #signalAll(signal: string): void {
    const table = scanProc();
    const program = table.get(this.#running ?? -1);
    for (const { pid } of table.withDescendants(program ? [program] : [])) signalProcess(pid, signal);
  }

  /** Nobody can answer a prompt any more, so it had better fail than wait. */
  #hangUp(): void {
    const guardian = this.#escort?.guardian;
    if (guardian === undefined || !this.#terminal?.isOpen) return;
    this.#terminal.giveTo(guardian);
    this.#ownHangUps++;
    this.#terminal.close();
  }

  async #finish(exit: Exit): Promise<void> {
    this.#hasEnded = true;
    const flushed = Promise.all(this.#taps.all.map((tap) => tap.finish()));
    this.#terminal?.drain();
    if (exit.signal === 0) await flushed;
    else await Promise.race([flushed, new Promise((resolve) => setTimeout(resolve, KILLED_FLUSH_MS))]);
    await this.#leave(exit);
  }

  async #leave(exit: Exit): Promise<void> {
    const isTold = this.#link.end(exit.signal === 0 ? exit.code : 128 + exit.signal);
    this.#releaseEscort();
    await isTold;
    this.#exit(exit);
  }

  #releaseEscort(): void {
    const escort = this.#escort;
    const guardian = escort?.guardian;
    this.#escort = undefined;
    // When a session's leader ends, the group in the foreground is hung up.
    if (guardian !== undefined) this.#terminal?.giveTo(guardian);
    if (guardian !== undefined && this.#pid !== undefined && signalGroup(this.#pid, 0)) escort?.stay();
    else escort?.dismiss();
  }

  #exit({ code, signal }: Exit): void {
    this.#releaseEscort();
    if (signal !== 0) {
      // A core dump of this process would replace the program's.
      setSoftLimit(RLIMIT_CORE, 0);
      attempt(() => setSignal(signal, 'default'));
      call('raise', signal);
    }
    // Not Node's exit, which would undo any modes that the program has set on the caller's terminal.
    call('_exit', signal === 0 ? code : 128 + signal);
  }
}

/** For the group that the program leads. Tells whether it has members. */
function signalGroup(leader: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return leader > 1 && leader !== process.pid && process.kill(-leader, signal);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
