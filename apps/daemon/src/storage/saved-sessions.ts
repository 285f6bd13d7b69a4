import { open, readdir } from 'node:fs/promises';
import path from 'node:path';
import { parseSessionId, type SavedSessionInfo } from '@termyard/sessiond-protocol';
import { ifMissing } from './disk.js';
import { fileStem } from './file-name.js';
import { parseState, STATE_FOLDER } from './state-file.js';

/** More than all the fields before the screen can take. */
const HEAD_BYTES = 64 * 1024;

/** The sessions that have a state file, the last saved first. A file that could not be restored from is left out. */
export async function listSaved(
  stateDirectory: string,
  liveIds: Iterable<string> = [],
): Promise<SavedSessionInfo[]> {
  const folder = path.join(stateDirectory, STATE_FOLDER);
  const live = new Set([...liveIds].map((id) => `${fileStem(id)}.json`));
  const buffer = Buffer.allocUnsafe(HEAD_BYTES);
  const found: SavedSessionInfo[] = [];
  for (const name of (await readdir(folder).catch(ifMissing)) ?? []) {
    if (!name.endsWith('.json') || live.has(name)) continue;
    const session = await describe(path.join(folder, name), buffer).catch(() => undefined);
    if (session && name === `${fileStem(session.id)}.json`) found.push(session);
  }
  return found.sort((a, b) => b.savedAt - a.savedAt);
}

/** The screen is the last field, and may take megabytes, so the file is cut off before it. */
async function describe(file: string, buffer: Buffer): Promise<SavedSessionInfo> {
  const handle = await open(file);
  try {
    const head = buffer.toString('utf8', 0, (await handle.read(buffer)).bytesRead);
    const text = `${head.slice(0, head.indexOf(',"snapshot":'))},"snapshot":""}`;
    const { sessionId, state } = parseState(text, (await handle.stat()).mtimeMs);
    const { label, cwd, root = cwd, mode = 'person', cols, rows, savedAt } = state;
    return {
      ...parseSessionId(sessionId),
      ...(label && { label }),
      ...{ state: 'saved', cwd, root, mode, cols, rows, savedAt },
      lastCommand: state.lastCommand ?? null,
      running: state.running ?? null,
    };
  } finally {
    await handle.close();
  }
}
