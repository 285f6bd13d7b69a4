import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import path from 'node:path';
import { DaemonLink, type SessiondClient } from '@termyard/sessiond-client';
import { connect } from '@termyard/sessiond-client/node';
import { DAEMON_COMMAND } from '../installation.js';

export const SESSION = 'doctor';

/**
 * A daemon of the doctor's own, with a shell as an agent gets it. It has the user's home and environment but another
 * state folder, so their sessions, history and `notify` command are left alone.
 */
export class Trial {
  readonly folder = mkdtempSync(path.join(tmpdir(), 'termyard-doctor-'));
  readonly #link = new DaemonLink((dialled) =>
    connect({
      ...dialled,
      name: 'termyard doctor',
      env: { ...process.env, TERMYARD_HOME: this.folder, WORKSET_SESSIOND_SOCKET: undefined },
      daemonCommand: DAEMON_COMMAND,
    }),
  );
  #client: Promise<SessiondClient> | undefined;
  #closing: Promise<void> | undefined;

  get client(): Promise<SessiondClient> {
    return (this.#client ??= this.#link.connect());
  }

  async startShell(): Promise<void> {
    await (await this.client).create(SESSION, { mode: 'agent', cwd: homedir() });
  }

  /** Ends the daemon and all that it started. */
  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  async #close(): Promise<void> {
    // A daemon that did not start, or has died, has been reported by a check.
    await this.#client?.then((client) => client.shutdown()).catch(() => undefined);
    await this.#link.close();
    await rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
