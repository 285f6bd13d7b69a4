import { readFile, rename, stat } from 'node:fs/promises';
import { MAX_COLS, MAX_ROWS } from '@termyard/core/adapter';
import { messageOf } from '@termyard/core/internal';
import type { ClientKind } from '@termyard/sessiond-protocol';
import * as v from 'valibot';
import writeFileAtomic from 'write-file-atomic';
import { codeOf, FILE_MODE, type Disk } from './disk.js';

export const STATE_FOLDER = 'terminal_state';

export interface SavedSession {
  cols: number;
  rows: number;
  cwd: string;
  /** The escapes and text that draw the screen again. */
  snapshot: string;
  modes: object;
  savedAt: number;
  label?: string | undefined;
  root?: string | undefined;
  mode?: ClientKind | undefined;
  lastCommand?: string | undefined;
  /** The command, or else the program, that was running. */
  running?: string | undefined;
  /** The command that led to its own shell, and those that led on to the shells that it had entered. */
  in?: string | undefined;
  entered?: string[] | undefined;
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
  savedAt: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(9999, 0)))),
  label: v.optional(v.string()),
  root: v.optional(v.string()),
  mode: v.optional(v.picklist(['person', 'agent'])),
  lastCommand: v.optional(v.string()),
  running: v.optional(v.string()),
  in: v.optional(v.string()),
  entered: v.optional(v.array(v.string())),
});

export async function writeState(
  file: string,
  disk: Disk,
  sessionId: string,
  state: SavedSession,
): Promise<void> {
  const { snapshot: whole, ...rest } = state;
  // The screen comes last, so that a list of sessions need not read it.
  const encode = (snapshot: string): Buffer =>
    Buffer.from(`${JSON.stringify({ version: 1, sessionId, ...rest, snapshot })}\n`);
  let bytes = encode(whole);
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
    const { size, mtimeMs } = await stat(file);
    if (size > disk.limits.stateFileBytes) throw new Error('it is too large');
    const parsed = parseState(await readFile(file, 'utf8'), mtimeMs);
    if (parsed.sessionId !== sessionId) throw new Error('it belongs to another session');
    return parsed.state;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    // The parser's message is not used: it quotes the file, and what was on a screen must not reach the log.
    const reason = error instanceof SyntaxError ? 'it is not JSON' : messageOf(error);
    disk.warn(`Cannot restore from ${file}: ${reason}. The session starts afresh.`);
    await rename(file, `${file}.unreadable`).catch(() => undefined);
    return undefined;
  }
}

/** `writtenAt` stands in for a `savedAt` that the file lacks. Throws if it is not a state file. */
export function parseState(text: string, writtenAt: number): { sessionId: string; state: SavedSession } {
  const parsed = v.safeParse(stateSchema, JSON.parse(text));
  if (!parsed.success) throw new Error(`it has no valid ${v.getDotPath(parsed.issues[0]) ?? 'state'}`);
  const { sessionId, savedAt = Math.round(writtenAt), ...state } = parsed.output;
  Reflect.deleteProperty(state, 'version');
  return { sessionId, state: { ...state, savedAt } };
}
