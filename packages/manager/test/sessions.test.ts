import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { offerVSCodeAdapter } from '@termyard/core/internal';
import { isRunning, needs, toPid } from '@termyard/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { TerminalCommandError, TerminalSpawnError } from '../src/index.js';
import { createManager, failure } from './fixtures.js';

describe.each(['bash', 'zsh', 'dash'])('in %s', (shell) => {
  test('a session starts with its variables, directory, init commands and prompt, all as text', async (context) => {
    const { manager, home, spawn } = createManager({ shell: needs(context, shell) });
    const awkward = `$(touch x) \`touch x\` '"!\\ é\n-`;
    const workingDirectory = path.join(home, awkward);
    mkdirSync(workingDirectory);
    const initCommands = ['seen="$CLAUDE_FLOW_AGENT_TYPE in $PWD"', 'PS1=init'];
    const id = await spawn(
      { workingDirectory, initCommands, env: { KEY: awkward, LANG: undefined } },
      awkward,
    );

    const output = await manager.executeCommand(
      id,
      'printf "%s|" "$seen" "$PS1" "${LANG-unset}"; printenv CLAUDE_FLOW_SESSION CLAUDE_FLOW_AGENT KEY',
    );
    expect(output).toBe(`worker in ${workingDirectory}|[claude-flow]$ |unset|${id}\n${awkward}\n${awkward}`);
    expect([readdirSync(workingDirectory), existsSync(path.join(home, 'x')), existsSync('x')]).toEqual([
      [],
      false,
      false,
    ]);
  });

  test('its variables, directory and prompt outlive a command that ends the shell', async (context) => {
    const { manager, home, spawn } = createManager({ shell: needs(context, shell), prompt: 'mine> ' });
    const id = await spawn({ env: { KEY: 'kept' } });
    expect(await manager.runCommand(id, 'exit 3')).toMatchObject({ exitCode: 3, shellRestarted: true });
    expect(await manager.executeCommand(id, 'echo "$KEY $CLAUDE_FLOW_SESSION $PWD $PS1"')).toBe(
      `kept ${id} ${home} mine> `,
    );
  });

  test('nothing of one lease reaches the next', async (context) => {
    const { manager, spawn } = createManager({ shell: needs(context, shell) });
    const describeShell =
      'echo "${plain-} ${KEY-} $PWD"; umask; command -v f a; jobs; trap; fc -l 2>&1 | grep -c marker';
    const profile = { id: 'b', type: 'worker' };
    const fresh = await manager.spawnTerminal(profile);
    const before = await manager.runCommand(fresh, describeShell);
    const { terminal } = manager.getSession(fresh);
    await manager.terminateTerminal(fresh);

    const first = await spawn({ env: { KEY: 'secret' } });
    const listener = vi.fn();
    await manager.streamOutput(first, listener);
    await manager.executeCommand(
      first,
      'plain=marker; f() { :; }; alias a=ls; umask 077; trap : USR1; sleep 600 &',
    );
    const job = Number(await manager.executeCommand(first, 'echo $!'));
    await manager.terminateTerminal(first);
    expect(isRunning(job)).toBe(false);
    listener.mockClear();

    const second = await manager.spawnTerminal(profile);
    expect(manager.getSession(second).terminal).toBe(terminal);
    expect(manager.getSession(second).getCommandHistory()).toEqual([]);
    expect((await manager.runCommand(second, describeShell)).output).toBe(before.output);
    expect(listener).not.toHaveBeenCalled();
  });

  test('listeners see the prompt, the command and its output, and no set-up', async (context) => {
    const { manager, spawn } = createManager({ shell: needs(context, shell) });
    const id = await spawn({ env: { KEY: 'hunter2' } });
    let seen = '';
    await manager.streamOutput(id, () => expect.unreachable());
    const unsubscribe = await manager.streamOutput(id, (text) => (seen += text));
    await manager.executeCommand(id, 'echo one');
    await manager.executeCommand(id, 'echo two >&2');
    await expect.poll(() => stripVTControlCharacters(seen)).toMatch(/\[claude-flow\]\$ echo two >&2\s+two\s/);
    unsubscribe();
    await manager.executeCommand(id, 'echo three');
    expect(seen).not.toMatch(/hunter2|CLAUDE_FLOW|PS1|three/);
  });
});

test('executeCommand gives stdout alone, and a failure has the rest', async () => {
  const { manager, spawn } = createManager();
  const id = await spawn();
  expect(JSON.parse(await manager.executeCommand(id, `echo warning >&2; echo '{"a": 1}'`))).toEqual({ a: 1 });
  const error = await failure(manager.executeCommand(id, 'echo out; echo err >&2; (exit 3)'));
  expect(error).toBeInstanceOf(TerminalCommandError);
  expect(error.result).toMatchObject({ exitCode: 3, output: 'out\n', stderr: 'err\n' });
});

test('commandTimeout bounds runCommand and executeCommand, but not startCommand', async () => {
  const { manager, spawn } = createManager({ commandTimeout: 200 });
  const id = await spawn();
  expect((await manager.runCommand(id, 'sleep 600', { timeoutMs: undefined })).status).toBe('timed-out');
  await expect(manager.executeCommand(id, 'sleep 600')).rejects.toThrow('timed out after 200 ms');
  const running = await manager.startCommand(id, 'sleep 0.4; read -rs answer; echo "${#answer} characters"');
  expect((await running.wait()).status).toBe('waiting-for-input');
  running.write('hunter2\n');
  expect(await running.result).toMatchObject({ exitCode: 0, output: '7 characters\n' });
  expect(manager.getSession(id).getCommandHistory().join()).not.toContain('hunter2');
});

