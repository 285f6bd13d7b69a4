import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { needs } from '@termyard/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Tail } from '../src/host/tail.js';
import { outputMatching, start } from './support/connect.js';

const exited = (output, exitCode = 0) => ({
  output,
  truncated: false,
  exitStatus: { exitCode, signal: null },
});

describe.each([true, false])('with pty: %s', (pty) => {
  test('args are an exact argv', async () => {
    const { run, cwd } = start({ pty });
    const args = ['[%s]', 'a b', '$(touch x)', '*', '', "'"];
    expect(await run({ command: 'printf', args })).toEqual(exited("[a b][$(touch x)][*][][']"));
    expect(existsSync(path.join(cwd, 'x'))).toBe(false);
  });

  test('a command that is no program is a shell line', async () => {
    const { run } = start({ pty });
    const command = 'echo a | tr a b; echo c >&2; exit 3';
    expect(await run({ command })).toEqual(exited('b\nc\n', 3));
    expect(await run({ command, args: [] })).toEqual(exited('b\nc\n', 3));
    expect(await run({ command: 'no-such-program' })).toEqual(
      exited(expect.stringContaining('not found'), 127),
    );
    expect((await run({ command: '-x' })).exitStatus.exitCode).toBe(127);
  });

  test('variables that a shell would change reach the program', async () => {
    const env = ['a.b', 'A-B', 'IFS'].map((name) => ({ name, value: `${name} $x` }));
    const args = env.map(({ name }) => name);
    expect(await start({ pty }).run({ command: 'printenv', args, env })).toEqual(
      exited('a.b $x\nA-B $x\nIFS $x\n'),
    );
  });

  test('stdin is closed', async () => {
    expect(await start({ pty }).run({ command: 'cat; read x || echo eof' })).toEqual(exited('eof\n'));
  });

  test('a signal gives no exit code', async () => {
    const { exitStatus } = await start({ pty }).run({ command: 'kill -TERM $$' });
    expect(exitStatus).toEqual({ exitCode: null, signal: 'SIGTERM' });
  });

  test('all output is in when the exit is reported, for many at once', async () => {
    const { run } = start({ pty });
    const results = await Promise.all(
      Array.from({ length: 20 }, () => run({ command: 'seq', args: ['20000'] })),
    );
    const expected = Array.from({ length: 20_000 }, (_, index) => `${index + 1}\n`).join('');
    expect(results.filter(({ output }) => output === expected)).toHaveLength(20);
  });

  test('a background job does not delay the exit', async () => {
    expect(await start({ pty }).run({ command: 'nohup sleep 600 2>&1 & echo ok' })).toMatchObject({
      exitStatus: { exitCode: 0 },
    });
  });
});

test('a program with a space in its path is not split', async () => {
  const { run, cwd } = start();
  writeFileSync(path.join(cwd, 'my tool'), '#!/bin/sh\necho ran\n', { mode: 0o755 });
  expect(await run({ command: path.join(cwd, 'my tool') })).toEqual(exited('ran\n'));
  expect(await run({ command: './my tool' })).toEqual(exited('ran\n'));
});

test("cwd and env are the request's, over the host's", async () => {
  const { run, cwd } = start({ env: { A: 'host', B: 'host' } });
  const folder = path.join(cwd, 'é $x');
  mkdirSync(folder);
  const env = [
    { name: 'B', value: '$A "b"' },
    { name: 'PATH', value: '' },
  ];
  expect(await run({ command: 'echo "$PWD|$A|$B"', cwd: folder, env })).toEqual(
    exited(`${folder}|host|$A "b"\n`),
  );
  expect(await run({ command: 'pwd' })).toEqual(exited(`${cwd}\n`));
});

test('programs see a terminal that answers, and no pager', async (context) => {
  needs(context, 'git');
  const { run } = start({ rows: 5, shell: needs(context, 'bash') });
  const ask = 'stty -icanon </dev/tty; printf \'\\033[6n\'; read -r -d R at </dev/tty; echo "${at#*[}"';
  expect(await run({ command: ask })).toEqual(exited('1;1\n'));
  const commit = 'git -c user.name=a -c user.email=a@example.com commit -q --allow-empty -m "$(seq 50)"';
  expect((await run({ command: `git init -q && ${commit} && git log` })).output).toMatch(/ 50\n$/);
});

test('a pager that is called by name returns', async (context) => {
  const less = needs(context, 'less');
  const { run, cwd } = start({ rows: 5 });
  const text = 'line\n'.repeat(50);
  writeFileSync(path.join(cwd, 'f'), text);
  expect(await run({ command: 'cat f | less' })).toEqual(exited(text));
  expect(await run({ command: less, args: ['f'] })).toEqual(exited(text));
  expect(await run({ command: 'lesson=1; test -t 1 && echo more' })).toEqual(exited('more\n'));
});

test('output has no escapes, and is only ever appended to', async () => {
  const { create, cwd } = start();
  const terminal = await create({
    command:
      "printf '\\033[1m10%%\\342\\202'; until [ -e go ]; do sleep 0.02; done; printf '\\254\\r\\033[K99%%\\n'",
  });
  await outputMatching(terminal, /%/);
  expect(await terminal.currentOutput()).toEqual({ output: '10%', truncated: false });
  writeFileSync(path.join(cwd, 'go'), '');
  await terminal.waitForExit();
  expect(await terminal.currentOutput()).toEqual(exited('10%€\r99%\n'));
});

test('output that nobody has read yet has only the last frame, and nothing of the alternate screen', async () => {
  const { run } = start();
  const command = String.raw`printf 'a 1\nb 1\n\033[2Aa 2\nb 2\n\033[?1049hpick\033[?1049l10%%\r99%%\n'`;
  expect(await run({ command })).toEqual(exited('a 2\nb 2\n99%\n'));
});

test('outputByteLimit drops the beginning, at a character boundary', async () => {
  const { run } = start();
  const limited = async (outputByteLimit) => {
    const { output, truncated } = await run({ command: 'printf', args: ['a€🎉'], outputByteLimit });
    return [output, truncated];
  };
  expect(await Promise.all([8, 7, 6, 3, 0].map(limited))).toEqual([
    ['a€🎉', false],
    ['€🎉', true],
    ['🎉', true],
    ['', true],
    ['', true],
  ]);
});

test('there is a ceiling, and the worst output under it fits in a message', async () => {
  const { output, truncated } = await start().run({
    command: 'head -c 6000000 /dev/zero; printf end',
    outputByteLimit: 2 ** 40,
  });
  expect([output.length, output.slice(-4), truncated]).toEqual([4 * 1024 * 1024, '\0end', true]);
});

test('the kept text is the longest ending that fits', () => {
  const pieces = fc.array(fc.string({ unit: fc.constantFrom('a', 'é', '€', '🎉') }));
  fc.assert(
    fc.property(pieces, fc.nat(40), (texts, limit) => {
      const tail = new Tail(limit);
      for (const text of texts) tail.append(Buffer.from(text));
      const characters = Array.from(texts.join(''));
      while (Buffer.byteLength(characters.join('')) > limit) characters.shift();
      expect(tail.read().toString()).toBe(characters.join(''));
    }),
    { seed: 1, numRuns: 500 },
  );
});
