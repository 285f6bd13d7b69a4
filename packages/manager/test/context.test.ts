import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { needs } from '@termyard/testing';
import { describe, expect, test, vi } from 'vitest';
import { createManager } from './fixtures.js';

const awkward = `$(touch x) \`touch x\` '"!\\ * é\n-`;

describe.each(['bash', 'zsh', 'dash'])('in %s', (shell) => {
  const open = async (context, config) => {
    const { manager, home, spawn } = createManager({ shell: needs(context, shell), ...config });
    const id = await spawn();
    return { manager, home, id, run: (...call) => manager.runCommand(id, ...call) };
  };

  test('an argv stays text, in all three calls', async (context) => {
    const { manager, id, run, home } = await open(context);
    const argv = ['printf', '%s|', awkward, '', '~'];
    await run('alias printf=false');
    const started = await manager.startCommand(id, argv);
    const outputs = [
      (await started.result).output,
      (await run(argv)).output,
      await manager.executeCommand(id, argv),
    ];
    expect(outputs).toEqual(Array(3).fill(`${awkward}||~|`));
    expect(readdirSync(home)).not.toContain('x');
  });

  test('cwd is entered first, and kept; a missing one runs nothing', async (context) => {
    const { run, home } = await open(context);
    const cwd = path.join(home, awkward);
    mkdirSync(cwd);
    await run('set -e');
    expect(await run('pwd', { cwd: path.relative('.', cwd) })).toMatchObject({ output: `${cwd}\n`, cwd });
    const missing = await run('touch ran', { cwd: '~/missing', separateStderr: true });
    expect(missing).toMatchObject({ stderr: expect.stringContaining('missing'), shellRestarted: false, cwd });
    expect(missing.exitCode).not.toBe(0);
    expect(await run('pwd; ls')).toMatchObject({ output: `${cwd}\n`, shellRestarted: false });
  });

  test('env holds for one command, also one that is stopped, and is never shown or stored', async (context) => {
    const { manager, id, run } = await open(context, { env: { GONE: 'back', OLD: 'old' } });
    let seen = '';
    await manager.streamOutput(id, (text) => (seen += text));
    const env = { KEY: `hunter2${awkward}`, OLD: 'new', GONE: undefined };
    const { output } = await run('printenv KEY | cut -c8-; printenv OLD GONE; export KEPT=1; v=2', { env });
    expect(output).toBe(`${awkward.split('\n')[0]}\n\nnew\n`);
    await run('sleep 9', { env, timeoutMs: 500 });
    expect((await run('echo ${KEY-unset} $v; printenv OLD GONE KEPT')).output).toBe(
      'unset 2\nold\nback\n1\n',
    );
    const folder = await manager.executeCommand(id, 'echo "${__ty%/*}"');
    expect(seen + execFileSync('find', [folder, '-type', 'f', '-exec', 'cat', '{}', '+'])).not.toContain(
      'hunter2',
    );
  });

  test('input is the whole stdin, byte for byte', async (context) => {
    const { manager, id, run } = await open(context);
    const bytes = Uint8Array.of(0, 3, 4, 13, 255);
    expect((await run("od -An -tx1 | tr -d ' '", { input: bytes })).output).toBe('0003040dff\n');
    const started = await manager.startCommand(id, "wc -c | tr -d ' '", { input: 'é'.repeat(1_000_000) });
    expect((await started.result).output).toBe('2000000\n');
    expect((await run('cat; ls "${__ty%/*}" | grep input')).output).toBe('');
  });
});

test.for([
  [[], {}, 'name of a program'],
  [['echo', 1], {}, 'Item 1'],
  [['echo', 'a\0'], {}, 'NUL'],
  ['ls', { cwd: '' }, 'cwd'],
  ['ls', { env: { 'A;b': 'c' } }, 'A;b'],
  ['ls', { env: { A: 1 } }, 'must be a string'],
  ['ls', { input: 1 }, 'input'],
  ['ls', { input: new Uint8Array(2 ** 24 + 1) }, '16 MiB'],
])('bad input %# is refused with its cause', async ([command, options, cause]) => {
  const { manager, spawn } = createManager();
  await expect(manager.runCommand(await spawn(), command, options)).rejects.toThrow(cause);
});

test('an unknown option costs one warning, which names the likely one', async () => {
  const logger = { debug() {}, info() {}, warn: vi.fn(), error() {} };
  const { manager, spawn } = createManager({}, undefined, logger);
  const id = await spawn();
  for (const options of [{ timeout: 1 }, { timeout: 1 }, { maxBuffer: 1 }, { reject: false }])
    expect(await manager.executeCommand(id, 'echo a', options)).toBe('a');
  expect(logger.warn.mock.calls.flat()).toEqual([
    expect.stringMatching(/"timeout".*Did you mean timeoutMs\?/),
    expect.stringMatching(/"maxBuffer".*maxOutputBytes\?/),
    expect.stringMatching(/"reject".*The options are/),
  ]);
});

test('an adapter that does not know them is sent to cwd, and refuses env and input', async () => {
  const executeCommand = async (command) => execFileSync('sh', ['-c', command], { encoding: 'utf8' }).trim();
  const nothing = async () => undefined;
  const adapter = {
    ...{ initialize: nothing, shutdown: nothing, destroyTerminal: nothing },
    createTerminal: async () => ({ id: 'plain', isAlive: () => true, executeCommand }),
  };
  const { manager, spawn } = createManager({ adapter });
  const id = await spawn();
  expect(await manager.executeCommand(id, ['pwd'], { cwd: '/usr' })).toBe('/usr');
  for (const options of [{ env: { A: '1' } }, { input: 'a' }])
    await expect(manager.executeCommand(id, 'cat', options)).rejects.toMatchObject({
      code: 'TERMINAL_UNSUPPORTED',
    });
});
