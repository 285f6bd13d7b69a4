import { needs } from '@termyard/testing';
import { expect, test } from 'vitest';
import { openTerminal } from './support/terminal.js';
import { newUser } from './support/user.js';

async function heldSession(size = { cols: 80, rows: 24 }) {
  const user = newUser();
  const agent = await user.connect();
  await agent.create('job', { mode: 'agent', lease: true, size });
  await agent.run('job', 'true');
  return { user, agent };
}

test('it watches a held session and says who holds it, and --take takes over until it detaches', async () => {
  const { user, agent } = await heldSession();
  const watcher = openTerminal(user, 'termyard attach job');
  await watcher.shows('held by robot');
  watcher.type('echo ignored\r');

  const taker = openTerminal(user, 'termyard attach job --take', { cols: 70, rows: 20 });
  await taker.shows('ready>');
  taker.type('stty size\r');
  await watcher.shows('20 70');
  await expect(agent.run('job', 'true')).rejects.toThrow('termyard attach');
  taker.type('\x1c');
  await taker.shows('code=0');
  await expect.poll(async () => (await agent.get('job')).holder.name).toBe('robot');

  await agent.release('job');
  await watcher.shows('You can type now');
  watcher.type('echo $((6 * 7))\r');
  await watcher.shows(/^42$/m);
  expect((await agent.screen('job')).text).not.toContain('ignored');
});

test('--watch neither types nor resizes', async () => {
  const { user, agent } = await heldSession();
  await agent.release('job');
  const watcher = openTerminal(user, 'termyard attach job --watch', { cols: 60, rows: 10 });
  await watcher.shows('ready>');
  watcher.type('echo ignored\r\x1c');
  await watcher.shows('code=0');
  expect(await agent.screen('job')).toMatchObject({ cols: 80, rows: 24, text: 'ready> true\nready>' });
});

test('a smaller watcher gets a cropped picture, and keeps its scrollback', async () => {
  const { user, agent } = await heldSession({ cols: 120, rows: 40 });
  const watcher = openTerminal(user, 'echo earlier; termyard attach job', { cols: 60, rows: 10 });
  await watcher.shows('ready>');
  const scrollback = () => watcher.everything().split('\n').slice(0, watcher.emulator.buffer.normal.baseY);
  const before = scrollback();
  await agent.run('job', `for n in $(seq 200); do printf '%-100s|\\n' "line $n"; done`);
  const lines = Array.from({ length: 9 }, (_, index) => `line ${192 + index}`);
  await expect.poll(watcher.screen).toBe([...lines, 'ready>'].join('\n'));
  expect(before[0]).toBe('earlier');
  expect(scrollback()).toEqual(before);
});

test('a smaller watcher of a busy session can still read who holds it', async () => {
  const { user, agent } = await heldSession({ cols: 120, rows: 40 });
  const watcher = openTerminal(user, 'termyard attach job', { cols: 80, rows: 10 });
  await watcher.shows('ready>');
  // The notice comes with each key and lasts for seconds, so one of these pictures falls within it.
  let round = 0;
  await expect
    .poll(async () => {
      await agent.run('job', `echo picture-$((${++round}))`);
      await watcher.shows(new RegExp(`picture-${round}$`, 'm'));
      const screen = watcher.screen();
      if (!screen.includes('held by robot')) watcher.type('x');
      return screen;
    })
    .toContain('held by robot');
});

test('a larger watcher gets every line once, and a true picture of a full-screen program', async (context) => {
  const less = needs(context, 'less');
  const { user, agent } = await heldSession({ cols: 40, rows: 10 });
  const watcher = openTerminal(user, 'termyard attach job', { cols: 100, rows: 30 });
  const showsTheSession = () =>
    expect.poll(async () => watcher.screen() === (await agent.screen('job')).text).toBe(true);
  await watcher.shows('ready>');
  await agent.run('job', 'seq 50');
  await showsTheSession();
  expect(watcher.everything().match(/^\d+$/gm).map(Number)).toEqual(
    Array.from({ length: 50 }, (_, index) => index + 1),
  );

  const pager = await agent.start('job', `seq -f '%060g' 50 | LESS= ${less}`);
  await watcher.shows(/^:$/m);
  pager.write('jjj');
  await watcher.shows(/^0+6$/m);
  await showsTheSession();
});

test('catching up after a flood neither clears nor repeats the scrollback', async () => {
  const { user, agent } = await heldSession();
  await agent.run('job', 'echo old$((1)); seq 30');
  const watcher = openTerminal(user, `echo earlier; sh -c 'echo "pid $$"; exec termyard attach job'`);
  await expect.poll(watcher.screen).toMatch(/30\nready>$/);
  const pid = Number(/^pid (\d+)$/m.exec(watcher.everything())[1]);
  process.kill(pid, 'SIGSTOP');
  await agent
    .run('job', `yes ${'y'.repeat(70)} | head -c 8000000; echo; echo last$((1))`)
    .finally(() => process.kill(pid, 'SIGCONT'));
  await watcher.shows(/last1\nready>$/);
  expect(watcher.received.length).toBeLessThan(8_000_000);
  expect(watcher.everything().match(/^(earlier|old1|last1)$/gm)).toEqual(['earlier', 'old1', 'last1']);
});
