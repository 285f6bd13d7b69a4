import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { commandLine } from '@termyard/core/adapter';
import { needs, toPid } from '@termyard/testing';
import { sshArgv } from '@termyard/testing/far';
import { describe, expect, test } from 'vitest';
import { openSession, shells } from './session.js';

const LONG = { timeoutMs: 120_000 };

describe.for(shells)('an entered %s', (shell) => {
  test(
    'gives exact results with nothing to write on, and shows none of the plumbing',
    { timeout: LONG.timeoutMs },
    async (context) => {
      const { run, enter, sandbox, seen, home } = await openSession(context);
      const entered = await enter(sandbox(shell, { readOnly: true }));
      expect(entered).toMatchObject({ exitCode: 0, cwd: home, where: expect.stringContaining('bwrap') });

      // zsh keeps every heredoc in a file.
      const awkward = shell === 'zsh' ? "echo '\tgo!now é'" : "cat <<'Z'\n\tgo!now é\nZ";
      expect(await run(`cd /usr; ${awkward}\necho "$SIDE"; (exit 4)`)).toMatchObject({
        output: '\tgo!now é\nfar\n',
        exitCode: 4,
        cwd: '/usr',
        where: entered.where,
      });
      expect(await run('echo $A', { env: { A: 'b' }, cwd: 'bin' })).toMatchObject({
        output: 'b\n',
        cwd: '/usr/bin',
      });
      const text = 'a "b" $c\t\\d !e\n'.repeat(70_000);
      const { output } = await run(`printf %s '${text}' | sha256sum`, LONG);
      expect(output).toContain(createHash('sha256').update(text).digest('hex'));
      await expect(run('cat', { input: 'a' })).rejects.toMatchObject({ code: 'TERMINAL_UNSUPPORTED' });
      expect((await run('echo a >&2', { separateStderr: true })).notices[0]).toContain(
        'stderr is part of the output',
      );

      const left = await run('exit 3');
      expect(left).toMatchObject({ exitCode: 3, cwd: home, shellRestarted: false });
      expect(left.where).toBeUndefined();
      expect((await run('echo $SIDE')).output).toBe('near\n');
      expect(seen()).not.toMatch(/__ty|\\0\d\d|\d{14}/);
    },
  );

  test('takes answers and input, and stops a command without losing its state', async (context) => {
    const { run, start, execute, enter, sandbox } = await openSession(context);
    await enter(sandbox(shell));
    await run('kept=1; sleep 600 & job=$!');

    const asking = await start('printf "Name: "; read name; echo "hi $name"');
    expect(await asking.wait()).toMatchObject({ status: 'waiting-for-input', asks: 'line' });
    asking.write('Ada\nleft over\n');
    expect((await asking.result).output).toMatch(/hi Ada\n$/);

    expect(await execute('od -An -tx1; echo noise >&2', { input: Uint8Array.of(0, 255, 49) })).toBe(
      ' 00 ff 31',
    );
    expect(await run('echo out; echo err >&2', { separateStderr: true })).toMatchObject({
      output: 'out\n',
      stderr: 'err\n',
    });
    expect(await execute('ls -A /tmp | grep -c "^.termyard-" || :', { separateStderr: false })).toBe('0');

    for (const stubborn of ['', 'trap "" INT; ']) {
      const running = await start(`sh -c '${stubborn}echo $$ >pid; echo up; while :; do sleep 1; done'`);
      await running.wait({ pattern: /up\n/ });
      expect(await running.interrupt()).toMatchObject({ status: 'cancelled', output: 'up\n' });
      expect(await execute('kill -0 $(cat pid) 2>/dev/null || { kill -0 $job && echo $kept; }')).toBe('1');
    }
  });
});

test('three shells deep, each exit returns to the one before', async (context) => {
  const { run, enter, sandbox, home } = await openSession(context);
  const ssh = commandLine([...(await sshArgv(context, home)), 'bash']);
  const results = [enter(ssh), run('n=1'), enter(sandbox('dash')), run('n=2'), enter('zsh'), run('n=3')];
  for (let level = 0; level < 3; level++) results.push(run('echo $n'), run('exit'));
  results.push(run('echo $SIDE'));
  const said = (await Promise.all(results)).slice(6).filter((_, index) => index % 2 === 0);
  expect(said.map(({ output, where }) => [output, where?.split(' › ').length])).toEqual([
    ['3\n', 3],
    ['2\n', 2],
    ['1\n', 1],
    ['near\n', undefined],
  ]);
});

