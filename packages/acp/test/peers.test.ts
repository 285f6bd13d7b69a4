import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import * as acp from '@agentclientprotocol/sdk';
import { homeEnv, temporaryDirectory } from '@termyard/testing';
import * as acp0 from 'acp-sdk-0';
import * as acp1 from 'acp-sdk-1';
import { expect, test } from 'vitest';
import { connect, remote, spawnAgent, startHost } from './support/connect.js';

const file = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const run = promisify(execFile);

async function exercise({ create }) {
  const terminal = await create({ command: 'echo hi; exit 2' });
  expect(await terminal.waitForExit()).toEqual({ exitCode: 2, signal: null });
  await terminal.kill();
  expect(await terminal.currentOutput()).toMatchObject({ output: 'hi\n', exitStatus: { exitCode: 2 } });
  await terminal.release();
  await expect(create({ command: 'ls', cwd: '.' })).rejects.toMatchObject({
    code: -32602,
    message: expect.stringContaining('absolute'),
  });
}

test.each([
  ['acp-sdk-0', 'sdk'],
  ['acp-sdk-0', 'termyard'],
  ['acp-sdk-1', 'termyard'],
  ['@agentclientprotocol/sdk', 'termyard'],
])('an agent on %s, with the handle of %s', async (sdk, handle) => {
  await exercise(connect(startHost().host.register(acp.client()), { sdk, handle }));
});

test('a client on SDK 1.x', async () => {
  await exercise(connect(startHost({ RequestError: acp1.RequestError }).host.register(acp1.client())));
});

test('a client on SDK 0.x', async () => {
  const { host } = startHost({ RequestError: acp0.RequestError });
  const connection = new acp0.ClientSideConnection(
    () => ({ ...host }),
    acp0.ndJsonStream(...spawnAgent().streams),
  );
  await exercise(remote((params) => connection.extMethod('_call', params)));
});

async function acpx(...flags) {
  const home = temporaryDirectory();
  const agent = `"${process.execPath}" "${file('support/acpx-agent.js')}"`;
  const args = ['--agent', agent, '--approve-all', '--format', 'quiet', ...flags, 'exec', 'go'];
  const { stdout } = await run(file('../node_modules/.bin/acpx'), args, {
    cwd: home,
    env: { ...process.env, ...homeEnv(home) },
  });
  return JSON.parse(stdout);
}

test('our handle works against acpx', async () => {
  const seen = await acpx();
  expect(seen).toMatchObject({
    exit: { exitCode: 3 },
    ended: { output: 'done\n', exitStatus: { exitCode: 3 } },
    running: { output: 'started\n' },
    aborted: 'TimeoutError',
    killed: { output: 'started\n', exitStatus: { signal: expect.stringMatching(/^SIG/) } },
  });
  expect(seen.running.exitStatus ?? null).toBeNull();
});

test('acpx without terminals gives a clear error', async () => {
  expect((await acpx('--no-terminal')).message).toMatch(/offers no terminals/);
});

test("our types fit each SDK's", async () => {
  const checked = run(file('../node_modules/.bin/tsc'), ['-p', file('types')]);
  expect((await checked.catch((error) => ({ stdout: error.stdout || error.message }))).stdout).toBe('');
});
