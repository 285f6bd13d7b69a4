import { chmodSync, chownSync, copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { isRunning, needs, temporaryDirectory } from '@termyard/testing';
import { listProcesses } from '@termyard/testing/proc';
import { expect, test } from 'vitest';
import { startHost } from './host.js';

test.for([true, false])(
  'shutdown leaves no process, descriptor, timer or file (pty: %s)',
  async (pty, context) => {
    needs(context, 'pgrep');
    const { closed, temporary } = startHost(`
    import { readdirSync } from 'node:fs';
    const cycle = async () => {
      const adapter = new NativeAdapter({ pty: ${pty} });
      const terminal = await adapter.createTerminal();
      const pids = await terminal.executeCommand('sleep 60 & echo $$ $! $(pgrep -P $PPID)');
      await terminal.runCommand('exit');
      await (await terminal.startCommand('read a')).wait();
      adapter.createTerminal().catch(() => {});
      await adapter.shutdown();
      await new Promise((resolve) => setImmediate(() => setImmediate(resolve)));
      return { pids: pids.split(' ').map(Number), descriptors: readdirSync('/dev/fd').length, files: readdirSync(process.env.TMPDIR) };
    };
    console.log(JSON.stringify([await cycle(), await cycle()]));`);
    const { code, stdout, stderr } = await closed;
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    const [first, second] = JSON.parse(stdout);
    expect(second).toMatchObject({ descriptors: first.descriptors, files: [] });
    expect([...first.pids, ...second.pids].filter(isRunning)).toEqual([]);
    expect(readdirSync(temporary)).toEqual([]);
  },
);

test.for([true, false])('nothing outlives a killed host (pty: %s)', async (pty) => {
  const { host, printed, temporary } = startHost(`
    const terminal = await new NativeAdapter({ pty: ${pty} }).createTerminal();
    const running = await terminal.startCommand('trap "" HUP; sleep 60 & echo $$ $!; while :; do sleep 1; done');
    console.log((await running.wait({ pattern: /\\n/ })).output);`);
  await expect.poll(() => printed.stdout).toContain('\n');
  const pids = printed.stdout.match(/\d+/g).map(Number);
  expect(pids.map(isRunning)).toEqual([true, true]);
  host.kill('SIGKILL');
  await expect.poll(() => [...pids.filter(isRunning), ...readdirSync(temporary)]).toEqual([]);
});

test('a killed reaper is replaced, and the next one also ends a process that left the session', async (context) => {
  needs(context, 'setsid');
  const { host, printed, temporary } = startHost(`
    const terminal = await new NativeAdapter().createTerminal();
    const detached = await terminal.executeCommand(\`setsid sh -c 'sleep 60 >/dev/null & echo $!' | cat\`);
    console.log(detached.trim());`);
  await expect.poll(() => printed.stdout).toContain('\n');
  const detached = Number(printed.stdout);
  const reapers = () => listProcesses().filter(({ parent, name }) => parent === host.pid && name === 'sh');
  const [{ pid: first }] = reapers();
  process.kill(first, 'SIGKILL');
  await expect.poll(() => reapers().filter(({ pid }) => pid !== first)).toHaveLength(1);
  // It has been told of everything once the host is asleep again.
  await expect.poll(() => readFileSync(`/proc/${reapers()[0].pid}/stat`, 'utf8')).toMatch(/\) S /);
  await expect.poll(() => readFileSync(`/proc/${host.pid}/stat`, 'utf8')).toMatch(/\) S /);
  expect(isRunning(detached)).toBe(true);
  host.kill('SIGKILL');
  await expect.poll(() => [...[detached].filter(isRunning), ...readdirSync(temporary)]).toEqual([]);
});

test.runIf(process.platform === 'linux')("the host's own children inherit no PTY", async () => {
  const { closed } = startHost(`
    import { execFileSync } from 'node:child_process';
    const adapter = new NativeAdapter();
    await adapter.createTerminal();
    console.log(execFileSync('ls', ['-l', '/proc/self/fd']).toString());
    await adapter.shutdown();`);
  const { stdout } = await closed;
  expect(stdout).toContain('/proc/');
  expect(stdout).not.toMatch(/ptmx|pts/);
});

