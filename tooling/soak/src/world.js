import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import path from 'node:path';
import { connect } from '@termyard/sessiond-client/node';
import { Sandbox } from '@termyard/testing/sandbox';
import { Daemon } from './daemon.js';
import { Disk } from './disk.js';
import { fileText } from './text.js';

/** What the stories share: a home, a daemon and the tally. */
export class World extends Sandbox {
  counts = new Map();
  daemon;
  /** What the stories are in the middle of. */
  activities = new Set();
  /** What was done to the daemon in this round, and when. */
  blows = [];
  shells = ['bash', 'zsh', 'dash'].filter((shell) => spawnSync(shell, ['-c', ':']).status === 0);
  #earlierLogs = '';

  constructor(canMount) {
    super();
    this.disk = new Disk(this.env.TERMYARD_HOME, canMount);
    this.write('text', fileText());
    mkdirSync(path.join(this.home, 'other'));
    this.enter();
    process.prependListener('exit', () => this.daemon?.abandon());
  }

  /** What all the daemons have written to stderr, or as successors to the log file. */
  get log() {
    return (
      this.#stderr + unlessGone(() => readFileSync(path.join(this.env.TERMYARD_HOME, 'sessiond.log'), 'utf8'))
    );
  }

  get #stderr() {
    return this.#earlierLogs + (this.daemon?.child.log ?? '');
  }

  count(what, times = 1) {
    this.counts.set(what, (this.counts.get(what) ?? 0) + times);
  }

  /** Looks in the journals that the keeper holds, and in the state folder. */
  expectNotStored(secret) {
    const descriptors = `/proc/${this.daemon.keeperPid}/fd`;
    const list = (folder, options) =>
      [...unlessGone(() => readdirSync(folder, options))].map((name) => path.join(folder, name));
    const journals = list(descriptors).filter((file) =>
      unlessGone(() => readlinkSync(file)).includes('termyard-journal'),
    );
    for (const file of [...journals, ...list(this.env.TERMYARD_HOME, { recursive: true })])
      assert.ok(!unlessGone(() => readFileSync(file)).includes(secret), `A password is stored in ${file}.`);
    this.count('journals searched for a password', journals.length);
  }

  async startDaemon() {
    this.#earlierLogs = this.#stderr;
    const probe = ['--require', path.join(import.meta.dirname, 'memory-probe.cjs')];
    this.daemon = new Daemon(await super.startDaemon(probe, ['ignore', 'ignore', 'pipe', 'ipc']), this);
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

/** Files come and go with their sessions, and some entries are folders or sockets. Those read as empty. */
function unlessGone(read) {
  try {
    return read();
  } catch {
    return '';
  }
}
