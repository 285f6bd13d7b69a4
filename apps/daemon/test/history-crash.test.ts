import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { UNTIL_GO } from '@termyard/testing';
import { describe, expect, test } from 'vitest';
import { setUp, shell, shows } from './support/daemon.js';
import { holdGap } from './support/keeper.js';

const LINE = `echo one; ${UNTIL_GO}; echo two; (exit 3) # ${'x'.repeat(300)}`;

async function recorded(client) {
  const { entries } = await client.history({ limit: Infinity });
  return Promise.all(
    entries.map(async (entry) => ({ ...entry, output: (await client.readOutput(entry.id)).text })),
  );
}

describe.each([
  ["a client's command", (client) => client.start('a', LINE)],
  ['a typed line', (client) => client.send('a', `${LINE}\r`)],
])('%s', (_, begin) => {
  async function running() {
    const daemon = await setUp();
    await shell(daemon.client, 'a', { size: { cols: 500, rows: 24 } });
    await begin(daemon.client);
    await shows(daemon.client, 'a', /^one$/m);
    return { ...daemon, go: () => writeFileSync(path.join(daemon.home, 'go'), '') };
  }
  const whole = [{ text: LINE, by: 'first', status: 'exited', exitCode: 3, output: 'one\ntwo\n' }];

  test('is recorded once and whole through a crash and a restart', async () => {
    const daemon = await running();
    await daemon.crash();
    const [first] = await recorded(await daemon.join());
    expect(first).toMatchObject({ status: 'running', output: 'one\n' });
    await (await daemon.join()).restart();
    daemon.go();
    const client = await daemon.join();
    await expect.poll(() => recorded(client)).toMatchObject(whole);
    await daemon.crash();
    const next = await daemon.join();
    await next.stop('a');
    expect(await recorded(next)).toMatchObject([{ ...whole[0], id: first.id, startedAt: first.startedAt }]);
  });

  test('is recorded once and whole if it ends while there is no daemon', async () => {
    const daemon = await running();
    const endGap = await holdGap(daemon);
    daemon.go();
    await endGap();
    const client = await daemon.join();
    await expect.poll(() => recorded(client)).toMatchObject(whole);
  });

  test('is lost, with its output so far, if the keeper dies too', async () => {
    const daemon = await running();
    const progress = () =>
      execFileSync('sh', ['-c', 'cat "$0"/terminal_history/*.txt', daemon.env.TERMYARD_HOME], {
        stdio: 'pipe',
      });
    await expect.poll(() => progress().toString()).toBe('one\n');
    await daemon.stop('SIGKILL');
    const { client } = await setUp({ in: daemon });
    expect(await recorded(client)).toMatchObject([
      { text: LINE, status: 'lost', exitCode: null, endedAt: null, output: 'one\n' },
    ]);
  });

  test('has failed if the daemon is stopped', async () => {
    const daemon = await running();
    await daemon.stop();
    const { client } = await setUp({ in: daemon });
    expect(await recorded(client)).toMatchObject([
      { status: 'failed', exitCode: null, output: expect.stringMatching(/^one\n/) },
    ]);
  });
});

test('commands that had yet to be written are recorded by the successor, and forgotten ones are not', async () => {
  const daemon = await setUp();
  for (const id of ['a', 'hush']) await shell(daemon.client, id);
  await daemon.client.run('hush', 'echo hush');
  await daemon.client.forgetHistory('hush');
  const expected = [];
  for (let crashes = 0; crashes < 3; crashes++) {
    const client = await daemon.join();
    for (let count = 0; count < 30; count++) {
      const text = `echo ${expected.length}`;
      expected.push({ text, exitCode: 0, output: (await client.run('a', text)).output });
    }
    await daemon.crash();
  }
  expect(await recorded(await daemon.join())).toMatchObject(expected);
});
