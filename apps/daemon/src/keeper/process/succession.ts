import { spawn } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { LINK_FD, SUCCESSOR_VARIABLE, waitingPath, type Params } from '../protocol.js';

/** A daemon that serves for no longer than this has died quickly. By then it has saved each screen once. */
const QUICK_MS = 10_000;
/** After so many quick deaths in a row, each new daemon waits a while, so that a loop does not take a whole core. */
const DEATHS_BEFORE_PAUSING = 10;
const PAUSE_MS = 500;
/** Enough for a daemon to find, and set aside, the state of several sessions that each crash it. */
const MAX_CRASHES_IN_STARTING = 20;
const READY_WITHIN_MS = 60_000;
const CHECK_WAITING_PATH_MS = 2000;
/** These ask a daemon to stop. One that is still starting dies of them, and that means the same. */
const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'];

interface Keeper {
  serve(socket: Socket): void;
  /** Makes clients find no daemon, so that they start one. */
  closeListener(): void;
  holdsPrograms(): boolean;
}

/** Sees to it that there is a daemon. The keeper's exit, here, leaves the sessions to be ended by the reaper. */
export class Succession {
  quickDeaths = 0;
  failedUpgrade: string | undefined;
  readonly #keeper: Keeper;
  /** From the last daemon that got ready. */
  #usual: Params<'ready'> | undefined;
  #upgrade: readonly string[] | undefined;
  #isStopping = false;
  #isReady = false;
  #readyAt = Infinity;
  #crashesInStarting = 0;

  constructor(keeper: Keeper) {
    this.#keeper = keeper;
  }

  get isStopping(): boolean {
    return this.#isStopping;
  }

  /** Serves a daemon that this process did not start. */
  welcome(socket: Socket): void {
    this.#isReady = false;
    this.#keeper.serve(socket);
    socket.on('close', () => (this.#isReady ? this.#replace() : this.#wait('A daemon could not take over')));
  }

  ready(params: Params<'ready'>): void {
    this.#usual = params;
    this.#isReady = true;
    this.#readyAt = performance.now();
    this.#crashesInStarting = 0;
    this.failedUpgrade = undefined;
  }

  restart(command: readonly string[]): void {
    this.#upgrade = command;
    this.#readyAt = -Infinity;
  }

  stop(): void {
    this.#isStopping = true;
  }

  #replace(): void {
    if (this.#isStopping || !this.#usual) process.exit(0);
    this.quickDeaths = performance.now() - this.#readyAt < QUICK_MS ? this.quickDeaths + 1 : 0;
    const [upgrade, { command }] = [this.#upgrade, this.#usual];
    this.#upgrade = undefined;
    const delayMs = this.quickDeaths > DEATHS_BEFORE_PAUSING ? PAUSE_MS : 0;
    setTimeout(() => this.#start(upgrade ?? command, upgrade !== undefined), delayMs);
  }

  #start([program = '', ...args]: readonly string[], isUpgrade: boolean): void {
    this.#isReady = false;
    this.#readyAt = Infinity;
    const child = spawn(program, args, {
      detached: true,
      env: { ...process.env, [SUCCESSOR_VARIABLE]: '1' },
      stdio: ['ignore', 'inherit', 'inherit', 'pipe'],
    });
    const limit = setTimeout(() => this.#isReady || child.kill('SIGKILL'), READY_WITHIN_MS);
    const ended = (how: string, isCrash: boolean): void => {
      clearTimeout(limit);
      if (STOP_SIGNALS.includes(how)) this.stop();
      if (this.#isReady || this.#isStopping) return this.#replace();
      const problem = `The new daemon (${[program, ...args].join(' ')}) ended with ${how} as it started`;
      if (!isUpgrade && !(isCrash && ++this.#crashesInStarting < MAX_CRASHES_IN_STARTING))
        return this.#wait(problem);
      log(`${problem}.`);
      if (isUpgrade) this.failedUpgrade = problem;
      this.#replace();
    };
    if (child.pid === undefined) {
      child.on('error', (error) => ended(error.message, false));
      return;
    }
    this.#keeper.serve(child.stdio[LINK_FD] as Socket);
    child.on('close', (code, signal) => ended(signal ?? `exit code ${String(code)}`, signal !== null));
  }

  /** Holds the sessions until somebody else starts a daemon, as after Termyard is installed again. */
  #wait(problem: string): void {
    const path = this.#usual && waitingPath(this.#usual.socket);
    if (this.#isStopping || !this.#usual) process.exit(0);
    if (path === undefined || !this.#keeper.holdsPrograms()) giveUp(problem);
    log(
      `${problem}. The sessions wait for the next daemon. To end them, kill the keeper (pid ${process.pid}).`,
    );
    rmSync(path, { force: true });
    const watch = setInterval(() => existsSync(path) || giveUp(`${path} was deleted`), CHECK_WAITING_PATH_MS);
    const server = createServer((socket) => {
      clearInterval(watch);
      server.close();
      this.welcome(socket);
    }).on('error', (error) => giveUp(error.message));
    const mask = process.umask(0o177);
    server.listen(path);
    process.umask(mask);
    this.#keeper.closeListener();
  }
}

function giveUp(problem: string): never {
  log(`${problem}. The keeper ends, and any sessions with it.`);
  process.exit(1);
}

function log(message: string): void {
  console.error(`${new Date().toISOString()} ${message}`);
}
