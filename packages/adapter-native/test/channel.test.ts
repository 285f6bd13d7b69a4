import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { isRunning, temporaryDirectory } from '@termyard/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { localHost } from '../src/internal.js';
import { isLaterPid } from '../src/process/linux/proc.js';

function start(script, options) {
  const chunks = [];
  let program;
  const exited = new Promise((resolve) => {
    const spec = {
      program: 'sh',
      args: ['-c', script],
      cwd: '/',
      env: process.env,
      cols: 80,
      rows: 24,
      ...options,
    };
    program = localHost.start(spec, { data: (bytes) => chunks.push(bytes), exit: resolve });
  });
  if (!program) return { exited };
  const { channel, processes } = program;
  onTestFinished(() => processes.end());
  return { child: channel, processes, exited, output: () => Buffer.concat(chunks).toString() };
}

describe.for([true, false])('pty: %s', (pty) => {
  test('no byte is lost when 20 children end at once', async () => {
    for (let round = 0; round < 3; round++) {
      const all = Array.from({ length: 20 }, () => start('head -c 100000 /dev/zero', { pty }));
      await Promise.all(all.map(({ exited }) => exited));
      expect(all.map(({ output }) => output().length)).toEqual(Array(20).fill(100_000));
    }
  });

  test('no byte is lost when the reader is paused at exit', async () => {
    const { child, exited, output } = start('head -c 3000 /dev/zero; exit 3', { pty });
    child.pause();
    expect(await exited).toEqual({ exitCode: 3, signal: null });
    expect(output()).toHaveLength(3000);
  });

  test('a signal is reported by name, and an ended process takes any call', async () => {
    const { child, exited } = start('kill -TERM $$', { pty });
    expect(await exited).toEqual({ exitCode: null, signal: 'SIGTERM' });
    child.write(Buffer.from('late'));
    child.resize(10, 10);
    child.signal('SIGKILL');
  });

  test('unread input is bounded', async () => {
    const { child, output } = start('stty raw -echo 2>/dev/null; echo up; sleep 60', { pty });
    await expect.poll(output).toContain('up');
    child.write(Buffer.alloc(3 << 20, 'x'));
    expect(() => child.write(Buffer.alloc(3 << 20, 'x'))).toThrow('4 MiB');
  });

  test("a child has none of another terminal's descriptors", async () => {
    const list =
      'n=3; while [ $n -lt 500 ]; do [ ! -e /dev/fd/$n ] || [ /dev/fd/$n -ef /dev/null ] || echo $n; n=$((n+1)); done';
    const leakedByRunner = execFileSync('sh', ['-c', list], { encoding: 'utf8' }).split('\n');
    start('sleep 60', { pty: true });
    start('sleep 60', { pty: false });
    const { exited, output } = start(list, { pty });
    await exited;
    expect(
      output()
        .split('\r\n')
        .filter((fd) => !leakedByRunner.includes(fd)),
    ).toEqual([]);
  });

  test('the family is ended after its leader, however it has hidden', async () => {
    const stubborn = `sh -c 'trap "" HUP TERM; echo $$; exec sleep 60'`;
    const detached = `${JSON.stringify(process.execPath)} -e 'const c = child_process.spawn("sleep", ["60"], { detached: true, stdio: "ignore" }); c.unref(); console.log(String(c.pid))'`;
    const { child, processes, exited, output } = start(`${stubborn} & ${detached}; read go`, { pty });
    await expect.poll(() => output().match(/\d+\r/g)).toHaveLength(2);
    const pids = output().match(/\d+/g).map(Number);
    child.write(Buffer.from('\n'));
    await exited;
    expect(pids.map(isRunning)).toEqual([true, true]);
    await processes.end();
    expect(pids.map(isRunning)).toEqual([false, false]);
  });
});

test('a terminal has its size, and can be resized', async () => {
  const { child, exited, output } = start('stty size; read go; stty size');
  await expect.poll(output).toBe('24 80\r\n');
  child.resize(100, 30);
  child.write(Buffer.from('\n'));
  await exited;
  expect(output()).toBe('24 80\r\n\r\n30 100\r\n');
});

test('what cannot be started is named', async () => {
  const plain = `${temporaryDirectory()}/plain`;
  writeFileSync(plain, '');
  for (const [options, message] of [
    [{ program: 'no-such-program' }, '"no-such-program" was not found'],
    [{ program: plain }, 'is not executable'],
    [{ cwd: '/no/such/folder' }, '"/no/such/folder" does not exist'],
    [{ cwd: plain }, 'is not a directory'],
  ]) {
    await expect(start('', options).exited).rejects.toMatchObject({
      name: 'TerminalSpawnError',
      message: expect.stringContaining(message),
    });
  }
});

test.runIf(process.platform === 'linux')('pids keep their order when the count starts again', () => {
  const last = Number(readFileSync('/proc/sys/kernel/pid_max', 'utf8')) - 1;
  const inOrder = [last - 5, last, 300, 302];
  for (const [i, pid] of inOrder.entries()) {
    expect(inOrder.map((other) => isLaterPid(pid, other))).toEqual(inOrder.map((_, j) => i > j));
  }
});
