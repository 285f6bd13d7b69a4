// The built product in a home of its own, for the benchmark and the soak, which run without vitest.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { constants, tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { askDaemon, stopDaemonAt } from './daemon-processes.js';
import { isRunning } from './processes.js';

// By path, because the command's own tests use this package. A caller's turbo.json asks for its build: were
// it a dependency, pnpm would warn in a fresh clone that the command is not there to be linked.
export const CLI = path.resolve(import.meta.dirname, '../../../apps/cli/dist/termyard.cjs');

const POLL_MS = 20;
const sandboxes = new Set();
process.on('exit', () => sandboxes.forEach((sandbox) => sandbox.remove()));
for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
  process.on(name, () => process.exit(128 + constants.signals[name]));

/** Calls `check` until it gives something truthy, and throws if that takes too long. */
export async function until(what, check, timeoutMs = 60_000) {
  for (const deadline = performance.now() + timeoutMs; performance.now() < deadline; await delay(POLL_MS)) {
    const value = await check();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what} after ${timeoutMs / 1000} s.`);
}

export function isListening(socket) {
  return new Promise((resolve) => {
    const probe = createConnection(socket, () => {
      probe.destroy();
      resolve(true);
    }).on('error', () => resolve(false));
  });
}

/** The daemon is stopped first, or it would start another. */
function killKeeper(daemon) {
  if (!daemon.keeperPid || !daemon.kill('SIGSTOP') || !isRunning(daemon.keeperPid)) return;
  process.kill(daemon.keeperPid, 'SIGKILL');
}

/** A temporary home, and the programs started in it. Both go when this process exits, if not before. */
export class Sandbox {
  home = realpathSync(mkdtempSync(path.join(tmpdir(), 'ty-')));
  /** The whole environment. Of the caller's only PATH is kept. */
  env = {
    PATH: process.env.PATH,
    HOME: this.home,
    TMPDIR: path.join(this.home, 'tmp'),
    TERMYARD_HOME: path.join(this.home, '.termyard'),
    SHELL: existsSync('/bin/bash') ? '/bin/bash' : 'bash',
    LANG: 'C.UTF-8',
    TERM: 'xterm-256color',
    // Without it `bash -c` takes the socket on its stdin for ssh's, and reads the rc files.
    SHLVL: '1',
  };
  socket = path.join(this.env.TERMYARD_HOME, 'sessiond.sock');
  #children = new Set();

  constructor() {
    sandboxes.add(this);
    for (const folder of [this.env.TMPDIR, this.env.TERMYARD_HOME]) mkdirSync(folder, { mode: 0o700 });
    for (const rc of ['.bashrc', '.zshrc']) this.write(rc, `PS1='$ '\n`);
  }

  /** Makes the environment this process's own, which is where the library's shells get theirs. */
  enter() {
    for (const name of Object.keys(process.env)) Reflect.deleteProperty(process.env, name);
    Object.assign(process.env, this.env);
  }

  /** Returns the file's path. */
  write(name, content) {
    const file = path.join(this.home, name);
    writeFileSync(file, content);
    return file;
  }

  /** The child also has `exited`, `stop(signal)`, and what it wrote to stderr in `log`. */
  spawn(program, args, stdio = ['ignore', 'ignore', 'pipe']) {
    const child = spawn(program, args, { env: this.env, cwd: this.home, stdio });
    this.#children.add(child);
    child.log = '';
    child.stderr?.setEncoding('utf8').on('data', (text) => (child.log += text));
    child.exited = once(child, 'exit').finally(() => this.#children.delete(child));
    child.stop = (signal = 'SIGTERM') => {
      child.kill(signal);
      return child.exited;
    };
    return child;
  }

  /** Starts a program that listens on `socket`, and waits until it does. */
  async serve(socket, program, args, stdio) {
    const child = this.spawn(program, args, stdio);
    await until(`${program} to listen`, () => {
      if (!this.#children.has(child)) throw new Error(`${program} ended: ${child.log}`);
      return isListening(socket);
    });
    return child;
  }

  /** The child also has `keeperPid`. Its `stop('SIGKILL')` kills the keeper too, so that no successor comes. */
  async startDaemon(nodeOptions = [], stdio = undefined) {
    const child = await this.serve(
      this.socket,
      process.execPath,
      [...nodeOptions, CLI, 'daemon', 'run'],
      stdio,
    );
    const { stop } = child;
    child.keeperPid = (await askDaemon(this.socket)).keeperPid;
    child.stop = (signal) => {
      if (signal === 'SIGKILL') killKeeper(child);
      return stop(signal);
    };
    return child;
  }

  async close() {
    await Promise.all([...this.#children].map((child) => child.stop()));
    await stopDaemonAt(this.socket);
    this.remove();
  }

  remove() {
    sandboxes.delete(this);
    for (const child of this.#children) {
      killKeeper(child);
      child.kill('SIGKILL');
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
