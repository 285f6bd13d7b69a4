import { invalidArgument, MAX_COLS, MAX_ROWS } from '@termyard/core/adapter';
import * as v from 'valibot';
import { MAX_HISTORY_PAGE } from './history.js';
import type { MethodName, Params } from './methods.js';

/** With stderr apart and JSON's escapes, a result of this size still fits a frame. */
const MAX_RESULT_BYTES = 16 * 1024 * 1024;
const MAX_SEARCH_PAGE_BYTES = 1024 * 1024;
const MAX_CONTEXT_LINES = 200;
const MAX_NAME_CHARACTERS = 256;
/** The latest time that a `Date` can hold. */
const LAST_DATE = 8.64e15;

// Each schema has its own message: the library's would quote the value, which may be typed input or a secret.
const text = v.string('must be a string');
const word = v.pipe(text, v.excludes('\0', 'cannot hold a NUL character'));
const line = v.pipe(
  text,
  v.maxLength(MAX_NAME_CHARACTERS, `may have ${MAX_NAME_CHARACTERS} characters at most`),
  v.regex(/^\P{Cc}*$/u, 'cannot hold control characters'),
);
const name = v.pipe(line, v.nonEmpty('cannot be empty'));
const flag = v.optional(v.boolean('must be true or false'));
const base64 = v.pipe(text, v.regex(/^[\w+/]*={0,2}$/, 'must be base64'));
const kind = v.optional(v.picklist(['person', 'agent'], 'must be "person" or "agent"'));
const color = v.pipe(text, v.regex(/^#[\da-f]{6}$/i, 'must be a colour such as #1e90ff'));
const variable = v.pipe(text, v.regex(/^[^=\0]+$/, 'is not the name of a variable'));

function whole(least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  const message = `must be a whole number from ${least} ${most === Number.MAX_SAFE_INTEGER ? 'up' : `to ${most}`}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

function list<Item>(item: v.GenericSchema<Item>, most: number): v.GenericSchema<Item[]> {
  return v.pipe(v.array(item, 'must be an array'), v.maxLength(most, `may have ${most} items at most`));
}

function object<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ObjectSchema<Entries, v.ErrorMessage<v.ObjectIssue>> {
  return v.object(entries, (issue) => (issue.input === undefined ? 'is missing' : 'must be an object'));
}

const empty = object({});
const sessionId = text;
const commandId = name;
const pattern = v.pipe(text, v.maxLength(10_000, 'may have 10000 characters at most'));
const streamId = whole(0, 2 ** 32 - 1);
const offset = v.optional(whole(0));
const milliseconds = v.optional(v.pipe(v.number('must be a number'), v.minValue(0, 'cannot be negative')));
const size = { cols: whole(2, MAX_COLS), rows: whole(1, MAX_ROWS) };
const limit = object({ soft: v.nullable(whole(0)), hard: v.nullable(whole(0)) });
const origin = object({
  env: v.record(word, word, 'must be an object'),
  cwd: v.optional(word),
  umask: v.optional(whole(0, 0o777)),
  limits: v.optional(v.record(word, limit, 'must be an object')),
});

const profile = {
  colors: v.optional(
    object({
      foreground: v.optional(color),
      background: v.optional(color),
      cursor: v.optional(color),
      palette: v.optional(list(color, 256)),
    }),
  ),
  features: v.optional(
    object({
      kittyKeyboard: flag,
      kittyGraphics: flag,
      sixel: flag,
      cell: v.optional(object({ width: whole(1, 999), height: whole(1, 999) })),
    }),
  ),
};

const newSession = {
  ...profile,
  cwd: v.optional(word),
  size: v.optional(object(size)),
  program: v.optional(word),
  args: v.optional(list(word, 65_536)),
  env: v.optional(v.record(variable, v.nullable(word), 'must be an object')),
  mode: kind,
  loadRc: flag,
  in: v.optional(
    v.pipe(word, v.regex(/\S/, 'cannot be empty'), v.maxLength(10_000, 'may have 10000 characters at most')),
  ),
  restore: flag,
  lease: flag,
  temporary: flag,
  origin: v.optional(origin),
};

const viewer = {
  streamId,
  watch: flag,
  size: v.optional(object(size)),
  crop: flag,
  away: flag,
  ...profile,
};

const newCommand = {
  sessionId,
  command: text,
  commandId: v.optional(commandId),
  timeoutMs: milliseconds,
  maxOutputBytes: v.optional(whole(0, MAX_RESULT_BYTES)),
  separateStderr: flag,
  stdin: v.optional(v.picklist(['closed', 'terminal'], 'must be "closed" or "terminal"')),
  hidden: flag,
  queue: flag,
  cancelled: flag,
  enters: flag,
  cwd: v.optional(word),
  env: v.optional(v.record(variable, v.nullable(word), 'must be an object')),
  input: v.optional(base64),
};

const schemas: { [Name in MethodName]: v.GenericSchema<unknown, Params<Name>> } = {
  hello: object({
    version: whole(1),
    capabilities: v.optional(list(name, 1024)),
    client: object({ id: v.optional(name), name, kind }),
    readOnly: flag,
  }),
  relay: object({ origin, readOnly: flag }),
  goodbye: empty,
  heartbeat: empty,
  info: empty,
  config: empty,
  shutdown: empty,
  restart: object({ command: v.optional(v.pipe(list(word, 256), v.nonEmpty('cannot be empty'))) }),
  create: object({ sessionId, ...newSession }),
  createSpare: object(newSession),
  adopt: object({ sessionId, as: text }),
  get: object({ sessionId }),
  list: object({ exited: flag }),
  'saved.list': empty,
  subscribe: empty,
  send: object({ sessionId, data: v.optional(base64), keys: v.optional(list(text, 65_536)), paced: flag }),
  resize: object({ sessionId, ...size }),
  interrupt: object({ sessionId }),
  label: object({ sessionId, label: v.pipe(text, v.trim(), line) }),
  jobs: object({ sessionId }),
  finish: object({ sessionId, failure: v.optional(text) }),
  stop: object({ sessionId }),
  screen: object({ sessionId, scrollback: flag, after: offset, timeoutMs: milliseconds }),
  transcript: object({ sessionId, offset }),
  attach: object({ sessionId, ...viewer, snapshot: flag, marks: flag }),
  detach: object({ streamId }),
  'stream.update': object({ ...viewer, repaint: flag }),
  'stream.lend': object({
    streamId,
    frames: whole(0),
    pid: whole(2),
    device: name,
    reserved: v.pipe(text, v.regex(/^\p{Cc}{0,32}$/u, 'must be control characters')),
  }),
  'stream.ack': object({ streamId, bytes: whole(0) }),
  'lease.acquire': object({ sessionId, take: flag, name: v.optional(name) }),
  'lease.release': object({ sessionId }),
  run: object(newCommand),
  'command.start': object({ ...newCommand, streamId: v.optional(streamId), lossless: flag, redraws: flag }),
  'command.follow': object({ commandId, streamId, offset, lossless: flag, redraws: flag }),
  'command.wait': object({ commandId }),
  'command.write': object({ commandId, data: base64 }),
  'command.interrupt': object({ commandId }),
  'command.read': object({
    commandId,
    offset,
    maxBytes: v.optional(whole(4, MAX_RESULT_BYTES)),
    lastFrames: flag,
  }),
  'command.search': object({
    commandId,
    pattern,
    ignoreCase: flag,
    context: v.optional(whole(0, MAX_CONTEXT_LINES)),
    offset,
    maxBytes: v.optional(whole(4, MAX_SEARCH_PAGE_BYTES)),
    maxLineBytes: v.optional(whole(4, MAX_SEARCH_PAGE_BYTES)),
  }),
  'command.last': object({ sessionId }),
  'guest.begin': object({
    sessionId,
    streamId,
    runId: name,
    text: v.pipe(text, v.maxLength(MAX_RESULT_BYTES, 'may have 16 MiB at most')),
    program: name,
    cwd: word,
    pid: whole(1),
    terminal: v.optional(object({ path: name, device: name, neverEchoes: flag })),
    size: v.optional(object(size)),
  }),
  'guest.seek': object({ streamId, offset: whole(0) }),
  'guest.end': object({ streamId, exitCode: v.nullable(whole(0, 2 ** 32)) }),
  'attention.notify': object({ sessionId, text }),
  'attention.seen': object({ sessionId }),
  'recording.list': object({ sessionId }),
  'recording.read': object({ sessionId, startedAt: whole(0, LAST_DATE), offset }),
  'history.list': object({
    sessionId: v.optional(sessionId),
    workspaceId: v.optional(name),
    failed: flag,
    since: milliseconds,
    pattern: v.optional(pattern),
    ignoreCase: flag,
    limit: v.optional(whole(1, MAX_HISTORY_PAGE)),
    before: v.optional(text),
    after: offset,
  }),
  'history.get': object({ commandId }),
  'history.forget': object({ sessionId }),
};

export const METHOD_NAMES = Object.keys(schemas) as MethodName[];

/** Drops unknown fields. Throws `TERMINAL_INVALID_ARGUMENT`, naming the field, for a bad one. */
export function parseParams<Name extends MethodName>(method: Name, params: unknown): Params<Name> {
  const parsed = v.safeParse(schemas[method], params ?? {}, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw invalidArgument(`${method}: ${v.getDotPath(issue)?.slice(0, 100) ?? 'params'} ${issue.message}.`);
}
