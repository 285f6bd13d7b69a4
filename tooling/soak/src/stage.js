import { createConnection } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { DaemonLink, SessiondClient } from '@termyard/sessiond-client';
import { describeProcess } from '@termyard/testing/proc';

/** How quickly a successor comes is the benchmark's business. */
const RESUME_WITHIN_MS = 60_000;

/** One story's session id, choices and connections. */
export class Stage {
  #steps = [];
  #clients = [];
  #isCleared = false;

  /** With `isRough`, which tells whether blows are still to come, the stage's clients outlast their connections. */
  constructor(world, id, random, isRough) {
    this.isRough = isRough;
    this.world = world;
    this.daemon = world.daemon;
    this.id = id;
    this.random = random;
  }

  log(step) {
    this.#steps.push(`  ${process.uptime().toFixed(3)} ${step}`);
  }

  /** Logs a step that is also tallied. */
  note(what, detail = '') {
    this.world.count(what);
    this.log(`${what} ${detail}`);
  }

  /** How the story began, and its last steps. */
  account() {
    return [this.#steps[0], '  ...', ...this.#steps.slice(1).slice(-30), ...this.world.blows].join('\n');
  }

  /** Names what `work` does, for the tally of what the blows have fallen on. */
  async during(what, work) {
    const activity = { what };
    this.world.activities.add(activity);
    return work().finally(() => this.world.activities.delete(activity));
  }

  /** The client also has its `socket`, to pause, and `vanish()`, which cuts that without a goodbye. */
  async connect(name, options = {}) {
    let socket;
    const dial = ({ id }) => {
      socket = createConnection(this.world.socket);
      const { env, home } = this.world;
      return SessiondClient.connect(transportOf(socket), { name, ...options, id }, () => ({
        env,
        cwd: home,
      }));
    };
    const client = await (this.isRough ? connectLasting(dial, options.id) : dial(options));
    this.#clients.push(client);
    if (this.#isCleared) await client.close();
    const vanish = async () => {
      this.note('client vanished', name);
      socket.destroy();
      await (this.isRough ? client.close() : client.closed);
    };
    return Object.assign(client, { socket, vanish });
  }

  /** Kills a shell, if it is still the child of `parent` that it was said to be. */
  killShell(pid, parent) {
    if (describeProcess(pid)?.parent !== parent) return;
    this.note('shell killed', pid);
    try {
      process.kill(pid, 'SIGKILL');
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  }

  /** Runs `work`, and meanwhile has each of `mishaps` happen again and again. */
  async amid(mishaps, work) {
    let isOver = false;
    const repeat = async (mishap, random) => {
      for (await delay(random.int(0, 30)); !isOver; await delay(random.int(0, 80)))
        await mishap(this, random);
    };
    const repeating = mishaps.map((mishap) => repeat(mishap, this.random.fork()));
    await Promise.all([work().finally(() => (isOver = true)), ...repeating]);
  }

  async clear() {
    this.#isCleared = true;
    await Promise.all(this.#clients.map((client) => client.close()));
    await this.world.stopAllSessions(this.id).catch((error) => {
      // Only a story that has failed, which has been reported, ends before the blows do.
      if (!this.daemon.killed && !this.isRough?.()) throw error;
    });
  }
}

function transportOf(socket) {
  return {
    listen: ({ data, close }) =>
      socket
        .on('data', data)
        .on('error', close)
        .on('close', () => close()),
    send: (bytes) => socket.write(bytes),
    close: () => socket.resume().end(),
  };
}

/** Like the product's `connect`, it tries again if a dying daemon drops the hello. */
async function connectLasting(dial, id) {
  const link = new DaemonLink(dial, { id, subscribe: false, resumeWithinMs: RESUME_WITHIN_MS });
  for (let attempts = 1; ; attempts++) {
    try {
      return await link.connect();
    } catch (error) {
      if (error.code !== 'TERMINAL_DISCONNECTED' || attempts === 3) throw error;
    }
  }
}
