import { readFile, rename, stat } from 'node:fs/promises';
import { MAX_COLS, MAX_ROWS } from '@termyard/core/adapter';
import { messageOf } from '@termyard/core/internal';
import * as v from 'valibot';
import writeFileAtomic from 'write-file-atomic';
import { codeOf, FILE_MODE, type Disk } from './disk.js';

export interface SavedSession {
  cols: number;
  rows: number;
  cwd: string;
  /** The escapes and text that draw the screen again. */
  snapshot: string;
  modes: object;
  label?: string | undefined;
}

// Fields may be added without a new version: unknown ones are ignored.
const stateSchema = v.object({
  version: v.literal(1),
  sessionId: v.string(),
  cols: v.pipe(v.number(), v.integer(), v.minValue(2), v.maxValue(MAX_COLS)),
  rows: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_ROWS)),
  cwd: v.string(),
  snapshot: v.string(),
  modes: v.looseObject({}),
  label: v.optional(v.string()),
});

export async function writeState(
  file: string,
  disk: Disk,
  sessionId: string,
  state: SavedSession,
): Promise<void> {
  const { cols, rows, cwd, modes, label } = state;
  const encode = (snapshot: string): Buffer =>
    Buffer.from(`${JSON.stringify({ version: 1, sessionId, cols, rows, cwd, label, modes, snapshot })}\n`);
  let bytes = encode(state.snapshot);
  if (bytes.length > disk.limits.stateFileBytes) {
    disk.warnSeldom('large', `A screen is too large for ${file}, so only its directory and size are saved.`);
    bytes = encode('');
  }
  await writeFileAtomic(file, bytes, { mode: FILE_MODE });
  disk.onWritten(bytes.length);
}

/** A file that cannot be used costs a warning, and is set aside as `.unreadable`. */
export async function readState(
  file: string,
  disk: Disk,
  sessionId: string,
): Promise<SavedSession | undefined> {
  try {
    if ((await stat(file)).size > disk.limits.stateFileBytes) throw new Error('it is too large');
    const parsed = v.safeParse(stateSchema, JSON.parse(await readFile(file, 'utf8')));
    if (!parsed.success) throw new Error(`it has no valid ${v.getDotPath(parsed.issues[0]) ?? 'state'}`);
    if (parsed.output.sessionId !== sessionId) throw new Error('it belongs to another session');
    const { cols, rows, cwd, snapshot, modes, label } = parsed.output;
    return { cols, rows, cwd, snapshot, modes, label };
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    // The parser's message is not used: it quotes the file, and what was on a screen must not reach the log.
    const reason = error instanceof SyntaxError ? 'it is not JSON' : messageOf(error);
    disk.warn(`Cannot restore from ${file}: ${reason}. The session starts afresh.`);
    await rename(file, `${file}.unreadable`).catch(() => undefined);
    return undefined;
  }
}
