import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { connect } from '@termyard/sessiond-client/node';
import { needs } from '@termyard/testing';
import { startDaemon } from '@termyard/testing/daemon';
import { expect, onTestFinished, test } from 'vitest';

test('six agents share four terminals, and a person approves the release', async (context) => {
  needs(context, 'git');
  const { env } = await startDaemon();
  const person = await connect({ env, kind: 'person' });
  const cwd = path.join(import.meta.dirname, '..');
  const example = promisify(execFile)(process.execPath, ['pooled-agents.js', '0'], { cwd, env });
  onTestFinished(() => void example.child.kill());

  await expect.poll(() => person.get('agents::release')).toMatchObject({ state: 'waiting-for-input' });
  await person.take('agents::release');
  await person.send('agents::release', 'y', ['Enter']);
  await person.release('agents::release').catch(() => undefined);

  const { stdout } = await example;
  expect(stdout).toContain('release: approved');
  expect(new Set(stdout.match(/^\w+(?=: .* -> 0$)/gm)).size).toBe(6);
  expect(await person.list()).toEqual([]);
});
