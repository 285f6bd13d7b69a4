import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, ftruncateSync, openSync, readSync, writeFileSync, writeSync } from 'node:fs';
import { createConnection, createServer } from 'node:net';
import path from 'node:path';
import { temporaryDirectory } from '@termyard/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PAGE_BYTES, requireLibc } from '../src/libc.js';

const libc = requireLibc();

function start(program, ...args) {
  const child = libc.spawnOnPty({
    program,
    args,
    env: ['PATH=/usr/bin:/bin', 'WORD=süß'],
    cols: 91,
    rows: 17,
  });
  onTestFinished(() => closeSync(child.master));
  let output = '';
  const read = () => {
    const bytes = Buffer.alloc(4096);
    try {
      output += bytes.toString('utf8', 0, readSync(child.master, bytes));
    } catch {
      // Nothing new.
    }
    return output;
  };
  return { ...child, read };
}

describe.runIf(process.platform === 'linux')('a program on a PTY', () => {
  test('has it as its controlling terminal, with its size and environment and no ignored signal', async () => {
    const child = start(
      '/bin/sh',
      '-c',
      'stty size </dev/tty; echo $WORD; grep SigIgn /proc/$$/status; exit 7',
    );
    await expect.poll(child.read).toBe('17 91\r\nsüß\r\nSigIgn:\t0000000000000000\r\n');
    await expect.poll(() => libc.collectExit(child.pid)).toEqual({ code: 7, signal: 0 });
    expect(libc.foregroundGroup(child.master)).toBeUndefined();
  });

  test('shows its modes and its foreground, and ends by a signal', async () => {
    const child = start('/bin/sh', '-c', 'read a; stty -echo; read a; stty -icanon; exec cat');
    expect(libc.foregroundGroup(child.master)).toBe(child.pid);
    expect(libc.terminalFlags(child.master)).toEqual({ canonical: true, echo: true, translatesOutput: true });
    writeSync(child.master, '\n');
    await expect
      .poll(() => libc.terminalFlags(child.master))
      .toEqual({ canonical: true, echo: false, translatesOutput: true });
    writeSync(child.master, '\n');
    await expect
      .poll(() => libc.terminalFlags(child.master))
      .toEqual({ canonical: false, echo: false, translatesOutput: true });
    expect(libc.collectExit(child.pid)).toBeUndefined();
    process.kill(child.pid, 'SIGKILL');
    await expect.poll(() => libc.collectExit(child.pid)).toEqual({ code: 0, signal: 9 });
    expect(execFileSync('ls', ['-l', '/proc/self/fd']).toString()).not.toContain('ptmx');
  });

  test('may be a script with no #! line, and must exist', async () => {
    const script = path.join(temporaryDirectory(), 'script');
    expect(() => start(script)).toThrow(expect.objectContaining({ code: 'ENOENT' }));
    writeFileSync(script, 'echo "got $1"', { mode: 0o700 });
    await expect.poll(start(script, 'a b').read).toBe('got a b\r\n');
  });
});

test('descriptors cross a socket, and a mapped buffer is the file', async () => {
  const directory = temporaryDirectory();
  const server = createServer({ pauseOnConnect: true }).listen(path.join(directory, 'socket'));
  onTestFinished(() => void server.close());
  const sender = createConnection(path.join(directory, 'socket'));
  const [receiver] = await once(server, 'connection');
  onTestFinished(() => void receiver.destroy());
  const file = openSync(path.join(directory, 'file'), 'w+');
  ftruncateSync(file, PAGE_BYTES);

  expect(libc.waitUntil(receiver._handle.fd, 'readable', 0)).toBe(false);
  expect(libc.receive(receiver._handle.fd)).toBeUndefined();
  expect(libc.send(sender._handle.fd, Buffer.from('three'), [file, file, file])).toBe(5);
  const { bytes, descriptors } = libc.receive(receiver._handle.fd);
  expect([bytes.toString(), descriptors.length]).toEqual(['three', 3]);

  const memory = Buffer.allocUnsafeSlow(2 * PAGE_BYTES);
  const pages = memory.subarray(libc.pageOffset(memory)).subarray(0, PAGE_BYTES);
  libc.map(pages, descriptors[2]);
  writeSync(file, 'shared');
  expect(pages.toString('latin1', 0, 6)).toBe('shared');
  libc.map(pages);
  expect(pages[0]).toBe(0);
  for (const fd of [file, ...descriptors]) closeSync(fd);

  sender.destroy();
  expect(libc.receive(receiver._handle.fd).bytes).toHaveLength(0);
});
