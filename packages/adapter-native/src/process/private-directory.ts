import { existsSync, lstatSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { TerminalSpawnError } from '@termyard/core';
import { messageOf } from '@termyard/core/internal';
import { endWithHost } from './reaper.js';

/** A temporary folder that only this user can enter, and that does not outlive this process. */
export class PrivateDirectory {
  readonly path: string;
  readonly #forget: () => Promise<void>;

  /** With a path, it takes over the folder that another process made. */
  constructor(existing?: string) {
    // A process that lasts can outlive its TMPDIR, which a login or a build may have made and removed.
    const parent = existsSync(tmpdir()) ? tmpdir() : '/tmp';
    try {
      this.path = existing ?? mkdtempSync(path.join(realpathSync(parent), 'termyard-'));
    } catch (cause) {
      const message = `Could not make a temporary folder (${messageOf(cause)}). Set TMPDIR to one that can be written.`;
      throw new TerminalSpawnError(message, { cause });
    }
    this.#forget = endWithHost(this.path);
  }

  /** Makes the folder again if it has been deleted. Throws if someone else has taken its name. */
  restore(): void {
    const stats = lstatSync(this.path, { throwIfNoEntry: false });
    if (stats?.isDirectory() && stats.uid === process.getuid?.()) return;
    mkdirSync(path.dirname(this.path), { recursive: true });
    mkdirSync(this.path, { mode: 0o700 });
  }

  async remove(): Promise<void> {
    try {
      rmSync(this.path, { recursive: true, force: true, maxRetries: 2 });
    } catch {
      // Its name is someone else's by now.
    }
    await this.#forget();
  }
}
