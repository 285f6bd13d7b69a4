import { readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { connect } from '@termyard/sessiond-client/node';
import {
  askDaemon,
  killAndAwaitNext,
  killWithKeeper,
  stopDaemonAt,
} from '@termyard/testing/daemon-processes';
import { describeProcess, listProcesses } from '@termyard/testing/proc';
import { CLI, until } from '@termyard/testing/sandbox';

/** A daemon that the soak has started, and then each successor, until it is stopped. */
export class Daemon {
  /** Set once it is being stopped for good. */
  killed = false;
  /** How often it has been replaced, and how often its keeper. */
  replaced = { daemon: 0, keeper: 0 };
  #socket;
  #env;

  constructor(child, { socket, env }) {
    this.child = child;
    this.pid = child.pid;
    this.keeperPid = child.keeperPid;
    this.#socket = socket;
    this.#env = env;
  }

  async crash() {
    this.replaced.daemon++;
    this.#follow(await killAndAwaitNext(this.#socket, 'pid'));
  }

  /** Kills the successor too, which by then may be anywhere in taking the sessions up. */
  async crashTwice(afterMs) {
    const { pid, keeperPid } = this;
    this.replaced.daemon++;
    process.kill(pid, 'SIGKILL');
    const isSuccessor = (other) => other.parent === keeperPid && other.pid !== pid && runsDaemon(other.pid);
    const successor = await until('a successor', () => listProcesses().find(isSuccessor));
    await delay(afterMs);
    process.kill(successor.pid, 'SIGKILL');
    await this.#awaitOtherThan(successor.pid);
  }

  async crashKeeper() {
    this.replaced.keeper++;
    this.#follow(await killAndAwaitNext(this.#socket, 'keeperPid'));
  }

  async restart() {
    this.replaced.daemon++;
    await (await connect({ env: this.#env, autoStart: false })).restart();
    await this.#awaitOtherThan(this.pid);
  }

  /** SIGKILL takes the keeper too, as a power cut would. */
  async stop(signal = 'SIGTERM') {
    this.killed = true;
    await (signal === 'SIGKILL' ? killWithKeeper : stopDaemonAt)(this.#socket);
  }

  /** For a soak that is interrupted. A successor is not its child, and would stay. */
  abandon() {
    const { pid, keeperPid } = this;
    if (this.killed || !describeProcess(keeperPid)) return;
    process.kill(keeperPid, 'SIGSTOP');
    const daemons = listProcesses().filter(
      (other) => (other.pid === pid || other.parent === keeperPid) && runsDaemon(other.pid),
    );
    for (const daemon of daemons) process.kill(daemon.pid, 'SIGKILL');
    process.kill(keeperPid, 'SIGKILL');
  }

  async #awaitOtherThan(pid) {
    const answers = async () => {
      const info = await askDaemon(this.#socket);
      return info?.pid !== pid && info;
    };
    this.#follow(await until('a successor to answer', answers));
  }

  #follow({ pid, keeperPid }) {
    Object.assign(this, { pid, keeperPid });
  }
}

function runsDaemon(pid) {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(`${CLI}\0daemon\0run`);
  } catch {
    return false;
  }
}
