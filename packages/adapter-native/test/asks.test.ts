import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { needs, seesProc, temporaryDirectory } from '@termyard/testing';
import { expect, onTestFinished, test } from 'vitest';
import { startHost } from './host.js';
import { openShell, openTerminal } from './terminal.js';

const node = JSON.stringify(process.execPath);
const vitest = createRequire(import.meta.url).resolve('vitest/package.json');
const vite = createRequire(vitest).resolve('vite/package.json');
const readline = (prompt) =>
  `${node} -e 'require("readline").createInterface(process.stdin, process.stdout).question("${prompt}", () => {})'`;
const listen = (code) => `${node} -e 'process.stdin.resume(); ${code}'`;

/** A program that listens in line mode and shows no prompt looks like one that waits for anything else. */
const needsProc = (context) => context.skip(!seesProc, 'needs /proc');

/** What the command asks once `shown` is in its output. */
async function asksOf(terminal, command, shown) {
  const running = await terminal.startCommand(command);
  let update = await running.wait({ pattern: shown, ignoreInput: shown !== undefined });
  // A program may listen while it starts up, so the answer is what holds after a pause.
  if (shown) update = await running.wait({ timeoutMs: 1200, ignoreInput: true });
  if (update.status === 'running') update = await running.wait();
  return update.asks;
}

test.for([
  ['read', 'line', 'read a'],
  ['read with a time limit', 'line', 'read -t 60 -p "Name: " a'],
  ['read of one key', 'line', 'read -n 1 -p "Go on [y/N]" a'],
  ['read -s', 'secret', 'read -s a'],
  ["Python's REPL", 'line', 'python3 -q', 'python3'],
  ["Python 3.13's REPL", 'line', 'python3.13 -q', 'python3.13', />>> /],
  ["Python's getpass", 'secret', `python3 -c 'import getpass; getpass.getpass()'`, 'python3'],
  ['gdb', 'line', 'gdb -q -nx', 'gdb', /\(gdb\) /],
  ["Node's readline", 'line', readline('Your name ')],
  ["Node's readline, for a password", 'secret', readline('Password: ')],
  ['a question on the line above', 'line', listen('console.log("Overwrite?")')],
  ['a nested shell', 'line', 'bash --norc'],
  ['a program in the middle of a line', 'keys', listen('process.stdout.write("Building... ")')],
  ['a program that never stops printing', 'keys', listen('setInterval(() => console.log("ok"), 10)')],
  ['top', 'keys', 'top', 'top'],
  ['vim', 'keys', 'vim -u NONE', 'vim'],
  ['less', 'keys', 'seq 500 | env less', 'less'],
  ['less on the main screen', 'keys', 'seq 500 | env less -X', 'less'],
])('%s asks for: %s', async ([, asks, command, program, shown], context) => {
  if (program) needs(context, program);
  else if (asks === 'keys') needsProc(context);
  const { terminal } = await openTerminal(context, 'bash');
  expect(await asksOf(terminal, command, shown)).toBe(asks);
});

test.for([
  ['vite', `${path.dirname(vite)}/bin/vite.js --host 127.0.0.1 --port 0`, /to show help/],
  ['vitest', `${path.dirname(vitest)}/vitest.mjs --watch --globals`, /to quit/],
])('%s only listens', async ([name, command, shown], context) => {
  if (name === 'vite') needsProc(context);
  const { terminal, home } = await openTerminal(context, 'bash');
  writeFileSync(`${home}/a.test.js`, "test('a', () => {});");
  const clean = `env -i PATH="$PATH" HOME="$HOME" TERM="$TERM" ${node} ${command}`;
  expect(await asksOf(terminal, clean, shown)).toBe('keys');
});

/** An ssh command whose server is its own child, on no socket. */
function ssh(context, home) {
  const [client, server, keygen] = ['ssh', 'sshd', 'ssh-keygen'].map((name) => needs(context, name));
  execFileSync(keygen, ['-q', '-t', 'ed25519', '-N', '', '-f', `${home}/key`]);
  // Debian's service makes this folder, which sshd needs when it runs as root.
  if (process.getuid() === 0) mkdirSync('/run/sshd', { recursive: true });
  const settings = `-o AuthorizedKeysFile=${home}/key.pub -o StrictModes=no -o PermitUserRC=no -o SetEnv=HOME=${home}`;
  const options = [
    `ProxyCommand=${server} -i -f /dev/null -h ${home}/key ${settings}`,
    ...['UserKnownHostsFile=/dev/null', 'StrictHostKeyChecking=no', 'IdentityAgent=none', 'LogLevel=error'],
  ];
  return `${client} -F /dev/null -i ${home}/key ${options.map((each) => `-o '${each}'`).join(' ')}`;
}

