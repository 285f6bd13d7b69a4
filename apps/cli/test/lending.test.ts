import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import path from 'node:path';
import { isRunning, toPid } from '@termyard/testing';
import { killAndAwaitNext } from '@termyard/testing/daemon-processes';
import { expect, onTestFinished, test as anywhere } from 'vitest';
import { openTerminal } from './support/terminal.js';
import { newUser } from './support/user.js';

const test = anywhere.runIf(process.platform === 'linux');
const DETACH = '\x1c';
const ATTACH = `sh -c 'echo $$ > pid; exec termyard attach dev'`;
const CAT = 'stty raw -echo; echo go; exec cat';

function holds(pid, file) {
  return readdirSync(`/proc/${pid}/fd`).some((fd) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${fd}`) === file;
    } catch {
      return false;
    }
  });
}

const statOf = (pid) => readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
const writesOf = (pid) => Number(/syscw: (\d+)/.exec(readFileSync(`/proc/${pid}/io`, 'utf8'))[1]);

function freeze(pid) {
  const thaw = () => void (isRunning(pid) && process.kill(pid, 'SIGCONT'));
  onTestFinished(thaw);
  process.kill(pid, 'SIGSTOP');
  return thaw;
}

/** Attaches to a program that prints "go", and waits until the daemon has the terminal. */
async function lend(program, script = ATTACH, typed = '') {
  const user = newUser();
  await user.termyard('new', 'dev', '--', 'bash', '-c', program);
  const client = await user.connect();
  const terminal = openTerminal(user, script);
  terminal.type(typed);
  await terminal.shows(/^go/m);
  const pid = toPid(readFileSync(path.join(user.home, 'pid'), 'utf8'));
  const file = readlinkSync(`/proc/${pid}/fd/0`);
  const isLent = (daemon = client.daemon.pid) => holds(daemon, file);
  await expect.poll(isLent).toBe(true);
  const sessionText = async () => (await client.screen('dev')).text;
  return { user, client, terminal, pid, isLent, sessionText };
}

test('a key and its echo cross the daemon alone, which does not make the terminal its own', async () => {
  const { client, terminal, pid } = await lend(CAT);
  const before = writesOf(pid);
  for (let count = 1; count <= 40; count++) {
    terminal.type('x');
    await expect.poll(terminal.screen, { interval: 1 }).toContain('x'.repeat(count));
  }
  // A relay writes twice for each key.
  expect(writesOf(pid) - before).toBeLessThan(40);
  expect(statOf(client.daemon.pid)[4]).toBe('0');
});

test('keys stay in order as the terminal goes back and forth', async () => {
  const { user, terminal, isLent } = await lend('stty raw -echo; echo go; exec cat > typed');
  const pieces = [
    'a',
    '\x1b',
    'b',
    '\x1b[A',
    'é'.repeat(100),
    '\x1b[200~',
    DETACH,
    '\x1b[201~',
    '\x1bx',
    'c',
  ];
  let sent = '';
  for (let round = 0; round < pieces.length; round++) {
    await expect.poll(isLent).toBe(true);
    terminal.type('.');
    for (const piece of pieces) terminal.type(piece);
    sent += `.${pieces.join('')}`;
    await expect.poll(() => readFileSync(path.join(user.home, 'typed'), 'utf8')).toBe(sent);
  }
  await expect.poll(isLent).toBe(true);
  terminal.type(DETACH);
  await terminal.shows('code=0');
  expect(isLent()).toBe(false);
});

test('a stalled terminal holds up neither the daemon nor the order of the output', async () => {
  const { client, terminal, isLent } = await lend('echo go; read; seq 30000; echo end; read');
  terminal.pause();
  await client.send('dev', '\r');
  await expect.poll(isLent).toBe(false);
  expect((await client.waitForScreen('dev', /end/)).matched).toBe(true);
  terminal.resume();
  await terminal.shows('end');
  const numbers = Array.from({ length: 30_000 }, (_, index) => index + 1).join('\n');
  expect(terminal.everything() === `go\n\n${numbers}\nend`).toBe(true);
  await expect.poll(isLent).toBe(true);
});

test('keys are refused once another client has the lease', async () => {
  const { client, terminal, sessionText } = await lend(CAT);
  await client.take('dev');
  terminal.type('mine');
  await terminal.shows('held by robot');
  await client.send('dev', 'theirs');
  await terminal.shows('theirs');
  expect(await sessionText()).not.toContain('mine');
});

test("a stopped attach leaves the terminal to the user's shell, and takes it again after fg", async () => {
  const { client, terminal, pid, isLent, sessionText } = await lend(CAT, 'bash -i', `${ATTACH}\r`);
  freeze(pid);
  await terminal.shows('Stopped');
  terminal.type('echo outer$((1 + 1))\r');
  await terminal.shows('outer2');
  await client.send('dev', 'meanwhile');
  await expect.poll(sessionText).toMatch(/^go\s+meanwhile$/);
  expect(terminal.screen()).not.toContain('meanwhile');

  terminal.type('fg\r');
  await terminal.shows('meanwhile');
  await expect.poll(isLent).toBe(true);
  terminal.type('back');
  await expect.poll(sessionText).toMatch(/meanwhileback$/);
});

test('output does not reach the terminal of a stopped attach', async () => {
  const { client, terminal, pid, isLent } = await lend(CAT);
  const thaw = freeze(pid);
  await expect.poll(() => statOf(pid)[0]).toBe('T');
  await client.send('dev', 'meanwhile');
  await expect.poll(isLent).toBe(false);
  expect(terminal.received).not.toContain('meanwhile');
  thaw();
  await terminal.shows('meanwhile');
});

test('after kill -9 of attach, the terminal is restored and the daemon lets go of it', async () => {
  const untilRestored = 'until [ "$(stty -g)" = "$was" ]; do sleep 0.05; done';
  const { terminal, pid, isLent, sessionText } = await lend(
    String.raw`printf '\e[?1049h\e[?1003h\e[?2004h'; ${CAT}`,
    `was=$(stty -g); ${ATTACH}; ${untilRestored}; echo restored; read -r line; echo "read $line"`,
  );
  expect(terminal.emulator.modes).toMatchObject({ mouseTrackingMode: 'any', bracketedPasteMode: true });
  process.kill(pid, 'SIGKILL');
  await terminal.shows('restored');
  expect(terminal.emulator.modes).toMatchObject({ mouseTrackingMode: 'none', bracketedPasteMode: false });
  expect(terminal.emulator.buffer.active.type).toBe('normal');
  terminal.type('outer\r');
  await terminal.shows('read outer');
  expect([isLent(), await sessionText()]).toEqual([false, 'go']);
});

test("the terminal is lent to a crashed daemon's successor", async () => {
  const { user, terminal, isLent } = await lend(CAT);
  terminal.type('before ');
  await terminal.shows('before');
  const { pid } = await killAndAwaitNext(path.join(user.env.TERMYARD_HOME, 'sessiond.sock'), 'pid');
  await expect.poll(() => isLent(pid)).toBe(true);
  terminal.type('after');
  await terminal.shows(/before after$/m);
});

test('the detach key works while the daemon is frozen, which then takes no more keys', async () => {
  const { client, terminal, sessionText } = await lend(CAT, `${ATTACH}; read -r line; echo "read $line"`);
  const thaw = freeze(client.daemon.pid);
  await expect.poll(() => statOf(client.daemon.pid)[0]).toBe('T');
  terminal.type(DETACH);
  await terminal.shows('[detached from dev]');
  terminal.type('outer\r');
  thaw();
  await terminal.shows('read outer');
  expect(await sessionText()).toBe('go');
});

test('an attach whose terminal is not its controlling one relays', async () => {
  const user = newUser();
  await user.termyard('new', 'dev', '--', 'bash', '-c', CAT);
  const terminal = openTerminal(user, 'setsid -w termyard attach dev');
  await terminal.shows('go');
  for (const word of ['one', 'two', 'three']) {
    terminal.type(word);
    await terminal.shows(word);
  }
  terminal.type(DETACH);
  await terminal.shows('code=0');
});
