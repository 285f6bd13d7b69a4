// Codex has no way to run its shell tool through another program that would leave its approvals as they are. But its
// hooks tell when a command has ended, and its transcript tells how.
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { withCarriageReturns } from '@termyard/adapter-native/internal';
import { daemonPaths } from '@termyard/config/paths';
import { workspaceFor } from '@termyard/sessiond-client';
import { GuestLink } from '@termyard/sessiond-client/internal';
import { attempt } from '../exec/inheritance.js';
import { programOf } from '../exec/showing.js';

/** How much of the transcript's end is searched. It has up to 1 MiB of each command's output. */
const TRANSCRIPT_BYTES = 16 * 1024 * 1024;
/** Codex may call the hook just before it writes the transcript. */
const WAITS_FOR_TRANSCRIPT_MS = [50, 200, 500];
/** How long a turn's record of what has been shown is kept. */
const KEEP_TURN_MS = 7 * 24 * 60 * 60 * 1000;

interface HookInput {
  hook_event_name: string;
  turn_id: string;
  cwd: string;
  transcript_path?: string | null;
  tool_use_id?: string;
  tool_input?: { command?: unknown };
  tool_response?: unknown;
}

interface Ended {
  turn: string;
  id: string;
  text: string;
  cwd: string;
  output: string;
  exitCode: number | null;
}

/**
 * Shows the commands that have ended. `PostToolUse` does not come for one that outlives its call and is never asked
 * about again, so `Stop` calls this too. It prints nothing, and so decides nothing.
 */
export async function showCodexCommands(): Promise<void> {
  const input = (await json(process.stdin)) as HookInput;
  const { socket, stateDirectory } = daemonPaths();
  if (process.env.TERMYARD_WATCH === '0' || !statSync(socket, { throwIfNoEntry: false })) return;
  // A folder for each turn in which the hook ran, and in it an empty file for each command that has been shown.
  const turns = path.join(stateDirectory, 'codex_turns');
  mkdirSync(path.join(turns, fileName(input.turn_id)), { recursive: true, mode: 0o700 });
  for (const command of await endedCommands(input)) {
    const claim = path.join(turns, fileName(command.turn), fileName(command.id));
    if (attempt(() => (writeFileSync(claim, '', { flag: 'wx' }), true))) await show(command, input.cwd);
  }
  if (input.hook_event_name !== 'Stop') return;
  for (const turn of readdirSync(turns).map((name) => path.join(turns, name)))
    if (statSync(turn).mtimeMs < Date.now() - KEEP_TURN_MS) rmSync(turn, { recursive: true, force: true });
}

async function endedCommands(input: HookInput): Promise<Ended[]> {
  const { tool_use_id: id, turn_id: turn, cwd, tool_input, tool_response: output } = input;
  let ended = await readTranscript(input);
  for (const waitMs of WAITS_FOR_TRANSCRIPT_MS) {
    if (id === undefined || ended.some((command) => command.id === id)) return ended;
    ended = await delay(waitMs).then(() => readTranscript(input));
  }
  const text = tool_input?.command;
  if (id === undefined || typeof text !== 'string' || ended.some((command) => command.id === id))
    return ended;
  // With no transcript, or one of another form, the hook's own input has all but the exit code.
  return [
    ...ended,
    { turn, id, text, cwd, output: typeof output === 'string' ? output : '', exitCode: null },
  ];
}

async function readTranscript({ transcript_path: file, cwd }: HookInput): Promise<Ended[]> {
  const handle = file ? await open(file).catch(() => undefined) : undefined;
  if (!handle) return [];
  const start = Math.max(0, (await handle.stat()).size - TRANSCRIPT_BYTES);
  const ended: Ended[] = [];
  for await (const line of handle.readLines({ start })) {
    const command = line.includes('"CommandExecution"') ? attempt(() => parseItem(line, cwd)) : undefined;
    if (command) ended.push(command);
  }
  return ended;
}

function parseItem(line: string, cwd: string): Ended | undefined {
  const { type, turn_id: turn, item } = (JSON.parse(line) as { payload: Payload }).payload;
  if (type !== 'item_completed' || item.type !== 'CommandExecution' || item.status === 'declined')
    return undefined;
  const { id, command, aggregated_output: output, exit_code: code } = item;
  return {
    ...{ turn, id, output: output ?? '', cwd: attempt(() => fileURLToPath(item.cwd)) ?? cwd },
    // As a rule `bash -lc COMMAND`.
    text: command.length === 3 ? (command[2] ?? '') : command.join(' '),
    exitCode: typeof code === 'number' && code >= 0 ? code : null,
  };
}

interface Payload {
  type: string;
  turn_id: string;
  item: Record<'type' | 'id' | 'cwd' | 'status', string> & {
    command: string[];
    aggregated_output?: string | null;
    exit_code?: number | null;
  };
}

async function show({ text, cwd, output, exitCode }: Ended, project: string): Promise<void> {
  const nothing = (): void => undefined;
  // Not beside TERMYARD_SESSION: one Codex server runs the hooks of all its windows.
  const sessionId = `${workspaceFor(project)}::codex-shell`;
  const guest = { sessionId, text, program: programOf(text), cwd, pid: process.pid };
  const link = new GuestLink(guest, { by: 'codex' }, { keys: nothing, stop: nothing, lost: nothing });
  link.write(withCarriageReturns(Buffer.from(output)));
  await Promise.race([link.accepted, delay(1000)]);
  await link.end(exitCode);
}

function fileName(id: string): string {
  return id.replace(/[^\w-]/g, '_').slice(0, 200);
}
