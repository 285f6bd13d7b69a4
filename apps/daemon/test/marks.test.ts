import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { SessiondClient } from '@termyard/sessiond-client';
import { openRelay } from '@termyard/sessiond-client/internal';
import { UNTIL_GO } from '@termyard/testing';
import { expect, onTestFinished, test } from 'vitest';
import { failure, setUp, shell, shows, view } from './support/daemon.js';
import { holdGap } from './support/keeper.js';

/** Attaches, and gives a function that lists each mark as the viewer's text on its row, and its result. */
async function watchMarks(client, id) {
  const marks = new Map();
  const pending = [];
  let viewer = undefined;
  function take() {
    for (const { id: key, row, ...result } of viewer ? pending.splice(0).flat() : []) {
      const line = row === undefined ? marks.get(key).line : viewer.terminal.buffer.normal.baseY + row;
      marks.set(key, { line, ...result });
    }
  }
  viewer = await view(client, id, { watch: true, onMarks: (news) => pending.push(news) && take() });
  take();
  return () =>
    [...marks.values()].map(({ line, status, exitCode }) => [
      viewer.lines()[line].replace(/^.*?\$ /, ''),
      status === 'exited' ? exitCode : status,
    ]);
}

test('commands and typed lines have marks, for viewers now and later, and under a successor', async () => {
  const daemon = await setUp();
  const { client } = daemon;
  await shell(client, 'dev');
  const early = await watchMarks(client, 'dev');
  await client.run('dev', 'seq 100');
  await client.run('dev', 'echo secret', { hidden: true });
  await client.send('dev', '(exit 3)\r');
  await shows(client, 'dev', /exit 3\)\n.*\$$/);
  await client.run('dev', 'echo one\nfalse');
  await client.run('dev', 'sleep 600', { timeoutMs: 1500 });
  const last = `echo up; ${UNTIL_GO}`;
  await client.send('dev', `${last}\r`);
  await shows(client, 'dev', /^up$/m);

  const expected = [
    ['seq 100', 0],
    ['(exit 3)', 3],
    ['echo one', 1],
    ['sleep 600', 'timed-out'],
  ];
  await expect.poll(early).toEqual([...expected, [last, 'running']]);
  await expect.poll(await watchMarks(client, 'dev')).toEqual([...expected, [last, 'running']]);

  const endGap = await holdGap(daemon);
  writeFileSync(path.join(daemon.home, 'go'), '');
  await endGap();
  const next = await daemon.join();
  await expect.poll(await watchMarks(next, 'dev')).toEqual([...expected, [last, 0]]);
  await next.restart();
  await expect.poll(await watchMarks(await daemon.join(), 'dev')).toEqual([...expected, [last, 0]]);
});

test.for([
  ['a command', (client) => client.start('dev', 'echo up; sleep 600')],
  ['a typed line', (client) => client.send('dev', 'echo up; sleep 600\r')],
])('the mark of %s does not go on running when its session is stopped', async ([, begin]) => {
  const { client } = await setUp();
  await shell(client, 'dev');
  const marks = await watchMarks(client, 'dev');
  await begin(client);
  await expect.poll(marks).toEqual([['echo up; sleep 600', 'running']]);
  await client.stop('dev');
  await expect.poll(marks).toEqual([['echo up; sleep 600', 'failed']]);
});

async function eventsOf(client, id, startedAt) {
  const pages = [];
  for await (const page of client.recording(id, startedAt)) pages.push(page);
  return Buffer.concat(pages).toString().trimEnd().split('\n').map(JSON.parse);
}

test('a recording is read while it is made and afterwards, with a marker for each command', async () => {
  const { client } = await setUp({ config: 'defaults:\n  terminal_record: on\n' });
  await shell(client, 'dev');
  await client.run('dev', 'seq 150000');
  await client.run('dev', 'echo secret', { hidden: true });
  const [{ startedAt }] = await client.listRecordings('dev');
  const [header, ...events] = await eventsOf(client, 'dev', startedAt);
  expect(header).toMatchObject({ version: 2, title: 'default::dev' });
  expect(events.filter(([, type]) => type === 'm').map(([, , label]) => label)).toEqual(['seq 150000']);
  expect(events.map(([, , data]) => data).join('')).toContain('\n150000\r\n');

  await client.stop('dev');
  await shell(client, 'dev');
  expect(await client.listRecordings('dev')).toMatchObject([{ startedAt }, {}]);
  expect(await client.listRecordings('other')).toEqual([]);
  await expect(eventsOf(client, 'dev', 1)).rejects.toMatchObject(
    failure('TERMINAL_NOT_FOUND', 'no recording'),
  );
});

test('a guest can look up only what has happened in the sessions that are listed', async () => {
  const { client, env } = await setUp({ config: 'defaults:\n  terminal_record: on\n' });
  for (const id of ['gone', 'dev']) {
    await shell(client, id);
    await client.run(id, 'echo earlier');
    await client.stop(id);
  }
  await shell(client, 'dev');
  await client.run('dev', 'echo now');
  const [earlier, current] = await client.listRecordings('dev');
  const { entries } = await client.history();
  expect(entries).toHaveLength(3);

  const socket = await openRelay({ env, readOnly: true, autoStart: false });
  onTestFinished(() => void socket.destroy());
  const guest = await SessiondClient.connect({
    listen: (listener) => void socket.on('data', (bytes) => listener.data(bytes)).resume(),
    send: (bytes) => void socket.write(bytes),
    close: () => void socket.destroy(),
  });
  expect((await guest.history({ since: 0 })).entries).toEqual([entries[2]]);
  expect((await guest.history({ pattern: 'earlier' })).entries).toEqual([]);
  expect(await guest.listRecordings('dev')).toMatchObject([{ startedAt: current.startedAt }]);
  expect(await guest.listRecordings('gone')).toEqual([]);
  const refused = [() => eventsOf(guest, 'dev', earlier.startedAt)];
  for (const { id } of entries.slice(0, 2)) {
    refused.push(
      () => guest.historyEntry(id),
      () => guest.readOutput(id),
      () => guest.searchOutput(id, { pattern: 'e' }),
    );
  }
  for (const attempt of refused) await expect(attempt()).rejects.toMatchObject(failure('TERMINAL_NOT_FOUND'));
});