test('without node-pty, commands run over pipes after one warning', async () => {
  const { closed } = startHost(
    `const adapter = new NativeAdapter();
    for (const terminal of [await adapter.createTerminal(), await adapter.createTerminal()]) {
      console.log(await terminal.executeCommand('test -t 1 || echo pipes'));
    }
    await adapter.shutdown();`,
    { flags: ['--no-addons'] },
  );
  const { stdout, stderr } = await closed;
  expect(stdout).toBe('pipes\npipes\n');
  expect(stderr.match(/No PTY could be opened/g)).toHaveLength(1);
});

test('output past the limit costs no memory', async () => {
  const { closed } = startHost(
    `const adapter = new NativeAdapter();
    const terminal = await adapter.createTerminal();
    const running = await terminal.startCommand('head -c 60000000 /dev/zero | tr "\\\\0" x; read go');
    await running.wait({ pattern: /never/ });
    gc();
    await new Promise(setImmediate);
    gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    console.log(JSON.stringify([heapUsed + arrayBuffers, (await running.interrupt()).omittedBytes]));
    await adapter.shutdown();`,
    { flags: ['--expose-gc'] },
  );
  const [held, omitted] = JSON.parse((await closed).stdout);
  expect(omitted).toBe(60_000_000 - 1024 * 1024);
  expect(held).toBeLessThan(30_000_000);
});

test('Windows is told to use WSL', async () => {
  const { closed } = startHost(`
    Object.defineProperty(process, 'platform', { value: 'win32' });
    await new NativeAdapter().initialize().catch((error) => console.log(error.message));`);
  expect((await closed).stdout).toContain('WSL');
});

/** Gives `adapter` and `terminal`, as a user other than root. The first adapter loads node-pty and koffi while they can be read. */
const unprivilegedTerminal = `
  const warm = new NativeAdapter();
  await (await (await warm.createTerminal()).startCommand('read a')).wait();
  await warm.shutdown();
  process.chdir('/');
  if (process.getuid() === 0) { process.setgid(65534); process.setuid(65534); }
  const adapter = new NativeAdapter({ loadRc: false });
  const terminal = await adapter.createTerminal();`;

test('a password prompt is seen where /proc is closed', async (context) => {
  // To a user other than root, /proc is as closed for a program that they cannot read as for a setuid one.
  const folder = temporaryDirectory();
  copyFileSync(needs(context, 'dash'), `${folder}/closed`);
  chmodSync(`${folder}/closed`, 0o111);
  chmodSync(folder, 0o755);
  const { closed } = startHost(
    `${unprivilegedTerminal}
    const running = await terminal.startCommand(
      "${folder}/closed -c 'cat /proc/$$/syscall 2>/dev/null || echo closed; read name; stty -echo; printf Password:; read a; stty echo'");
    const updates = [await running.wait({ pattern: /\\n/ }), await running.wait({ timeoutMs: 500 })];
    running.write('me\\n');
    updates.push(await running.wait());
    running.write('hunter2\\n');
    updates.push(await running.wait());
    console.log(JSON.stringify(updates.map(({ status, output }) => [status, output])));
    await adapter.shutdown();`,
    { env: { TMPDIR: '/tmp' } },
  );
  expect(JSON.parse((await closed).stdout)).toEqual([
    ['running', 'closed\n'],
    ['running', ''],
    ['waiting-for-input', 'me\nPassword:'],
    ['exited', ''],
  ]);
});

test("an interrupt reaches another user's program", async (context) => {
  if (process.getuid() !== 0) context.skip('needs root, to make a program that changes its user');
  const folder = temporaryDirectory();
  copyFileSync(needs(context, 'setpriv'), `${folder}/become`);
  chownSync(`${folder}/become`, 65533, 65534);
  chmodSync(`${folder}/become`, 0o4750);
  chmodSync(folder, 0o755);
  const { closed } = startHost(
    `${unprivilegedTerminal}
    const running = await terminal.startCommand("${folder}/become --reuid 65533 sh -c 'id -ru; exec sleep 60'");
    await running.wait({ pattern: /\\n/ });
    console.log(JSON.stringify(await running.interrupt()));
    await adapter.shutdown();`,
    { env: { TMPDIR: '/tmp' } },
  );
  const result = JSON.parse((await closed).stdout);
  expect(result).toMatchObject({
    exitCode: 130,
    shellRestarted: false,
    output: expect.stringMatching(/^65533\n/),
  });
});
