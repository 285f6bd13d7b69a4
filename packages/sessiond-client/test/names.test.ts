import { startDaemon } from '@termyard/testing/daemon';
import { expect, onTestFinished, test } from 'vitest';
import { workspaceFor } from '../src/index.js';
import { connect } from '../src/node/index.js';
import { projectWorkspaceFor } from '../src/workspace.js';

test('sessions made at once each get a number that is neither listed nor claimed', async () => {
  const client = await connect({ env: (await startDaemon()).env, autoStart: false });
  onTestFinished(() => client.close());
  await client.create('w::cat-1', { program: 'true' });
  await expect.poll(async () => (await client.get('w::cat-1')).state).toBe('exited');
  const options = { program: 'cat', isTaken: (id) => id === 'w::cat-3' };
  const made = await Promise.all([1, 2, 3].map(() => client.createNumbered('w::cat', options)));
  expect(made.map(({ terminalId }) => terminalId).sort()).toEqual(['cat-2', 'cat-4', 'cat-5']);
  expect((await client.createNumbered(`w::${'x'.repeat(253)}`, options)).id).toMatch(/^w::x+-1$/);
});

test.each([
  ['/code/my api', {}, 'my api'],
  ['/code/a:b\n/', {}, 'a_b_'],
  ['/code/api/docs/..', {}, 'api'],
  ['/', {}, 'default'],
  ['/a/api', { api: '/a/api', default: '/a/api' }, 'api'],
  ['/b/api', { api: '/a/api', default: '/b/api' }, 'api-2'],
  ['/b/api', { 'api-2': '/b/api' }, 'api-2'],
  ['/c/api', { api: '/a/api', 'api-2': '/b/api' }, 'api-3'],
])('the workspace for %j among %j is %j', (directory, roots, expected) => {
  const sessions = Object.entries(roots).map(([workspaceId, root]) => ({ workspaceId, root }));
  expect(workspaceFor(directory, sessions)).toBe(expected);
});

test.each([
  ['/code/my api!', 'my-api-0123ab'],
  ['/', 'root-0123ab'],
])("MCP's workspace for %j stays %j", (directory, expected) => {
  expect(projectWorkspaceFor(directory, '0123abcd')).toBe(expected);
});
