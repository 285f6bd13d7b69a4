import { openRelay } from '@termyard/sessiond-client/internal';
import { METHOD_NAMES } from '@termyard/sessiond-protocol/internal';
import { expect, test } from 'vitest';
import { failure, setUp, shell, shows, view, wire } from './support/daemon.js';

test('only the holder writes, resizes and runs, but anyone interrupts and stops', async () => {
  const { client: agent, join } = await setUp();
  const other = await join({ name: 'other' });
  await shell(agent, 'a', { lease: true });
  const viewer = await view(other, 'a', { size: { cols: 30, rows: 5 } });
  const running = await agent.start('a', 'sleep 600');

  const held = {
    ...failure('TERMINAL_LEASE_HELD', 'first'),
    details: { holder: { id: agent.id, kind: 'agent' } },
  };
  await expect(other.send('a', 'x')).rejects.toMatchObject(held);
  await expect(other.resize('a', { cols: 9, rows: 9 })).rejects.toMatchObject(held);
  await expect(other.run('a', 'true', { queue: true })).rejects.toMatchObject(held);
  await expect(other.acquire('a')).rejects.toMatchObject(held);
  const followed = await other.follow(running.id);
  followed.write('x');
  await expect(followed.wait()).rejects.toMatchObject(held);
  viewer.attachment.write('x');
  await expect.poll(() => viewer.refusals).toMatchObject([held]);
  expect(await other.release('a')).toMatchObject({ cols: 120, holder: { name: 'first' } });

  expect((await other.interrupt('a')).status).toBe('cancelled');
  await other.stop('a');
  expect(await agent.list()).toEqual([]);
});

test('a person takes over and hands back, while the agent’s commands wait and its clock stops', async () => {
  const { client: agent, join } = await setUp();
  const person = await join({ name: 'Ada', kind: 'person' });
  let told;
  agent.on('session', (session) => (told = session));
  await shell(agent, 'a', { lease: true });
  const viewer = await view(person, 'a', { size: { cols: 60, rows: 20 } });

  const [asking] = await Promise.all([
    agent.start('a', 'read -s secret; echo ${#secret}', { timeoutMs: 2000 }),
    agent.acquire('a').then(() => person.take('a')),
  ]);
  await expect
    .poll(() => told)
    .toMatchObject({ holder: { name: 'Ada' }, displaced: [{ id: agent.id }], cols: 60 });
  await expect(agent.run('a', 'true')).rejects.toMatchObject(failure('TERMINAL_LEASE_HELD', 'Ada'));
  const queued = await agent.start('a', 'echo $BY', { queue: true, timeoutMs: 2000 });
  expect((await queued.wait({ timeoutMs: 2500 })).status).toBe('running');

  expect((await asking.wait()).status).toBe('waiting-for-input');
  viewer.attachment.write('swordfish\r');
  expect(await asking.result).toMatchObject({ status: 'exited', output: '9\n' });
  await person.run('a', 'BY=person');
  await person.release('a');
  expect(await queued.result).toMatchObject({ status: 'exited', output: 'person\n' });
  await expect
    .poll(() => told)
    .toMatchObject({ holder: { id: agent.id }, displaced: [], cols: 120, rows: 40 });
});

test('a holder that vanishes or falls silent loses the lease, and one that comes back keeps it', async () => {
  const { client, join, socket } = await setUp();
  const holder = async (id) => (await client.get(id)).holder;
  const hold = async (id) => {
    const connection = wire(socket);
    await connection.hello({ id });
    await connection.request('create', { sessionId: id, program: 'cat', lease: true });
    return connection;
  };
  await client.create('steady', { program: 'cat', lease: true });
  (await hold('back')).socket.destroy();
  await expect.poll(() => holder('back')).toMatchObject({ id: 'back', connected: false });
  await expect(client.acquire('back')).rejects.toMatchObject(failure('TERMINAL_LEASE_HELD'));
  const back = await join({ id: 'back' });
  const silent = await hold('silent');
  (await hold('gone')).socket.destroy();
  // Under the holder's id, a read-only client must not count as its return.
  await join({ id: 'gone', readOnly: true });

  await expect
    .poll(() => Promise.all(['silent', 'gone'].map(holder)), { interval: 200 })
    .toEqual([null, null]);
  expect(silent.messages().map(({ method }) => method)).toContain('ping');
  expect(await holder('back')).toMatchObject({ id: 'back', connected: true });
  expect(await holder('steady')).toMatchObject({ id: client.id });
  await back.close();
  expect(await holder('back')).toBe(null);
});

test('with no lease, the viewer who typed last sets the size, and a watcher never does', async () => {
  const { client, join } = await setUp();
  await shell(client, 'a');
  const cols = async () => (await client.get('a')).cols;
  const watcher = await view(await join(), 'a', { watch: true, size: { cols: 20, rows: 5 } });
  expect(await cols()).toBe(120);
  const wide = await view(await join(), 'a', { size: { cols: 100, rows: 30 } });
  expect(await cols()).toBe(100);
  wide.attachment.write('stty size\r');
  await shows(client, 'a', /^30 100$/m);

  const narrow = await view(await join(), 'a', { size: { cols: 50, rows: 10 } });
  await narrow.attachment.update({ size: { cols: 60, rows: 10 } });
  expect(await cols()).toBe(100);
  narrow.attachment.write('stty size\r');
  await shows(client, 'a', /^10 60$/m);
  watcher.attachment.write('x');
  await expect.poll(() => watcher.refusals).toMatchObject([failure('TERMINAL_READ_ONLY')]);
  expect(watcher.terminal.cols).toBe(60);
  await narrow.attachment.detach();
  expect(await cols()).toBe(100);
});

test('a read-only relay stays read-only whatever its client says', async () => {
  const { client, env } = await setUp();
  await shell(client, 'a');
  const visitor = wire(await openRelay({ env, readOnly: true }));
  await visitor.request('relay', { origin: { env: {} }, readOnly: false });
  expect((await visitor.hello({}, { readOnly: false })).result.readOnly).toBe(true);

  const refused = [];
  for (const method of METHOD_NAMES.filter((name) => name !== 'goodbye')) {
    if ((await visitor.request(method)).error?.data.code === 'TERMINAL_READ_ONLY') refused.push(method);
  }
  expect(refused.join(' ')).toBe(
    'relay shutdown restart create createSpare adopt send resize interrupt label jobs finish stop stream.lend lease.acquire ' +
      'lease.release run command.start command.write command.interrupt guest.begin guest.seek guest.end attention.notify attention.seen history.forget',
  );
  await visitor.request('attach', { sessionId: 'a', streamId: 1, watch: false, size: { cols: 9, rows: 9 } });
  visitor.socket.write(Buffer.from([0, 0, 0, 6, 2, 0, 0, 0, 1, 120]));
  await expect.poll(() => visitor.messages().some(({ method }) => method === 'stream.refused')).toBe(true);
  expect(await client.screen('a')).toMatchObject({ text: '$', cols: 120 });
});
