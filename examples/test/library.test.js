import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { homeEnv, needs, temporaryDirectory } from '@termyard/testing';
import { startDaemon } from '@termyard/testing/daemon';
import { expect, test } from 'vitest';

async function run(name, env = { ...process.env, ...homeEnv(temporaryDirectory()) }, ...args) {
  const file = path.join(import.meta.dirname, '..', name);
  return (await promisify(execFile)(process.execPath, [file, ...args], { env })).stdout;
}

test('three agents: git, a failure and a timeout', async (context) => {
  needs(context, 'git');
  const output = await run('three-agents.js');
  expect(output).toMatch(/historian\$ git log.*\n([0-9a-f]{7,} .*\n)+\[exit code 0,/);
  expect(output).toMatch(/no-such-file.*No such file.*\npackage\.json\n\[exit code [12],/);
  expect(output).toMatch(/SOFTWARE\.\n\[timed-out,/);
});

test('python3 and git add -p are driven to the end', async (context) => {
  for (const program of ['git', 'python3']) needs(context, program);
  const output = await run('interactive.js');
  expect(output).toContain('The answer is 42\n');
  expect(output.match(/\[exit code \d+\]/g)).toEqual(['[exit code 0]', '[exit code 0]']);
  expect(output).toMatch(/Left unstaged: \+debug\n$/);
});

test("the README's example prints what its comments say", async () => {
  const [, code] = /```js\n(.*?)```/s.exec(readFileSync(new URL('../../README.md', import.meta.url), 'utf8'));
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', code], {
    cwd: import.meta.dirname,
    env: { ...process.env, ...homeEnv(temporaryDirectory()) },
  });
  expect(stdout).toBe('/usr\ntimed-out\nAda in /usr\n');
});

test('an agent works in a terminal of the daemon', async () => {
  const { env } = await startDaemon();
  expect(await run('shared-terminal.js', env, '1')).toBe('Working in default::counter\nStep 1\n');
});
