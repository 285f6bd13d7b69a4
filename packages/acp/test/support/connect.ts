import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Readable, Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import * as acp from '@agentclientprotocol/sdk';
import { homeEnv, temporaryDirectory } from '@termyard/testing';
import { expect, onTestFinished } from 'vitest';
import { TerminalHost } from '../../src/index.js';

export function startHost(options = {}) {
  const cwd = temporaryDirectory();
  const host = new TerminalHost({ cwd, ...options, env: { ...homeEnv(cwd), ...options.env } });
  onTestFinished(() => host.dispose());
  return { host, cwd };
}

export function spawnAgent({ sdk = '@agentclientprotocol/sdk', handle = 'sdk' } = {}) {
  const file = fileURLToPath(new URL('relay-agent.js', import.meta.url));
  const child = spawn(process.execPath, [file, sdk, handle], { stdio: ['pipe', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill();
    await closed;
  });
  return { child, streams: [Writable.toWeb(child.stdin), Readable.toWeb(child.stdout)] };
}

/** The agent's side, as seen from the test. `send` makes the client's `_call` request. */
export function remote(send) {
  async function call(action, id, params) {
    const { value, error } = await send({ action, id, params });
    if (error) throw Object.assign(new Error(error.message), { code: error.code });
    return value;
  }
  async function create(params) {
    const id = await call('create', undefined, { sessionId: 's', ...params });
    const methods = ['currentOutput', 'waitForExit', 'kill', 'release'];
    return { id, ...Object.fromEntries(methods.map((name) => [name, () => call(name, id)])) };
  }
  return {
    create,
    request: (method, params) => call('request', method, params),
    async run(params) {
      const terminal = await create(params);
      await terminal.waitForExit();
      return terminal.currentOutput();
    },
  };
}

/** A real agent process on one end of stdio, and `app` on the other. */
export function connect(app, options) {
  const { child, streams } = spawnAgent(options);
  const connection = app.connect(acp.ndJsonStream(...streams));
  return { child, connection, ...remote((params) => connection.agent.request('_call', params)) };
}

export function start(options) {
  const { host, cwd } = startHost(options);
  const app = host.register(acp.client());
  return { host, cwd, app, ...connect(app) };
}

/** Waits for the output to match, and gives the match. */
export async function outputMatching(terminal, pattern) {
  await expect.poll(async () => (await terminal.currentOutput()).output).toMatch(pattern);
  return pattern.exec((await terminal.currentOutput()).output);
}
