import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { setUp, shell, view } from './support/daemon.js';

const BIG = { cols: 1000, rows: 200 };
/** Each takes the emulator about a millisecond, and all of them fit in a backlog. */
const COSTLY = '\x1b[2J'.repeat(1000);

test('while one screen catches up, other sessions are served, and its own requests keep their order', async () => {
  const { client, home } = await setUp();
  writeFileSync(path.join(home, 'costly'), `${COSTLY}\x1b[H`);
  await shell(client, 'quiet');
  await client.create('busy', { cwd: '~', size: BIG, mode: 'agent' });
  await client.run('busy', 'cat costly; echo drawn');

  const order = [];
  const noted = (name, request) => request.then((result) => (order.push(name), result));
  const [screen, , viewer] = await Promise.all([
    noted('screen', client.screen('busy')),
    noted('resize', client.resize('busy', { cols: 90, rows: 20 })),
    noted('attach', view(client, 'busy')),
    noted('quiet', client.get('quiet')),
  ]);
  expect(order).toEqual(['quiet', 'screen', 'resize', 'attach']);
  expect(screen).toMatchObject({ ...BIG, text: expect.stringMatching(/^drawn/) });
  await expect.poll(() => viewer.terminal.buffer.active.getLine(0).translateToString(true)).toBe('drawn');
  expect(viewer.terminal.cols).toBe(90);
});

test('a query after costly output gets its true answer, and none once its command has ended', async () => {
  const { client, home } = await setUp();
  writeFileSync(path.join(home, 'costly'), `${COSTLY}\x1b[7;9H\x1b[6n`);
  await client.create('busy', { cwd: '~', size: BIG, mode: 'agent' });
  const asks = 'stty -echo; cat costly; read -r -d R place; stty echo; echo "${place#??}"';
  expect((await client.run('busy', asks, { stdin: 'terminal' })).output.trim()).toBe('7;9');

  await client.run('busy', 'cat costly');
  await client.screen('busy');
  await client.send('busy', 'echo "ty"ped', ['Enter']);
  expect((await client.waitForScreen('busy', /^typed$|not found/m)).text).not.toContain('9R');
});

test('a time limit holds against output that is costly to draw', async () => {
  const { client } = await setUp();
  await client.create('busy', { mode: 'agent' });
  const result = await client.run('busy', String.raw`yes "$(printf 'a\033[65535b')"`, { timeoutMs: 300 });
  expect(result.status).toBe('timed-out');
  expect((await client.run('busy', 'echo next')).output).toBe('next\n');
});
