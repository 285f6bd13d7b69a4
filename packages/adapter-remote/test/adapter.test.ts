import { execFileSync } from 'node:child_process';
import { localHost } from '@termyard/adapter-native/internal';
import { TerminalError } from '@termyard/core';
import { needs, temporaryDirectory } from '@termyard/testing';
import { sandboxArgv, shellArgv, sshArgv } from '@termyard/testing/far';
import { expect, onTestFinished, test } from 'vitest';
import { RemoteAdapter } from '../src/index.js';
import { channelTerminal } from '../src/internal.js';
import { openSession } from './session.js';

test("gives a manager far shells, and tells why one's connection has ended", async (context) => {
  const { run, execute } = await openSession(context, async (home) => ({
    adapter: new RemoteAdapter({ command: [...(await sshArgv(context, home)), 'bash'] }),
  }));
  expect(await execute('echo $SIDE $CLAUDE_FLOW_AGENT; echo noise >&2')).toBe('far a');
  expect(await run('exit 2')).toMatchObject({ exitCode: 2, shellRestarted: true, output: '' });
  expect(await execute('echo $SIDE $CLAUDE_FLOW_AGENT')).toBe('far a');

  const cause = { code: 'TERMINAL_DISCONNECTED', message: expect.stringContaining('exit code 255') };
  // The shell's parent is this connection's own sshd, which can overlook a SIGTERM that comes just before it waits.
  const results = [run('kill -9 $PPID; sleep 600'), run('true')];
  await Promise.all(results.map((result) => expect(result).rejects.toMatchObject(cause)));
  await expect(run('true')).rejects.toMatchObject(cause);
});

test.for([
  [
    ['sh', '-c', 'echo No such container; exit 1'],
    /ended before it gave a shell \(exit code 1\).\n\nNo such container/,
  ],
  [['sh', '-c', 'printf "Password: "; read a'], /asks "Password:", and nobody can answer/],
  [['no-such-program-x'], /no-such-program-x/],
])('says why %j gives no terminal', async ([command, message]) => {
  const adapter = new RemoteAdapter({ command });
  onTestFinished(() => adapter.shutdown());
  await expect(adapter.createTerminal()).rejects.toThrow(message);
});

test('refuses a command that is no argv', () => {
  for (const command of ['ssh box', [], [1], undefined])
    expect(() => new RemoteAdapter({ command })).toThrow('a program and its arguments');
});

/** A terminal on a channel that records each write, and what came back. */
async function openChannel(context, shell) {
  const home = temporaryDirectory();
  const [program, ...args] = [...sandboxArgv(context, home), ...shellArgv(context, shell)];
  const link = { writes: [], echoed: '', cut: undefined };
  const terminal = channelTerminal({
    where: 'box',
    async connect(listener, size) {
      const { channel, processes } = localHost.start(
        { program, args, cwd: home, env: {}, ...size },
        {
          data: (bytes) => ((link.echoed += Buffer.from(bytes)), listener.data(bytes)),
          exit: listener.closed,
        },
      );
      link.cut = (error) => listener.closed({ error });
      return {
        write: (bytes) => (link.writes.push(Buffer.from(bytes).toString()), channel.write(bytes)),
        resize: (cols, rows) => channel.resize(cols, rows),
        close: () => processes.end(),
      };
    },
  });
  onTestFinished(() => terminal.destroy());
  await terminal.ready;
  return { terminal, link, home };
}

test.for(['bash', 'ash'])(
  'a short command in %s takes one write, or two if it may read or is secret',
  async (shell, context) => {
    const { terminal, link } = await openChannel(context, shell);
    const writesFor = async (work) => {
      link.writes.length = 0;
      await work();
      return link.writes.length;
    };
    expect(await writesFor(() => terminal.executeCommand('git status --short || echo "a b"'))).toBe(1);
    expect(await writesFor(async () => (await terminal.startCommand('true')).result)).toBe(2);
    expect(await writesFor(() => terminal.runCommand('true', { env: { KEY: 'hunter2' } }))).toBe(2);
    expect(await writesFor(() => terminal.runCommand('true'))).toBe(1);
    expect(link.echoed).not.toContain('hunter2');

    const error = new TerminalError('The pod was evicted.');
    link.cut(error);
    await expect(terminal.runCommand('true')).rejects.toBe(error);
    expect(terminal.isAlive()).toBe(false);
  },
);

test('no remnant of what is typed for a command runs it in another shell', async (context) => {
  const { terminal, link, home } = await openChannel(context, 'dash');
  link.writes.length = 0;
  const command = `:;touch ${home}/ran&&$(touch ${home}/ran)\ntouch ${home}/ran #`;
  await terminal.runCommand(command);
  await terminal.runCommand(command, { env: { A: 'b' } });
  const typed = link.writes.join('');
  await terminal.runCommand('rm ran');

  const remnants = Array.from(typed, (_, at) => typed.slice(at)).filter((_, at) => at % 3 === 0);
  const script = 'for text; do (eval "$text") </dev/null >/dev/null 2>&1; done; ls';
  expect(
    execFileSync(needs(context, 'dash'), ['-c', script, '-', ...remnants], { cwd: home }).toString(),
  ).toBe('');
});
