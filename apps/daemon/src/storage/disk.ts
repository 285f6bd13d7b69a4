import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { messageOf } from '@termyard/core/internal';
import type { Limits } from './limits.js';

export const FILE_MODE = 0o600;
const FOLDER_MODE = 0o700;
/** A full disk fails every write of every session, which is worth saying only now and then. */
const REPEAT_WARNING_MS = 60_000;
/** A daemon that is short of descriptors keeps a few for its files, which then have to take turns. */
const DESCRIPTOR_RETRY_MS = 10;
const DESCRIPTOR_TRIES = 300;

/** What all the files share: limits, one budget for queued bytes, and warnings. */
export class Disk {
  queuedBytes = 0;
  readonly #warnedAt = new Map<string, number>();

  constructor(
    readonly limits: Limits,
    readonly warn: (message: string) => void,
    readonly onWritten: (bytes: number) => void,
  ) {}

  /** Runs `write`, making the file's folder if it is missing. A failure is a warning, and gives false. */
  async tryWrite(file: string, write: () => Promise<void>): Promise<boolean> {
    try {
      await onceDescriptorIsFree(write).catch(async (error: unknown) => {
        if (codeOf(error) !== 'ENOENT') throw error;
        await mkdir(path.dirname(file), { recursive: true, mode: FOLDER_MODE });
        await onceDescriptorIsFree(write);
      });
      return true;
    } catch (error) {
      this.warnSeldom(
        `${path.dirname(file)} ${codeOf(error) ?? ''}`,
        `Cannot write ${file}: ${messageOf(error)}. Sessions go on without it.`,
      );
      return false;
    }
  }

  warnSeldom(kind: string, message: string): void {
    const now = performance.now();
    if (now - (this.#warnedAt.get(kind) ?? -Infinity) < REPEAT_WARNING_MS) return;
    this.#warnedAt.set(kind, now);
    this.warn(message);
  }
}

async function onceDescriptorIsFree(write: () => Promise<void>): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      await write();
      return;
    } catch (error) {
      if (codeOf(error) !== 'EMFILE' || tries === DESCRIPTOR_TRIES) throw error;
      await delay(DESCRIPTOR_RETRY_MS);
    }
  }
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** For `catch`: a missing file gives undefined. */
export function ifMissing(error: unknown): undefined {
  if (codeOf(error) !== 'ENOENT') throw error;
  return undefined;
}
