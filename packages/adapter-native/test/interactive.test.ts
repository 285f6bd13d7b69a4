import { spawnSync } from 'node:child_process';
import os from 'node:os';
import { needs, seesProc } from '@termyard/testing';
import { describe, expect, test, vi } from 'vitest';
import { openTerminal, shells } from './terminal.js';

const node = JSON.stringify(process.execPath);
const readline = `${node} -e 'const r = require("readline").createInterface(process.stdin, process.stdout); r.question("? ", (a) => { console.log("got", a); r.close(); })'`;

const questions = [
  ['read', 'read a; echo "got $a"', 'x\n'],
  ['cat', seesProc ? "cat | sed 's/^/got /'" : "cat >x; sed 's/^/got /' x", 'x\n\x04'],
  ['a prompt on /dev/tty', `sh -c 'read a </dev/tty; echo "got $a"' </dev/null`, 'x\n'],
  ["Python's input", `python3 -c 'print("got", input("? "))'`, 'x\n', 'python3'],
  ["Python's REPL", 'python3 -q', 'print("got", "x"); exit()\n', 'python3'],
  ["Node's readline", readline, 'x\n'],
  ['a nested shell', 'bash --norc', 'echo got "x"; exit\n'],
];

describe.for(shells)('%s', (shell) => {
  test.for(questions)('%s waits for input, and takes it', async ([, command, answer, program], context) => {
    if (program) needs(context, program);
    const { terminal } = await openTerminal(context, shell);
    const running = await terminal.startCommand(command);
    expect((await running.wait()).status).toBe('waiting-for-input');
    running.write(answer);
    expect(await running.result).toMatchObject({ exitCode: 0, output: expect.stringContaining('got x\n') });
  });

  test.for([
    ['sleep', 'sleep 9'],
    ['a busy loop', 'while :; do :; done'],
    ['a blocked pipe', 'sleep 9 | cat'],
    ['a server', `${node} -e 'setInterval(() => {}, 50)'`],
  ])('%s is running', async ([, command], context) => {
    const { terminal } = await openTerminal(context, shell);
    const running = await terminal.startCommand(command);
    expect((await running.wait({ timeoutMs: 600 })).status).toBe('running');
    expect(await running.interrupt()).toMatchObject({ status: 'cancelled', shellRestarted: false });
  });

  test.for([true, false])('unread input is neither run nor shown (pty: %s)', async (pty, context) => {
    const { terminal } = await openTerminal(context, shell, { pty });
    let seen = '';
    terminal.addOutputListener((text) => (seen += text));
    const running = await terminal.startCommand(
      `stty -echo 2>/dev/null; printf 'Password: '; head -c 1 >/dev/null; stty echo 2>/dev/null`,
    );
    expect(await running.wait()).toMatchObject({ status: 'waiting-for-input', output: 'Password: ' });
    running.write('hunter2\ntouch hunter2\nhunter2');
    expect((await running.result).output).toBe('Password: ');
    expect(await terminal.executeCommand('ls; history 2>/dev/null | grep "hunter[2]"; :')).toBe('');
    expect(seen).not.toMatch(/hunter2|__ty/);
  });

  test('a timeout at a prompt says so', async (context) => {
    const { terminal } = await openTerminal(context, shell);
    const running = await terminal.startCommand('read a');
    await running.wait();
    expect(await running.interrupt()).toMatchObject({ waitingForInput: true, shellRestarted: false });
    // Somebody may be about to answer.
    terminal.addOutputListener(() => undefined);
    const result = await terminal.runCommand('read a </dev/tty', { timeoutMs: 1000 });
    expect(result).toMatchObject({ status: 'timed-out', waitingForInput: true, shellRestarted: false });
  });
});

test('waiting is not reported again until the input has been taken', async (context) => {
  const { terminal } = await openTerminal(context, 'bash');
  const running = await terminal.startCommand('read -p "1? " a; read -p "2? " b; echo "$a$b"');
  expect(await running.wait()).toMatchObject({ status: 'waiting-for-input', output: '1? ' });
  running.write('a');
  expect((await running.wait({ timeoutMs: 400 })).status).toBe('running');
  running.write('\n');
  expect(await running.wait()).toMatchObject({
    status: 'waiting-for-input',
    output: expect.stringMatching(/\n2\? $/),
  });
  running.write('b\n');
  expect(await running.wait()).toMatchObject({ status: 'exited', output: 'b\nab\n' });
  expect((await running.result).output).toBe('1? a\n2? b\nab\n');
  expect(() => running.write('late')).toThrow('has ended');
});