test('commands of all three kinds run in call order, and a signal cancels one', async () => {
  const { manager, spawn } = createManager();
  const id = await spawn();
  const controller = new AbortController();
  const calls = [
    manager.startCommand(id, 'order=a'),
    manager.executeCommand(id, 'order+=b'),
    manager.runCommand(id, 'order+=x', { signal: controller.signal }),
    manager.runCommand(id, 'order+=c'),
    manager.executeCommand(id, 'echo $order'),
  ];
  controller.abort();
  expect((await Promise.all(calls)).slice(2)).toMatchObject([
    { status: 'cancelled' },
    { exitCode: 0 },
    'abc',
  ]);
});

test.each([
  [{ workingDirectory: '/no/such/place' }, /\/no\/such\/place.*No such file/s],
  [{ initCommands: ['echo why; echo not >&2; false'] }, /exit code 1.*\nnot\n\nwhy/s],
  [{ env: { UID: '7' } }, /UID: readonly/],
])('a failed start with %j shows the output, and frees the slot', async (metadata, message) => {
  const { manager, spawn } = createManager();
  const error = await failure(spawn(metadata));
  expect(error).toBeInstanceOf(TerminalSpawnError);
  expect(error.message).toMatch(message);
  expect(manager.getActiveSessions()).toEqual([]);
  expect(await manager.executeCommand(await spawn(), 'echo free')).toBe('free');
});

test('terminateTerminal cancels what runs, then runs every cleanup command', async () => {
  const { manager, home, spawn } = createManager({ cleanupTimeout: 5000 });
  const id = await spawn({
    cleanupCommands: ['false', 'sleep 600', 'exit 1', 'echo "$CLAUDE_FLOW_AGENT" > cleaned'],
  });
  const server = await manager.startCommand(id, 'sh -c \'trap "" INT TERM; echo "pid $$."; exec sleep 600\'');
  const pid = Number(/\d+/.exec((await server.wait({ pattern: /pid \d+\./ })).output));
  const queued = manager.runCommand(id, 'touch queued');
  await manager.terminateTerminal(id);

  expect([(await server.result).status, (await queued).status]).toEqual(['cancelled', 'cancelled']);
  expect([isRunning(pid), existsSync(path.join(home, 'queued'))]).toEqual([false, false]);
  expect(readFileSync(path.join(home, 'cleaned'), 'utf8')).toBe('agent\n');
});

test('a shell that is killed while idle is a dead session, which maintenance replaces', async () => {
  const { manager, spawn } = createManager();
  const id = await spawn();
  const pid = toPid(await manager.executeCommand(id, 'echo $$'));
  process.kill(pid, 'SIGKILL');
  await expect.poll(() => manager.getActiveSessions()[0].status).toBe('error');
  expect(await failure(manager.runCommand(id, 'true'))).toMatchObject({ code: 'TERMINAL_CLOSED' });
  await manager.performMaintenance();
  expect(await manager.executeCommand(await spawn(), 'echo again')).toBe('again');
});

test('the probe of a real shell passes unseen, and leaves $? alone', async () => {
  const { manager, spawn } = createManager();
  const session = manager.getSession(await spawn());
  let seen = '';
  session.streamOutput((text) => (seen += text));
  await session.runCommand('(exit 7)');
  const run = vi.spyOn(session.terminal, 'runCommand');
  vi.setSystemTime(Date.now() + 5 * 60_000);
  onTestFinished(() => void vi.useRealTimers());
  session.isHealthy();
  expect((await run.mock.results[0].value).output).toBe('HEALTH_CHECK_OK\n');
  expect(await session.executeCommand('echo $?')).toBe('7');
  expect([session.isHealthy(), seen.includes('HEALTH')]).toEqual([true, false]);
});

test('twenty agents share three terminals, each with its own results', async () => {
  const { manager, spawn } = createManager({ poolSize: 3, recycleAfter: 2, acquireTimeout: Infinity });
  const names = Array.from({ length: 20 }, (_, index) => `agent-${index}`);
  const outputs = names.map(async (name) => {
    const id = await spawn({}, name);
    expect(manager.getActiveSessions().length).toBeLessThanOrEqual(3);
    return manager
      .executeCommand(id, 'echo "$CLAUDE_FLOW_AGENT"')
      .finally(() => manager.terminateTerminal(id));
  });
  expect(await Promise.all(outputs)).toEqual(names);
  expect((await manager.getHealthStatus()).metrics.recycledTerminals).toBeGreaterThanOrEqual(9);
});

test("auto is native in VS Code's own terminal, and native ignores the bridge", async () => {
  vi.stubEnv('TERM_PROGRAM', 'vscode');
  onTestFinished(() => void vi.unstubAllEnvs());
  const auto = createManager();
  expect(await auto.manager.executeCommand(await auto.spawn(), 'echo auto')).toBe('auto');
  onTestFinished(offerVSCodeAdapter(() => expect.unreachable()));
  const native = createManager({ type: 'native', cols: 77, rows: 11 });
  expect(await native.manager.executeCommand(await native.spawn(), 'stty size </dev/tty')).toBe('11 77');
});

test('an rc file that exits gives a working shell, and a notice', async () => {
  const { home, manager, spawn } = createManager();
  writeFileSync(path.join(home, '.bashrc'), 'echo goodbye; exit 1');
  expect(await manager.runCommand(await spawn(), 'echo a')).toMatchObject({
    output: 'a\n',
    notices: [expect.stringContaining('`exit`')],
  });
});
