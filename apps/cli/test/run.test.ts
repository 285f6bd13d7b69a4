import { UNTIL_GO } from '@termyard/testing';
import { expect, test } from 'vitest';
import { openTerminal } from './support/terminal.js';
import { newUser } from './support/user.js';

test('keeps state between calls, prints plain text on stdout, and exits with the code', async () => {
  const { termyard } = newUser();
  expect(await termyard('run', 'dev', 'cd /usr; greet() { echo "hi $1"; }')).toEqual({
    code: 0,
    stdout: '',
    stderr: '',
  });
  const command = String.raw`greet $PWD; printf '\e[31mred\e[m\n' >&2; printf '1%%\r99%%'; (exit 3)`;
  expect(await termyard('run', 'dev', command)).toEqual({ code: 3, stdout: 'hi /usr\nred\n99%', stderr: '' });
  expect(await termyard('run', 'dev', 'exit 9')).toMatchObject({ code: 9 });
  expect(await termyard('run', 'dev', 'cat; pwd')).toMatchObject({ code: 0, stdout: '/usr\n' });
});

test("tells its own options from the command's", async () => {
  const { termyard, json, home } = newUser();
  expect((await termyard('run', 'dev', 'echo', '-n', 'a', '--json')).stdout).toBe('a --json');
  expect((await termyard('run', 'dev', '--', 'echo', '--json')).stdout).toBe('--json\n');
  for (const args of [
    ['--json', 'dev', 'echo a'],
    ['dev', '--timeout=1m', '--json', 'echo', 'a'],
    ['dev', 'echo a', '--timeout', '60', '--json'],
  ]) {
    expect(await json('run', ...args)).toEqual({
      status: 'exited',
      exitCode: 0,
      output: 'a\n',
      omittedBytes: 0,
      cwd: home,
      durationMs: expect.any(Number),
      runMs: expect.any(Number),
      shellRestarted: false,
    });
  }
});

test('--cwd also moves a session that is running, or else the command does not run', async () => {
  const { termyard, home, bin } = newUser();
  await termyard('run', 'dev', 'cd /usr');
  for (const [cwd, expected] of [
    ['bin', bin],
    ['/', '/'],
    ['~/bin', bin],
    ['~', home],
  ]) {
    expect((await termyard('run', 'dev', '--cwd', cwd, `echo "'$PWD'" # it's here`)).stdout).toBe(
      `'${expected}'\n`,
    );
  }
  const refused = await termyard('run', 'dev', '--cwd', 'nowhere', 'true; echo ran');
  expect(refused).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/nowhere: No such file or directory\n$/),
  });
});

test('reads a script from stdin, however it was saved', async () => {
  const { start } = newUser();
  for (const script of ['cat <<E\n\ta!\nE\n', '\ufeffcat <<E\r\n\ta!\r\nE\r\n']) {
    const run = start('termyard', ['run', 'dev', '-']);
    run.child.stdin.end(script);
    expect(await run.ended).toEqual({ code: 0, stdout: '\ta!\n', stderr: '' });
  }
});

test('streams lines and unfinished lines as they come', async () => {
  const { start, write } = newUser();
  const run = start('termyard', ['run', 'dev', `echo first; printf 'working...'; ${UNTIL_GO}; echo ' done'`]);
  await expect.poll(() => run.stdout).toBe('first\nworking...');
  write('go', '');
  expect((await run.ended).stdout).toBe('first\nworking... done\n');
});

test('redraws a progress line on a terminal', async () => {
  const user = newUser();
  const terminal = openTerminal(
    user,
    String.raw`termyard run dev 'printf "1 of 2 files"; ${UNTIL_GO}; printf "\r\e[Kdone\n"'`,
  );
  await terminal.shows(/^1 of 2 files$/);
  user.write('go', '');
  await terminal.shows(/^done\ncode=0$/);
});

test('a pipe gets the last frame of a block, and the lines after it as they come', async () => {
  const { start, write } = newUser();
  const frames = String.raw`printf 'files 1\ntests 1\n\e[2Afiles 2\ntests 2\n'; for n in {3..30}; do printf '\e[2Afiles %s\ntests %s\n' $n $n; done`;
  const run = start('termyard', ['run', 'dev', `${frames}; echo ready; ${UNTIL_GO}`]);
  await expect.poll(() => run.stdout).toBe('files 30\ntests 30\nready\n');
  write('go', '');
  expect((await run.ended).stdout).toBe('files 30\ntests 30\nready\n');
});

