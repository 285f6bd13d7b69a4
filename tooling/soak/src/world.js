import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { connect } from '@termyard/sessiond-client/node';
import { Sandbox } from '@termyard/testing/sandbox';
import { Disk } from './disk.js';
import { fileText } from './text.js';

/** What the stories share: a home, a daemon and the tally. */
export class World extends Sandbox {
  counts = new Map();
  daemon;
  shells = ['bash', 'zsh', 'dash'].filter((shell) => spawnSync(shell, ['-c', ':']).status === 0);
  #earlierLogs = '';

  constructor(canMount) {
    super();
    this.disk = new Disk(this.env.TERMYARD_HOME, canMount);
    this.write('text', fileText());
    mkdirSync(path.join(this.home, 'other'));
    this.enter();
  }

  /** What all the daemons have written to stderr. */
  get log() {
    return this.#earlierLogs + (this.daemon?.log ?? '');
  }

  count(what) {
    this.counts.set(what, (this.counts.get(what) ?? 0) + 1);
  }

  async startDaemon() {
    this.#earlierLogs = this.log;
    const probe = ['--expose-gc', '--require', path.join(import.meta.dirname, 'memory-probe.cjs')];
    this.daemon = await super.startDaemon(probe, ['ignore', 'ignore', 'pipe', 'ipc']);
  }

  /** Also the sessions that have exited. */
  async stopAllSessions(prefix = '') {
    const client = await connect({ env: this.env, autoStart: false });
    try {
      const sessions = (await client.list({ exited: true })).filter(({ id }) => id.startsWith(prefix));
      await Promise.all(sessions.map(({ id }) => client.stop(id)));
    } finally {
      await client.close();
    }
  }
}
