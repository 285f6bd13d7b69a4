import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  statfsSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { TerminalSpawnError } from '@termyard/core';
import { messageOf } from '@termyard/core/internal';
import { endWithHost } from './reaper.js';

/** Several times what a shell's files take. */
const [ROOM_BYTES, ROOM_FILES] = [256 * 1024, 32];

/** A temporary folder that only this user can enter, and that does not outlive this process. */
export class PrivateDirectory {
  readonly path: string;
  readonly #forget: () => Promise<void>;

  /** With a path, it takes over the folder that another process made. */
  constructor(existing?: string) {
    try {
      this.path = existing ?? mkdtempSync(path.join(realpathSync(chooseParent()), 'termyard-'));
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

/** A command may fill TMPDIR, and a shell that has to be replaced just then must not be lost for it. */
function chooseParent(): string {
  // A process that lasts can outlive its TMPDIR, which a login or a build may have made and removed.
  const usual = existsSync(tmpdir()) ? tmpdir() : '/tmp';
  if (hasRoom(usual) !== false) return usual;
  return ['/tmp', '/var/tmp', '/dev/shm'].find((folder) => hasRoom(folder)) ?? usual;
}

/** Undefined for a folder that cannot be written at all. */
function hasRoom(folder: string): boolean | undefined {
  try {
    accessSync(folder, constants.W_OK);
    const { bsize, blocks, bavail, files, ffree } = statfsSync(folder);
    // A file system with no fixed number of either gives a total of 0.
    return (blocks === 0 || bavail * bsize >= ROOM_BYTES) && (files === 0 || ffree >= ROOM_FILES);
  } catch {
    return undefined;
  }
}
