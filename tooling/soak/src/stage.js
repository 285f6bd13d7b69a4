import { createConnection } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { SessiondClient } from '@termyard/sessiond-client';
import { describeProcess } from '@termyard/testing/proc';

/** One story's session id, choices and connections. */
export class Stage {
  #steps = [];
  #clients = [];
  #isCleared = false;

  constructor(world, id, random) {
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
    return [this.#steps[0], '  ...', ...this.#steps.slice(1).slice(-30)].join('\n');
  }

  /** The client also has its `socket`, to pause, and `vanish()`, which cuts that without a goodbye. */
  async connect(name, options = {}) {
    const socket = createConnection(this.world.socket);
    const transport = {
      listen: ({ data, close }) =>
        socket
          .on('data', data)
          .on('error', close)
          .on('close', () => close()),
      send: (bytes) => socket.write(bytes),
      close: () => socket.resume().end(),
    };
    const { env, home } = this.world;
    const client = await SessiondClient.connect(transport, { name, ...options }, () => ({ env, cwd: home }));
    this.#clients.push(client);
    if (this.#isCleared) await client.close();
    const vanish = async () => {
      this.note('client vanished', name);
      socket.destroy();
      await client.closed;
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
      if (!this.daemon.killed) throw error;
    });
  }
}