test('a pattern ends the wait, and the command goes on', async (context) => {
  const { terminal } = await openTerminal(context, 'bash');
  const running = await terminal.startCommand('printf "listening on 80"; sleep 60');
  expect(await running.wait({ pattern: /on \d+/ })).toMatchObject({ status: 'running', matched: true });
  expect(await running.interrupt()).toMatchObject({ status: 'cancelled', output: 'listening on 80' });
});

test('input written at once reaches the command, however long', async (context) => {
  const { terminal } = await openTerminal(context, 'bash');
  const running = await terminal.startCommand('wc -l >count');
  running.write(`${'0123456789\n'.repeat(20_000)}\x04`);
  await running.result;
  expect(Number(await terminal.executeCommand('cat count'))).toBe(20_000);
});

test('commands queue in order, and a time limit counts from the call', async (context) => {
  const { terminal } = await openTerminal(context, 'bash');
  const running = await terminal.startCommand('read v');
  const late = terminal.runCommand('touch ran', { timeoutMs: 50 });
  const next = terminal.executeCommand('echo "$v"; ls');
  expect(await late).toMatchObject({ status: 'timed-out', exitCode: null, output: '' });
  running.write('first\n');
  expect(await next).toBe('first');
});

test('an abort cancels a command, also before it starts', async (context) => {
  const { terminal } = await openTerminal(context, 'bash');
  expect((await terminal.runCommand('touch ran', { signal: AbortSignal.abort() })).status).toBe('cancelled');
  const controller = new AbortController();
  const running = await terminal.startCommand('ls; echo up; sleep 60', { signal: controller.signal });
  await running.wait({ pattern: /up\n/ });
  controller.abort();
  expect(await running.result).toMatchObject({ status: 'cancelled', output: 'up\n' });
});

test('stderr is whole when the command has ended before any of it is read', async (context) => {
  const { terminal } = await openTerminal(context, 'bash');
  for (const size of [1, 3000, 60_000, 200_000].flatMap((each) => Array(5).fill(each))) {
    const result = terminal.runCommand(`printf %${size}s '' >&2`, { separateStderr: true });
    // A busy host: the shell gets ahead of the event loop.
    await new Promise(setImmediate);
    spawnSync('sleep', ['0.02']);
    expect((await result).stderr).toHaveLength(size);
  }
});

test.for(shells)(
  'in %s, an editor fails when stdin is closed, and works when it is not',
  async (shell, context) => {
    needs(context, 'vim');
    const { terminal } = await openTerminal(context, shell);
    expect(await terminal.runCommand('vim -u NONE --not-a-term f')).toMatchObject({
      status: 'exited',
      exitCode: 1,
    });
    await expect(terminal.executeCommand('vim --no-such-option')).rejects.toThrow('Unknown option');
    expect((await terminal.runCommand("vim -u NONE -es -c 'normal ia' -c wq f")).exitCode).toBe(0);

    const editor = await terminal.startCommand('vim -u NONE f');
    expect((await editor.wait()).status).toBe('waiting-for-input');
    editor.write('Ab\x1b:wq\r');
    await editor.result;
    expect(await terminal.executeCommand('cat f')).toBe('ab');
  },
);

test.for(shells)(
  'in %s, an interrupt after the machine has slept keeps the shell and its jobs',
  async (shell, context) => {
    const { terminal } = await openTerminal(context, shell);
    await terminal.runCommand('v=kept; sleep 60 & job=$!');
    const running = await terminal.startCommand('sh -c "echo up; exec sleep 60"');
    await running.wait({ pattern: /up\n/ });
    // A sleep adds to the uptime, and not to the process's own clock.
    const uptime = vi.spyOn(os, 'uptime').mockReturnValue(os.uptime() + 3600);
    const result = await running.interrupt().finally(() => uptime.mockRestore());
    expect(result).toMatchObject({ exitCode: 130, shellRestarted: false });
    expect(await terminal.executeCommand('kill -0 $job && echo $v')).toBe('kept');
  },
);
