import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { needs } from '@termyard/testing';
import { expect, test } from 'vitest';
import { setUp, shell, shows, view, wire } from './support/daemon.js';

const LINE = '0123456789'.repeat(7);

test('viewers who attach during output end up the same as one who never left', async () => {
  const { client } = await setUp();
  const script = `read x; for i in $(seq 600); do printf '\\033[3%dm%d é漢\\033[m\\n' $((i % 8)) $i; [ $((i % 50)) = 0 ] && sleep 0.02; done; echo end; read x`;
  await client.create('a', { program: 'bash', args: ['-c', script] });
  const steady = await view(client, 'a');
  steady.attachment.write('\r');
  const late = [];
  while (late.length < 20) late.push(await view(client, 'a', { watch: true }));
  await shows(client, 'a', /end$/);
  expect(steady.lines()).toContain('600 é漢');
  for (const viewer of late) expect(viewer.lines()).toEqual(steady.lines());
});

test('vim comes back on attach, with the shell’s screen under it', async (context) => {
  needs(context, 'vim');
  const { client, home } = await setUp();
  writeFileSync(path.join(home, 'file'), 'first line\nsecond line\n');
  await shell(client, 'a');
  const steady = await view(client, 'a');
  steady.attachment.write('echo below; vim -u NONE -N -n file\r');
  await shows(client, 'a', /second line/);
  const late = await view(client, 'a');
  await expect.poll(() => late.lines().join() === steady.lines().join()).toBe(true);
  expect(late.terminal.buffer.active.type).toBe('alternate');
  expect(late.terminal.modes).toEqual(steady.terminal.modes);
  late.attachment.write(':q\r');
  // What follows varies: vim may quit before it has read the answers to its queries.
  await expect.poll(late.text).toMatch(/^below$/m);
  expect(late.answers + steady.answers).toBe('');
});

test.for([0, 3])('a query gets one answer with %i viewers, and attaching types nothing', async (count) => {
  const { client, home } = await setUp();
  const script = `stty raw -echo; echo ready; head -c 1 >/dev/null; printf '\\033[5;7H\\033[6n\\033]11;?\\007asked'; sed /./q > input`;
  await client.create('a', { cwd: home, program: 'sh', args: ['-c', script] });
  await shows(client, 'a', /ready/);
  const viewers = [];
  while (viewers.length < count) viewers.push(await view(client, 'a', { colors: { background: '#102030' } }));
  await client.send('a', 'x');
  await shows(client, 'a', /asked/);
  await client.send('a', '\n');
  await expect.poll(async () => (await client.get('a')).state).toBe('exited');
  const color = count > 0 ? '1010/2020/3030' : '[\\da-f/]+';
  expect(readFileSync(path.join(home, 'input'), 'latin1')).toMatch(
    new RegExp(`^\x1b\\[5;7R\x1b]11;rgb:${color}\x07\n$`),
  );
  for (const viewer of viewers) expect(viewer.bytes.toString()).toBe('\x1b[5;7Hasked');
});

test('the viewer in control gets every byte at its own pace, while a stalled watcher skips to a repaint', async () => {
  const { client, join, home } = await setUp();
  const text = Array.from({ length: 80_000 }, (_, index) => `${index} ${LINE}\n`).join('');
  writeFileSync(path.join(home, 'big'), text);
  await client.create('a', {
    cwd: home,
    program: 'sh',
    args: ['-c', 'stty -echo; echo ready; read x; cat big; printf end; read x'],
  });
  await shows(client, 'a', /ready/);
  const watcher = await view(await join(), 'a', { watch: true, stalled: true });

  const hash = createHash('sha256');
  let [undrawn, mostUndrawn] = [0, 0];
  const controller = await client.attach('a', {
    snapshot: false,
    flowControl: 'manual',
    onData(bytes, drawn) {
      hash.update(bytes);
      mostUndrawn = Math.max(mostUndrawn, (undrawn += bytes.length));
      setTimeout(() => ((undrawn -= bytes.length), drawn()), 50);
    },
  });
  controller.write('\r');
  await shows(client, 'a', /^end$/m);
  const printed = `${text.replaceAll('\n', '\r\n')}end`;
  expect(hash.digest('hex')).toBe(createHash('sha256').update(printed).digest('hex'));
  expect(mostUndrawn).toBeLessThan(2 ** 20);

  await expect.poll(() => watcher.events.at(-1)).toBe('behind');
  watcher.resume();
  await expect.poll(watcher.visible).toBe((await client.screen('a')).text);
  expect(watcher.events).toEqual(['ready', 'snapshot', 'data', 'behind', 'repaint']);
});

test('under yes with stalled viewers, memory stays flat, the rest stays live and Ctrl-C works', async () => {
  const { client, socket } = await setUp();
  for (const id of ['flood', 'calm']) await shell(client, id);
  // In control, and it does not even read its socket.
  const frozen = wire(socket);
  await frozen.hello();
  await frozen.request('attach', { sessionId: 'flood', streamId: 1 });
  frozen.socket.pause();
  await client.send('flood', `yes ${LINE}\r`);

  let seen = 0;
  await client.attach('flood', { watch: true, onData: (bytes) => (seen += bytes.length) });
  const memoryAfter = async (megabytes) => {
    await expect.poll(() => seen, { timeout: 120_000 }).toBeGreaterThan(megabytes * 2 ** 20);
    return (await client.info()).memoryBytes / 2 ** 20;
  };
  const before = await memoryAfter(60);
  expect((await client.run('calm', 'echo alive')).output).toBe('alive\n');
  expect((await memoryAfter(160)) - before).toBeLessThan(50);

  await client.send('flood', '', ['C-c']);
  await shows(client, 'flood', /\$$/);
  frozen.socket.resume();
  await expect.poll(() => frozen.messages().some(({ method }) => method === 'stream.behind')).toBe(true);
});

test('a small watcher gets cropped pictures, and the whole stream once it fits', async () => {
  const { client } = await setUp();
  await shell(client, 'a');
  const watcher = await view(client, 'a', { watch: true, crop: true, size: { cols: 20, rows: 4 } });
  await client.run('a', `seq 100; echo ${LINE}`);
  await expect.poll(watcher.text).toBe(`99\n100\n${LINE.slice(0, 20)}\n$`);

  await watcher.attachment.update({ size: { cols: 120, rows: 40 } });
  await client.run('a', 'echo whole');
  await shows(client, 'a', /whole\n\$$/);
  expect(watcher.visible()).toBe((await client.screen('a')).text);
  await watcher.attachment.update({ repaint: true });
  expect(watcher.events.slice(-3)).toEqual(['repaint', 'data', 'repaint']);
});