test('redraws a block on a terminal', async () => {
  const user = newUser();
  const terminal = openTerminal(
    user,
    String.raw`termyard run dev 'printf "top\na 1\nb 1\n"; ${UNTIL_GO}; printf "\e[2A\e[Ja 2\n"'`,
  );
  await terminal.shows(/^top\na 1\nb 1$/);
  user.write('go', '');
  await terminal.shows(/^top\na 2\ncode=0$/);
});

test('loses nothing of a large output, also to a slow reader', async () => {
  const { shell } = newUser();
  expect(await shell(`termyard run dev 'seq 1500000' | (sleep 1; cmp - <(seq 1500000))`)).toEqual({
    code: 0,
    stdout: '',
    stderr: '',
  });
});

test('a timeout, Ctrl-C and a closed pipe each end the command and keep the shell', async () => {
  const { termyard, start, shell } = newUser();
  await termyard('run', 'dev', 'kept=yes');
  expect(await termyard('run', 'dev', '--timeout', '200ms', 'sleep 600')).toMatchObject({
    code: 124,
    stderr: expect.stringContaining('timed out'),
  });

  const run = start('termyard', ['run', 'dev', 'echo started; sleep 600']);
  await expect.poll(() => run.stdout).toBe('started\n');
  run.child.kill('SIGINT');
  expect(await run.ended).toMatchObject({ code: 130, stderr: '' });

  expect(await shell('termyard run dev yes | head -n 1; exit ${PIPESTATUS[0]}')).toEqual({
    code: 141,
    stdout: 'y\n',
    stderr: '',
  });
  expect((await termyard('run', 'dev', 'echo $kept')).stdout).toBe('yes\n');
});

test('a hang-up only detaches, and wait gives the result', async () => {
  const user = newUser();
  const terminal = openTerminal(user, `termyard run dev 'echo started; ${UNTIL_GO}; echo ended; (exit 4)'`);
  await terminal.shows('started');
  await terminal.close();
  expect(await user.termyard('wait', 'dev', '--timeout', '100ms')).toMatchObject({
    code: 124,
    stderr: expect.stringContaining('still running'),
  });
  user.write('go', '');
  expect(await user.termyard('wait', 'dev')).toEqual({ code: 4, stdout: 'started\nended\n', stderr: '' });
  expect(await user.json('wait', 'dev', '--json')).toMatchObject({ exitCode: 4, output: 'started\nended\n' });
});

test('a detached command can be answered with send', async () => {
  const { termyard } = newUser();
  expect(await termyard('run', 'dev', '--detach', 'read -rp "Who$((1))? " name; echo "hi $name"')).toEqual({
    code: 0,
    stdout: '',
    stderr: '',
  });
  await termyard('wait', 'dev', '--for', 'Who1');
  await termyard('send', 'dev', 'Ada', '--key', 'Enter');
  expect((await termyard('wait', 'dev')).stdout).toBe('Who1? Ada\nhi Ada\n');
});

test('its own failures exit with 125 and name the cause', async () => {
  const user = newUser();
  const failure = (text) => ({ code: 125, stdout: '', stderr: expect.stringContaining(text) });
  expect(await user.termyard('run', 'dev', '--cwd', 'nowhere', 'true')).toEqual(failure('nowhere'));
  expect(await user.termyard('run', 'dev', 'kill -9 $$')).toEqual(failure('no exit code'));
  await user.termyard('send', 'dev', 'sleep 600', '--key', 'Enter');
  await expect.poll(() => user.json('list', '--json')).toMatchObject([{ foreground: 'sleep' }]);
  expect(await user.termyard('run', 'dev', '--detach', 'true')).toEqual(failure('sleep is running'));
  await user.termyard('stop', 'dev');
  await (await user.connect()).create('held', { lease: true });
  expect(await user.termyard('run', 'held', 'true')).toEqual(failure('robot'));
  expect(await user.termyard('wait', 'held')).toEqual(failure('No command has been run'));
  expect(await user.termyard('run', 'dev', 'termyard run dev true')).toMatchObject({
    code: 125,
    stdout: expect.stringContaining('already inside'),
  });
});