test.for(['', '-t'])('ssh %s listens, and a wait returns for that once', async (flag, context) => {
  if (flag === '') needsProc(context);
  const { terminal, home } = await openTerminal(context, 'bash');
  const far = `until [ -e ${home}/go ]; do echo working; sleep 0.2; done; echo built`;
  const running = await terminal.startCommand(`${ssh(context, home)} ${flag} far '${far}'`);
  expect(await running.wait()).toMatchObject({ status: 'waiting-for-input', asks: 'keys' });
  const next = running.wait();
  setTimeout(() => writeFileSync(`${home}/go`, ''), 1000);
  expect(await next).toMatchObject({ status: 'exited', output: expect.stringMatching(/built\n$/) });
});

test('a listener is not reported while its worker computes', async (context) => {
  const { terminal } = await openTerminal(context, 'bash');
  // The worker comes first and has one thread, so that no listing of processes can show both asleep.
  const worker = '{ while ((SECONDS < 3)); do :; done; echo 42; }';
  const running = await terminal.startCommand(
    `bash -c '${worker} & exec "$@"' - ${listen('process.stdin.setRawMode(true)')}`,
  );
  expect(await running.wait()).toMatchObject({ asks: 'keys', output: '42\n' });
});

test('a question at the far end of ssh is a question', async (context) => {
  const { terminal, home } = await openTerminal(context, 'bash');
  const far = 'printf "Continue? [Y/n] "; read a; printf "Password: "; stty -echo; read b';
  const running = await terminal.startCommand(`${ssh(context, home)} -t far '${far}'`);
  for (const asks of ['line', 'secret']) {
    let update = await running.wait();
    while (update.asks === 'keys') update = await running.wait();
    expect(update.asks).toBe(asks);
    running.write('y\r');
  }
  expect((await running.result).exitCode).toBe(0);
});

test('a background job that floods does not hide a question', async (context) => {
  needsProc(context);
  const { terminal } = await openTerminal(context, 'bash');
  expect(await asksOf(terminal, '{ yes & } 2>/dev/null; read -s a')).toBe('secret');
});

test('a question ends one wait, and the next question another', async (context) => {
  const { terminal } = await openTerminal(context, 'bash');
  const running = await terminal.startCommand('read -t 3 -p "First? " a; read -p "Second? " a');
  expect(await running.wait()).toMatchObject({ asks: 'line', output: 'First? ' });
  expect(await running.wait({ timeoutMs: 30_000 })).toMatchObject({ asks: 'line', output: 'Second? ' });
  // With no limit it returns at once, since otherwise it never would.
  expect(await running.wait()).toMatchObject({ asks: 'line', output: '' });
});

test.for(['pinentry-curses', 'pinentry-tty'])("gpg's %s asks for a secret", async (name, context) => {
  const [gpg, gpgconf, pinentry] = ['gpg', 'gpgconf', name].map((each) => needs(context, each));
  const folder = temporaryDirectory();
  writeFileSync(`${folder}/gpg-agent.conf`, `pinentry-program ${pinentry}\n`);
  onTestFinished(() => void execFileSync(gpgconf, ['--homedir', folder, '--kill', 'gpg-agent']));
  const make = ['--batch', '--passphrase', 'hunter2', '--s2k-count', '65536', '-c', '-o', `${folder}/x.gpg`];
  execFileSync(gpg, ['--homedir', folder, '-q', '--no-symkey-cache', ...make], { input: 'plain text\n' });

  const { terminal } = await openTerminal(context, 'bash', { env: { DISPLAY: undefined } });
  const running = await terminal.startCommand(`GPG_TTY=$(tty) gpg --homedir ${folder} -qd ${folder}/x.gpg`);
  expect(await running.wait()).toMatchObject({ status: 'waiting-for-input', asks: 'secret' });
  running.write('hunter2\r');
  expect(await running.result).toMatchObject({ exitCode: 0, output: expect.stringContaining('plain text') });
});