describe('a command that was meant for the far shell never runs in the near one', () => {
  test('when ssh is cut', async (context) => {
    const { run, start, enter, home } = await openSession(context);
    const ssh = `sh -c 'echo $$ >ssh.pid; exec "$@"' - ${commandLine([...(await sshArgv(context, home)), 'bash'])}`;
    await enter(ssh);
    await enter('dash');
    const running = await start('echo up; sleep 600');
    await running.wait({ pattern: /up\n/ });
    const queued = run('touch ran');
    process.kill(toPid(readFileSync(path.join(home, 'ssh.pid'), 'utf8')), 'SIGTERM');

    const cause = {
      code: 'TERMINAL_DISCONNECTED',
      message: expect.stringMatching(/connection of `sh -c.*has ended/),
    };
    await Promise.all([running.result, queued].map((result) => expect(result).rejects.toMatchObject(cause)));
    await expect(run('touch ran')).rejects.toMatchObject(cause);
    await expect(enter('bash')).rejects.toMatchObject(cause);
    // This leaves dash, and what follows is meant for the far bash.
    await run('exit');
    await expect(run('touch ran')).rejects.toMatchObject(cause);
    await enter(ssh);
    expect((await run('echo $SIDE')).output).toBe('far\n');
    expect(existsSync(path.join(home, 'ran'))).toBe(false);
  });

  test('when a command ends the far shell on the side', async (context) => {
    const { run, enter, sandbox } = await openSession(context);
    await enter(sandbox('bash'));
    const ended = await run('set -e; echo a; false');
    expect(ended).toMatchObject({
      output: 'a\n',
      exitCode: 1,
      notices: [expect.stringContaining('has exited')],
    });
    await expect(run('echo $SIDE')).rejects.toThrow('The command has not run');
    await run('exit');
    expect((await run('echo $SIDE')).output).toBe('near\n');
  });

  test('when the shell is not entered', async (context) => {
    const { run, enter } = await openSession(context);
    const [entering, queued] = [enter('echo refused; (exit 255)'), run('echo $SIDE')];
    await Promise.all([
      expect(entering).rejects.toThrow(/ended before it gave a shell \(exit code 255\).\n\nrefused/),
      expect(queued).rejects.toThrow('was meant for a shell that was not entered'),
    ]);
    expect((await run('echo $SIDE')).output).toBe('near\n');
  });
});

test('what is no shell is typed one line, and a question none', async (context) => {
  const { run, enter, home } = await openSession(context);
  await expect(enter('printf "db> "; cat >typed')).rejects.toThrow(
    'does not lead to bash, zsh or a POSIX sh',
  );
  expect(readFileSync(path.join(home, 'typed'), 'utf8').split('\n')).toHaveLength(2);

  const asking = enter('printf "Continue (yes/no)? "; cat >typed', { timeoutMs: 2000 });
  await expect(asking).rejects.toThrow('timed out');
  expect(readFileSync(path.join(home, 'typed'), 'utf8')).toBe('');

  await expect(enter('printf "$ "; cat | sh')).rejects.toThrow('a shell with no terminal');
  await expect(enter()).rejects.toThrow('is at its prompt');
  expect((await run('echo $SIDE')).output).toBe('near\n');
});

test('a shell that a running command has led to is entered after its password', async (context) => {
  const { run, start, enter, home } = await openSession(context);
  writeFileSync(
    path.join(home, 'login'),
    `read -rsp 'Password: ' word; SIDE=$word exec ${needs(context, 'dash')}`,
  );
  const login = await start('bash login');
  expect(await login.wait()).toMatchObject({ asks: 'secret' });
  login.write('far\n');
  expect(await enter()).toMatchObject({ where: 'bash login' });
  expect(await login.result).toMatchObject({ exitCode: null });
  expect((await run('echo $SIDE')).output).toBe('far\n');
  await run('exit');
  expect((await run('echo $SIDE')).output).toBe('near\n');
});
