import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { parse } from 'smol-toml';
import { VERSION } from '../installation.js';
import { differences, SERVER_NAME, withCommand, type Change, type Entry } from './entry.js';
import { findAgent, TIMEOUT_MS } from './programs.js';
import { settingsFolder } from './settings-file.js';

/** Codex gives a server little more than HOME and PATH, and those that its entry names. None of these holds a secret. */
const VARIABLES = [
  // Without these the server would start a second daemon.
  'TERMYARD_HOME',
  'WORKSET_SESSIOND_SOCKET',
  // Where commands find the user's agents, keyring, display and settings.
  'SSH_AUTH_SOCK',
  'GNUPGHOME',
  'DBUS_SESSION_BUS_ADDRESS',
  'XDG_RUNTIME_DIR',
  'DISPLAY',
  'WAYLAND_DISPLAY',
  'XAUTHORITY',
  'XDG_CONFIG_HOME',
  'ZDOTDIR',
];

interface Layer {
  name: { type: string; file?: string; profile?: string | null };
  config: { mcp_servers?: Partial<Record<string, Entry>> };
}

type Request = (method: string, params: object) => Promise<unknown>;

/** `codex mcp add` cannot set `env_vars`. Its app server can change any setting, and keeps the file's comments. */
export async function setUpCodex(): Promise<Change[]> {
  const change = await withAppServer(findAgent('codex', '@openai/codex'), async (request) => {
    const planned = await plan(request);
    const edits = differences(planned).map(({ keys, is }) => ({
      keyPath: ['mcp_servers', SERVER_NAME, ...keys].join('.'),
      value: is,
      mergeStrategy: 'replace',
    }));
    if (edits.length > 0) await request('config/batchWrite', { edits });
    return planned;
  });
  return [change];
}

/** From the file alone, without starting Codex. */
export function planCodex(): Change {
  const file = path.join(settingsFolder('CODEX_HOME', '.codex'), 'config.toml');
  return changeIn(file, existsSync(file) ? parse(readFileSync(file, 'utf8')) : {});
}

async function plan(request: Request): Promise<Change> {
  const { layers } = (await request('config/read', { includeLayers: true })) as { layers: Layer[] };
  const layer = layers.find(({ name }) => name.type === 'user' && !name.profile);
  if (layer?.name.file === undefined) throw new Error('Codex did not say where its settings are.');
  return changeIn(layer.name.file, layer.config);
}

function changeIn(file: string, config: Layer['config']): Change {
  const before = config.mcp_servers?.[SERVER_NAME];
  const after = {
    ...withCommand(before),
    env_vars: [...new Set([...((before?.env_vars ?? []) as unknown[]), ...VARIABLES])],
    // Without it, the first turn may begin before the tools have loaded.
    required: before?.required ?? true,
  };
  return { file, before, after };
}

/** `codex app-server` speaks JSON-RPC, a message a line, until its stdin ends. */
async function withAppServer<Result>(
  codex: string,
  use: (request: Request) => Promise<Result>,
): Promise<Result> {
  // It refuses a CODEX_HOME that does not exist yet.
  if (process.env.CODEX_HOME) mkdirSync(process.env.CODEX_HOME, { recursive: true });
  const child = spawn(codex, ['app-server'], { timeout: TIMEOUT_MS });
  const ended = Promise.all([text(child.stderr), once(child, 'close')]);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  // If it has ended, the request says why.
  child.stdin.on('error', () => undefined);

  const request: Request = async (method, params) => {
    child.stdin.write(`${JSON.stringify({ id: method, method, params })}\n`);
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const { id, result, error } = JSON.parse(line.value) as {
        id?: unknown;
        result?: unknown;
        error?: Error;
      };
      if (id !== method) continue;
      if (error) throw new Error(`Codex says: ${error.message}`);
      return result;
    }
    throw new Error(`codex app-server ended without an answer: ${(await ended)[0].trim()}`);
  };
  try {
    await request('initialize', { clientInfo: { name: SERVER_NAME, version: VERSION } });
    return await use(request);
  } finally {
    child.stdin.end();
    await ended;
  }
}