test('a program that a person typed asks too, also with half an answer typed', async (context) => {
  needs(context, 'vim');
  const { shell, type, seen } = openShell(context, 'bash');
  await shell.ready;
  type(`${readline('Name? ')}\r`);
  await expect.poll(() => shell.inspect().waiting).toEqual({ asks: 'line', prompt: 'Name?' });
  type('Ad');
  await expect.poll(seen).toMatch(/Ad$/);
  await expect.poll(() => shell.inspect().waiting).toEqual({ asks: 'line', prompt: 'Name?' });
  type('\x03');
  await expect.poll(() => shell.inspect().foreground).toBeUndefined();
  type('vim -u NONE\r');
  await expect.poll(() => shell.inspect().waiting?.asks).toBe('keys');
  type(':');
  await expect.poll(seen).toContain('H:');
  await expect.poll(() => shell.inspect().waiting?.asks).toBe('keys');
});

/** Plays `steps` as `nobody`, who cannot look into root's processes: a string is typed, a number is a wait's limit. */
async function asNobody(command, steps, { groups = [], launcher } = {}) {
  const { closed } = startHost(
    `const warm = new NativeAdapter();
    await (await (await warm.createTerminal()).startCommand('read a')).wait();
    await warm.shutdown();
    process.chdir('/');
    process.setgroups(${JSON.stringify(groups)});
    process.setgid(65534);
    process.setuid(65534);
    const adapter = new NativeAdapter({ loadRc: false, env: { PATH: '/usr/bin:/bin', HOME: '/' } });
    const running = await (await adapter.createTerminal()).startCommand(${JSON.stringify(command)});
    const updates = [];
    for (const step of ${JSON.stringify(steps)}) {
      if (typeof step === 'string') running.write(step);
      else updates.push(await running.wait({ timeoutMs: step }));
    }
    console.log(JSON.stringify(updates.map(({ status, asks, output }) => [asks ?? status, output])));
    await adapter.shutdown();`,
    { env: { TMPDIR: '/tmp' }, launcher },
  );
  const { stdout, stderr } = await closed;
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

test('a user in 300 groups is seen to be asked', async (context) => {
  needsProc(context);
  if (process.getuid() !== 0) context.skip('needs root, to join groups');
  const groups = Array.from({ length: 300 }, (_, index) => 1_500_000_000 + index);
  const command = 'wc -c </proc/self/status | grep -qv "^[0-3]...$" && read -p "Name? " a';
  expect(await asNobody(command, [20_000], { groups })).toEqual([['line', 'Name? ']]);
});

test.for(['use_pty', '!use_pty'])("an ordinary user's sudo, with %s", async (setting, context) => {
  const [unshare] = ['unshare', 'sudo', 'mount'].map((name) => needs(context, name));
  if (process.getuid() !== 0) context.skip('needs root, for a mount namespace');
  // Only the test's own processes see these rules, and they allow one script.
  const folder = temporaryDirectory();
  chmodSync(folder, 0o755);
  const script = 'printf "Unpacking: "; sleep 2; echo ok; printf "Continue? [Y/n] "; read a; echo "got $a"';
  writeFileSync(`${folder}/install`, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const rules = `Defaults ${setting}, !fqdn, !syslog, !pam_acct_mgmt, !pam_session\nnobody ALL=(root) NOPASSWD: ${folder}/install\n`;
  writeFileSync(`${folder}/sudoers`, rules, { mode: 0o440 });
  writeFileSync(`${folder}/hosts`, `127.0.0.1 localhost ${readFileSync('/proc/sys/kernel/hostname')}`);
  const mounts = `for name in sudoers hosts; do mount --bind ${folder}/$name /etc/$name || exit; done; exec "$@"`;
  const launcher = [unshare, '--mount', '--propagation', 'private', 'sh', '-c', mounts, 'sh'];

  expect(await asNobody(`sudo ${folder}/install`, [20_000, 'y\r', 20_000], { launcher })).toEqual([
    ['line', 'Unpacking: ok\nContinue? [Y/n] '],
    ['exited', 'y\ngot y\n'],
  ]);
});
