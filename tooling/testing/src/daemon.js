import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { askDaemon, killAndAwaitNext, killWithKeeper, stopDaemonAt } from './daemon-processes.js';
import { homeEnv, temporaryDirectory } from './home.js';
import { isRunning } from './processes.js';

// By path, because the daemon's own tests use this package. Whoever calls this lists @termyard/daemon as a dev dependency.
const repository = path.resolve(import.meta.dirname, '../../..');
export const daemonCommand = [process.execPath, path.join(repository, 'apps/daemon/test/dist/main.mjs')];

/** A temporary home whose bash has the prompt `$ `, and the environment that keeps Termyard inside it. */
export function daemonHome({ config, env: extra } = {}) {
  const home = temporaryDirectory();
  const env = { ...process.env, ...homeEnv(home), SHELL: 'bash', ...extra };
  writeFileSync(path.join(home, '.bashrc'), `PS1='$ '\n`);
  if (config !== undefined) {
    mkdirSync(env.TERMYARD_HOME, { recursive: true, mode: 0o700 });
    writeFileSync(path.join(env.TERMYARD_HOME, 'config.yaml'), config);
  }
  return { home, env, socket: env.WORKSET_SESSIOND_SOCKET ?? path.join(env.TERMYARD_HOME, 'sessiond.sock') };
}

/**
 * Starts a daemon process, which is stopped when the test ends. Reach it with `connect({ env })`. `config` is the text
 * of config.yaml. To start another in the same home, pass an earlier result as `in`.
 *
 * `stop('SIGKILL')` kills the keeper too, as a power cut would. `crash()` kills the daemon alone, and `crashKeeper()`
 * the keeper; each resolves with the `info` of the daemon once the process has been replaced.
 */
export async function startDaemon({ in: earlier, command = daemonCommand, ...options } = {}) {
  const { home, env, socket } = earlier ?? daemonHome(options);
  const child = spawn(command[0], command.slice(1), { env, cwd: home, stdio: ['ignore', 'ignore', 'pipe'] });
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
  const exited = once(child, 'exit');
  const stop = async (signal = 'SIGTERM') => {
    if (signal === 'SIGKILL') await killWithKeeper(socket);
    child.kill(signal);
    await exited;
  };
  onTestFinished(async () => {
    await stop();
    await stopDaemonAt(socket);
    const log = `${stderr}${readLog(socket)}`;
    if (log.includes('Internal error')) throw new Error(log);
  });

  while (!(await isListening(socket))) {
    if (child.exitCode !== null || child.signalCode !== null) throw new Error(`The daemon ended: ${stderr}`);
    await delay(20);
  }
  const [crash, crashKeeper] = ['pid', 'keeperPid'].map((which) => () => killAndAwaitNext(socket, which));
  return { home, env, socket, pid: child.pid, exited, stop, crash, crashKeeper, stderr: () => stderr };
}

/**
 * Freezes the daemon, so that what clients send stays in its socket. The function that is returned kills it, and
 * resolves once its successor answers.
 */
export async function freezeDaemon(socket) {
  const { pid } = await askDaemon(socket);
  const kill = async () => {
    if (isRunning(pid)) process.kill(pid, 'SIGKILL');
    while (isRunning(pid)) await delay(10);
  };
  process.kill(pid, 'SIGSTOP');
  onTestFinished(kill);
  return () => kill().then(() => askDaemon(socket));
}

/** Where successors and keepers write. */
function readLog(socket) {
  const file = path.join(path.dirname(socket), 'sessiond.log');
  return existsSync(file) ? readFileSync(file, 'utf8') : '';
}

function isListening(socket) {
  return new Promise((resolve) => {
    const probe = createConnection(socket, () => {
      probe.destroy();
      resolve(true);
    }).on('error', () => resolve(false));
  });
}
