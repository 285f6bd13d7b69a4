import { copyFileSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { once } from 'node:events';
import path from 'node:path';
import { isRunning, needs, UNTIL_GO } from '@termyard/testing';
import { killAndAwaitNext } from '@termyard/testing/daemon-processes';
import { checkShellFiles } from '@termyard/testing/shell-files';
import { describe, expect, onTestFinished, test } from 'vitest';
import { EXEC, SESSION, watcher } from './support/exec.js';
import { openTerminal } from './support/terminal.js';
import { COMMAND, newUser } from './support/user.js';

checkShellFiles(path.join(import.meta.dirname, '../src/exec'));

/** Lines for bash in which `$X` is nothing, or `termyard exec --`. Each must give the same either way. */
const LINES = [
  `$X sh -c 'echo out; echo err >&2; exit 3'`,
  `$X sh -c 'for n in 1 2 3; do echo out; echo err >&2; done' 2>&1 | cat`,
  `seq 300000 | $X cat | cksum`,
  `$X printf '\\0\\377\\r\\n\\033[6n\\033[c' | od -c`,
  `printf 'one\\ntwo\\n' | { $X sh -c 'read -r line'; cat; }`,
  `$X yes | head -1; echo "\${PIPESTATUS[@]}"`,
  `$X stat -L -c %F /dev/stdin /dev/stdout /dev/stderr; : | $X stat -L -c %F /dev/stdin /dev/stdout | cat`,
  `echo first >file; $X sh -c 'echo a; stat -L -c %F /dev/stdout >&2' >>file 2>&1; cat file`,
  `env $'ODD.NAME=\\xff' $X env | grep -av '^[_X]=' | cksum; $X printf %s $'\\xfe' '' --help | od -c`,
  `$X sh -c 'cat <&3; cat "$0"; echo to four >&4; ls /proc/$$/fd' <(echo substituted) 3<<<three 4>&1`,
  `umask 027; ulimit -Sn 300; cd /usr; $X sh -c 'umask; ulimit -Sn; pwd; grep -E "Sig(Blk|Ign)" /proc/self/status'; :`,
  `echo 'echo "$0 $1"' >bare; chmod +x bare; $X ./bare word`,
  `$X no-such-program 2>/dev/null; echo $?; $X /etc/passwd 2>/dev/null; echo $?`,
  `exec $X sh -c 'kill -s TERM $$'`,
  `exec $X sh -c 'kill -s KILL $$'`,
  `exec $X sh -c 'exit 143'`,
];

describe.runIf(process.platform === 'linux')('exec', () => {
  test('changes nothing that the caller can see, with a daemon or without', async () => {
    const user = await watcher();
    const outcomes = async (X) => {
      const all = {};
      for (const line of LINES)
        all[line] = await user.start(['bash', '-c', line], { env: { ...user.env, X } }).ended;
      return all;
    };
    const plain = await outcomes('');
    expect(await outcomes(EXEC.join(' '))).toEqual(plain);
    const entries = await user.history();
    expect(entries.map(({ exitCode }) => exitCode).slice(-5)).toEqual([127, 126, 143, 137, 143]);
    expect(entries[0]).toMatchObject({
      ...{ sessionId: SESSION, text: `sh -c 'echo out; echo err >&2; exit 3'`, by: 'termyard exec' },
      ...{ typed: false, cwd: user.home, status: 'exited', exitCode: 3 },
    });
    const inFile = entries.find(({ text }) => text.includes('echo a;'));
    expect((await user.termyard('output', inFile.id)).stdout).toBe('a\nregular file\n');

    await user.termyard('daemon', 'stop');
    expect(await outcomes(EXEC.join(' '))).toEqual(plain);
    expect(await user.json('daemon', 'status', '--json')).toMatchObject({ running: false });
  });

  test('reads its options alike in every form, and needs no bytecode', async () => {
    const user = await watcher();
    const copy = path.join(user.home, 'copy');
    mkdirSync(copy);
    for (const file of ['termyard.cjs', 'exec.cjs'])
      copyFileSync(path.join(COMMAND, '..', file), path.join(copy, file));
    symlinkSync(path.join(COMMAND, '../../node_modules'), path.join(copy, 'node_modules'));
    const program = ['echo', '--session', 'other', '--', '--help'];
    for (const start of [
      EXEC,
      [process.execPath, path.join(copy, 'termyard.cjs'), ...EXEC.slice(1)],
      ['termyard', 'exec', '--session', 'first', '--session', SESSION, '--'],
      ['termyard', 'exec', `--session=${SESSION}`, '--'],
      ['termyard', 'exec', '--session', SESSION],
    ]) {
      const { stdout, stderr } = await user.start([...start, ...program]).ended;
      expect([stdout, stderr]).toEqual(['--session other -- --help\n', '']);
    }
    expect((await user.history()).map(({ sessionId }) => sessionId)).toEqual(Array(5).fill(SESSION));
  });

  // The second is not the leader of a session, and so has to make one.
  const PLACES = { leader: 'exec "$@"', 'shell’s child': 'trap : TERM USR1; "$@"; exit' };

  test.for(Object.keys(PLACES))('as a %s, it passes each signal on once', async (place) => {
    const user = await watcher();
    const script = `echo $$ >program; echo $PPID >exec; trap 'echo USR1' USR1; trap 'echo TERM' TERM; trap 'exit 4' USR2
      : </dev/tty && echo ready; sleep 600 & echo $! >child; while :; do read -t 0.05; done`;
    const start = () => user.start(['bash', '-c', PLACES[place], 'sh', ...EXEC, 'bash', '-c', script]);
    const run = start();
    const [exec, child] = [await user.pidIn('exec'), await user.pidIn('child')];
    process.kill(exec, 'SIGUSR1');
    await expect.poll(() => run.stdout).toBe('ready\nUSR1\n');
    expect(isRunning(child)).toBe(true);
    process.kill(-run.child.pid, 'SIGTERM');
    await expect.poll(() => run.stdout).toContain('TERM');
    await expect.poll(() => isRunning(child)).toBe(false);
    process.kill(exec, 'SIGUSR2');
    expect(await run.ended).toEqual({ code: 4, stdout: 'ready\nUSR1\nTERM\n', stderr: '' });

    for (const target of ['group', 'exec']) {
      await user.shell('rm program exec child');
      const stubborn = user.start([
        'bash',
        '-c',
        PLACES[place],
        'sh',
        ...EXEC,
        'bash',
        '-c',
        `trap '' HUP; ${script}`,
      ]);
      const pids = await Promise.all(['exec', 'program', 'child'].map(user.pidIn));
      // Output is passed on only once the escort knows of the program.
      await expect.poll(() => stubborn.stdout).toBe('ready\n');
      process.kill(target === 'group' ? -stubborn.child.pid : pids[0], 'SIGKILL');
      await expect.poll(() => pids.map(isRunning)).toEqual([false, false, target === 'exec']);
    }
  });

  test('a background child outlives it, can still print, and still gets the signals of the group', async () => {
    const user = await watcher();
    const run = user.exec(`(${UNTIL_GO}; echo later; exec sleep 600) & echo $! >child; echo now`);
    expect(await once(run.child, 'exit')).toEqual([0, null]);
    const child = await user.pidIn('child');
    user.write('go', '');
    await expect.poll(() => run.stdout).toBe('now\nlater\n');
    expect(isRunning(child)).toBe(true);
    process.kill(-run.child.pid, 'SIGKILL');
    await run.ended;
    await expect.poll(() => isRunning(child)).toBe(false);
  });

  test('prompts in parallel each have a session, and their answers reach no caller and no file', async () => {
    const user = await watcher();
    const ask = (name) =>
      `echo before; read -rsp "${name} password: " word </dev/tty 2>/dev/tty; echo "\${#word}"`;
    const first = user.exec(ask('First'));
    await user.shows('before\nFirst password:');
    const second = user.exec(ask('Second'));
    await expect
      .poll(async () =>
        (await user.client.list()).map(({ id, attention }) => [id, attention?.reason, attention?.text]),
      )
      .toEqual([
        [SESSION, 'secret', 'First password:'],
        [`${SESSION}-2`, 'secret', 'Second password:'],
      ]);
    await user.client.send(`${SESSION}-2`, 'sesame-two', ['Enter']);
    expect(await second.ended).toEqual({ code: 0, stdout: 'before\n10\n', stderr: '' });

    // The first goes while a person is half-way through their answer. The rest of it must reach nobody.
    await user.client.send(SESSION, 'sesame');
    first.child.kill('SIGTERM');
    await first.ended;
    const third = user.exec(`read -rp 'Name: ' name </dev/tty 2>/dev/tty; echo "$name"`);
    await user.shows(/Name:$/, `${SESSION}-2`);
    await user.client.send(SESSION, '-one', ['Enter']);
    await user.client.send(`${SESSION}-2`, 'Ada', ['Enter']);
    expect((await third.ended).stdout).toBe('Ada\n');
    await user.termyard('daemon', 'stop');
    expect((await user.shell('grep -rl sesame "$TERMYARD_HOME"')).stdout).toBe('');
  });

  test('a child in a process group of its own can ask too, and then its parent', async (context) => {
    needs(context, 'timeout');
    const user = await watcher();
    const ask = (name) => `read -rp '${name}: ' word </dev/tty 2>/dev/tty; echo $word`;
    const run = user.start([
      ...EXEC,
      'bash',
      '-c',
      `timeout 600 bash -c "$0"; cat /proc/$PPID/comm; ${ask('Parent')}`,
      ask('Child'),
    ]);
    await user.shows(/^Child:$/m);
    const attached = openTerminal(user, 'termyard attach shown');
    for (const name of ['Child', 'Parent']) {
      await attached.shows(new RegExp(`^${name}:$`, 'm'));
      attached.type(`to-${name}\r`);
    }
    expect(await run.ended).toEqual({ code: 0, stdout: 'to-Child\ntermyard exec\nto-Parent\n', stderr: '' });
  });

  test('an interrupt of a child in its own process group ends the script too, every time', async (context) => {
    needs(context, 'timeout');
    const user = await watcher();
    for (let round = 0; round < 15; round++) {
      const run = user.exec(`timeout 600 sh -c 'echo round ${round}; exec sleep 600'; echo never`);
      await user.shows(new RegExp(`^round ${round}$`, 'm'));
      await user.client.send(SESSION, '\x03');
      expect((await run.ended).stdout).toBe(`round ${round}\n`);
    }
  });

  test('a person can interrupt it or stop its session, and an ordinary session is left alone', async () => {
    const user = await watcher();
    const run = user.exec('echo started; sleep 600; echo not reached');
    await user.shows('\nstarted');
    expect(await user.client.get(SESSION)).toMatchObject({
      state: 'running',
      command: { text: expect.stringContaining('sleep 600') },
    });
    await user.client.interrupt(SESSION);
    expect(await run.ended).toEqual({ code: 'SIGINT', stdout: 'started\n', stderr: '' });
    await user.shows('[exit code 130]');
    expect(await user.client.get(SESSION)).toMatchObject({ state: 'idle', lastExitCode: 130, command: null });

    await user.client.stop(SESSION);
    await user.client.create(SESSION);
    const stubborn = user.exec(`trap '' HUP; echo started; sleep 600`);
    await user.shows('\nstarted', `${SESSION}-2`);
    await user.client.stop(`${SESSION}-2`);
    expect((await stubborn.ended).code).toBe('SIGKILL');
  });

  test('in a terminal, the program has that terminal', async (context) => {
    needs(context, 'stty');
    const user = await watcher();
    const script = `test -t 1 && stty size <&1; read -rp 'Name: ' name; stty -echo <&1; echo "hello $name"; sleep 600`;
    user.write('script', script);
    const terminal = openTerminal(
      user,
      `${EXEC.join(' ')} bash script; echo "ended $?"; stty -a | grep -o -e '-echo '`,
    );
    await terminal.shows('Name:');
    terminal.type('Ada\r');
    await user.shows('24 80\nName: hello Ada');
    await user.client.interrupt(SESSION);
    await terminal.shows('code=0');
    expect(terminal.received).toContain('24 80\r\nName: Ada\r\nhello Ada\r\nended 130\r\n-echo');
  });

  test('a successor of the daemon goes on showing it, and the history has it once and whole', async () => {
    const user = await watcher();
    const socket = path.join(user.env.TERMYARD_HOME, 'sessiond.sock');
    const run = user.exec(
      `echo one; ${UNTIL_GO}; echo two; read -rp 'Code: ' code </dev/tty 2>/dev/tty; exit $code`,
    );
    await user.shows('\none');
    await user.history();
    await killAndAwaitNext(socket, 'pid');
    user.write('go', '');
    await user.termyard('wait', SESSION, '--for', '^Code:');
    await user.termyard('send', SESSION, '7', '--key', 'Enter');
    expect(await run.ended).toEqual({ code: 7, stdout: 'one\ntwo\n', stderr: '' });
    const client = await user.connect();
    const { entries } = await client.history();
    expect(entries).toMatchObject([{ status: 'exited', exitCode: 7 }]);
    expect((await user.termyard('output', entries[0].id)).stdout).toBe('one\ntwo\nCode: 7\n');
  });

  test('a daemon that stalls holds nothing up, and one that stops makes a prompt fail', async () => {
    const user = await watcher();
    const flood = user.exec(
      `echo started; ${UNTIL_GO}; head -c 30000000 /dev/zero >/dev/tty; seq 500000 | tail -1`,
    );
    await user.shows('\nstarted');
    const { pid } = await user.client.info();
    process.kill(pid, 'SIGSTOP');
    onTestFinished(() => void (isRunning(pid) && process.kill(pid, 'SIGCONT')));
    user.write('go', '');
    expect(await flood.ended).toEqual({ code: 0, stdout: 'started\n500000\n', stderr: '' });
    expect(await user.exec('echo late; exit 2').ended).toEqual({ code: 2, stdout: 'late\n', stderr: '' });
    process.kill(pid, 'SIGCONT');
    await expect.poll(user.history).toMatchObject([{ status: 'failed', exitCode: null }, { exitCode: 2 }]);

    const asking = user.start([
      ...EXEC.with(3, 'asks'),
      'sh',
      '-c',
      'echo asking; read x 2>&- </dev/tty || echo none',
    ]);
    await user.shows('\nasking', 'asks');
    await user.termyard('daemon', 'stop');
    expect(await asking.ended).toEqual({ code: 0, stdout: 'asking\nnone\n', stderr: '' });
  });

  test('of a flood, the history has the beginning and the end', async () => {
    const user = await watcher();
    await user.start(['bash', '-c', `${EXEC.join(' ')} seq 3000000 >file`]).ended;
    expect(readFileSync(path.join(user.home, 'file')).length).toBe(22_888_896);
    await expect.poll(user.history).toMatchObject([{ exitCode: 0 }]);
    const { stdout } = await user.termyard('output', (await user.history())[0].id);
    expect([stdout.slice(0, 4), stdout.slice(-16)]).toEqual(['1\n2\n', '2999999\n3000000\n']);
  });
});

test('a bad use of exec runs nothing', async () => {
  const user = newUser();
  expect(await user.termyard('exec', '--session', '::', '--', 'echo', 'ran')).toMatchObject({
    code: 125,
    stdout: '',
  });
  expect(await user.termyard('--via', 'false', 'exec', 'echo', 'ran')).toMatchObject({
    code: 125,
    stdout: '',
  });
});
