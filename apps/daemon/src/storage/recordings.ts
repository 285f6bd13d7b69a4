import { open, readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import type { RecordingInfo } from '@termyard/sessiond-protocol';
import { ifMissing } from './disk.js';
import { fileStem } from './file-name.js';

const TIME_IN_NAME = /\.(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)(\d{3})Z\.cast$/;

/** The folder of recordings. One is known by its session and the time when it began, and never by a client's path. */
export class Recordings {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  file(sessionId: string, startedAt: number): string {
    const time = new Date(startedAt).toISOString().replace(/[-:.]/g, '');
    return path.join(this.#folder, `${fileStem(sessionId)}.${time}.cast`);
  }

  /** Oldest first. */
  async list(sessionId: string): Promise<RecordingInfo[]> {
    const stem = `${fileStem(sessionId)}.`;
    const names = (await readdir(this.#folder).catch(ifMissing)) ?? [];
    const found: RecordingInfo[] = [];
    for (const name of names.filter((one) => one.startsWith(stem)).sort()) {
      const startedAt = Date.parse(
        TIME_IN_NAME.exec(name)?.[0].replace(TIME_IN_NAME, '$1-$2-$3T$4:$5:$6.$7Z') ?? '',
      );
      if (Number.isNaN(startedAt)) continue;
      const stats = await stat(this.file(sessionId, startedAt)).catch(ifMissing);
      if (stats) found.push({ startedAt, writtenAt: Math.ceil(stats.mtimeMs), bytes: stats.size });
    }
    return found;
  }

  /** Undefined if there is no such recording. `end` is its length so far. */
  async read(
    { sessionId, startedAt }: { sessionId: string; startedAt: number },
    offset: number,
    maxBytes: number,
  ): Promise<{ bytes: Buffer; end: number } | undefined> {
    const handle = await open(this.file(sessionId, startedAt)).catch(ifMissing);
    if (!handle) return undefined;
    try {
      const { size } = await handle.stat();
      const room = Buffer.alloc(Math.max(0, Math.min(maxBytes, size - offset)));
      const { bytesRead } = await handle.read(room, 0, room.length, offset);
      return { bytes: room.subarray(0, bytesRead), end: size };
    } finally {
      await handle.close();
    }
  }
}
