// The kernel's limits, which are far lower on macOS than on Linux.
import { needs } from '@termyard/testing';
import { expect, test } from 'vitest';
import { startHost } from './host.js';
import { openTerminal } from './terminal.js';

test.for(['read -r line; printf "%s\\n" "$line" >got', 'head -n 1 >got'])(
  'a long line reaches a reader in line mode whole: %s',
  async (command, context) => {
    const { terminal } = await openTerminal(context, 'bash');
    for (const line of ['x'.repeat(4000), 'é漢字 x'.repeat(3000)]) {
      const running = await terminal.startCommand(`echo ready; ${command}`);
      await running.wait({ pattern: /ready\n/ });
      running.write(`${line}\n`);
      expect((await running.result).exitCode).toBe(0);
      expect(await terminal.executeCommand('cat got')).toBe(line);
    }
  },
);

test('a program that reads keys gets a long line with nothing added', async (context) => {
  const { terminal } = await openTerminal(context, 'bash');
  const running = await terminal.startCommand('stty raw -echo; echo ready; head -c 9001 >got; stty sane');
  await running.wait({ pattern: /ready/, ignoreInput: true });
  running.write(`${'x'.repeat(9000)}y`);
  await running.result;
  expect(await terminal.executeCommand('cat got')).toBe(`${'x'.repeat(9000)}y`);
});

/** Opens terminals until one is refused, and then uses them all. */
async function exhaust(launcher, setUp = '') {
  const { closed } = startHost(
    `${setUp}
    const adapter = new NativeAdapter({ loadRc: false });
    const terminals = [];
    let refusal;
    try {
      while (terminals.length < 50) {
        terminals.push(await adapter.createTerminal());
        await terminals.at(-1).runCommand('cd');
      }
    } catch (error) {
      refusal = error.name + ': ' + error.message;
    }
    const kinds = [];
    for (const terminal of terminals) kinds.push((await terminal.runCommand('test -t 1')).exitCode);
    await adapter.destroyTerminal(terminals[0]);
    await adapter.destroyTerminal(terminals[1]);
    kinds.push((await (await adapter.createTerminal()).runCommand('test -t 1')).exitCode);
    await adapter.shutdown();
    console.log(JSON.stringify({ refusal, kinds: [...new Set(kinds)] }));`,
    { launcher },
  );
  const { stdout, stderr } = await closed;
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

test('with no descriptors left, a terminal is refused and the others go on', async () => {
  const crowd = `import { openSync } from 'node:fs'; while (openSync('/dev/null') < 225);`;
  expect(await exhaust(['sh', '-c', 'ulimit -n 256; exec "$@"', 'sh'], crowd)).toEqual({
    refusal: expect.stringMatching(/^TerminalSpawnError: .*out of file descriptors.*ulimit -n/),
    kinds: [0],
  });
});

test.runIf(process.platform === 'linux')(
  'with no PTYs left, a terminal is refused, and does not get pipes',
  async (context) => {
    if (process.getuid() !== 0) context.skip('needs root, for a mount namespace');
    // Only the test's own processes see this small set of PTYs.
    const mounts = 'mount -t devpts -o newinstance,max=3,ptmxmode=666 devpts /dev/pts && exec "$@"';
    const launcher = [
      needs(context, 'unshare'),
      '--mount',
      '--propagation',
      'private',
      'sh',
      '-c',
      mounts,
      'sh',
    ];
    expect(await exhaust(launcher)).toEqual({
      refusal: expect.stringMatching(/^TerminalSpawnError: .*PTYs are in use/),
      kinds: [0],
    });
  },
);

test.runIf(process.platform === 'linux')('a shell is replaced while TMPDIR is full', async (context) => {
  if (process.getuid() !== 0) context.skip('needs root, for a mount namespace');
  const mounts = 'mount -t tmpfs -o size=1m tmpfs "$TMPDIR" && exec "$@"';
  const launcher = [
    needs(context, 'unshare'),
    '--mount',
    '--propagation',
    'private',
    'sh',
    '-c',
    mounts,
    'sh',
  ];
  const { closed } = startHost(
    `const adapter = new NativeAdapter();
    const terminal = await adapter.createTerminal();
    await terminal.runCommand('export KEPT=yes');
    const results = [];
    for (const command of ['cat /dev/zero >$TMPDIR/fill 2>&-', 'exit 3', 'cat /dev/zero >>$TMPDIR/fill 2>&-', 'exit 4', 'echo $KEPT'])
      results.push(await terminal.runCommand(command));
    results.push(await (await adapter.createTerminal()).runCommand('echo new'));
    await adapter.shutdown();
    console.log(JSON.stringify(results.map(({ exitCode, output }) => [exitCode, output])));`,
    { launcher },
  );
  const { stdout, stderr } = await closed;
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual([
    [1, ''],
    [3, ''],
    [1, ''],
    [4, ''],
    [0, 'yes\n'],
    [0, 'new\n'],
  ]);
});
