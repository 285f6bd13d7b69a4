import { TerminalCommandError, TerminalSpawnError } from '@termyard/core';
import { deferred, offerVSCodeAdapter } from '@termyard/core/internal';
import { ScriptedAdapter } from '@termyard/testing/scripted-adapter';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { TerminalManager } from '../src/index.js';
import { failure } from './fixtures.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const FIVE_MINUTES = 5 * 60_000;
const PROBE = 'echo "HEALTH_CHECK_OK"';
const profile = { id: 'a', type: 'worker' };

/** Its terminals hang on `hang`, fail on `fail`, and tell their listeners of each command. */
function adapterWithListeners() {
  return new ScriptedAdapter((terminal) => {
    const listeners = new Set();
    const { answer } = terminal;
    return {
      listeners,
      addOutputListener: (callback) => listeners.add(callback),
      removeOutputListener: (callback) => listeners.delete(callback),
      answer(command) {
        for (const listener of listeners) listener(command);
        if (command === 'fail') throw new Error('it broke');
        return command === 'hang' ? new Promise(() => {}) : answer(command);
      },
    };
  });
}

async function start({ metadata, adapter = adapterWithListeners(), eventBus, ...config } = {}) {
  const logger = { warn: vi.fn() };
  const manager = new TerminalManager(
    { adapter, poolSize: 1, healthCheckInterval: Infinity, ...config },
    eventBus,
    logger,
  );
  const id = await manager.spawnTerminal({ ...profile, metadata });
  return { manager, adapter, logger, id, session: manager.getSession(id), terminal: adapter.created[0] };
}

describe('an adapter with only the minimal interface', () => {
  test('gets the set-up, the commands, the cleanup and the shutdown in order', async () => {
    const metadata = {
      workingDirectory: '/my project',
      env: { KEY: "it's" },
      initCommands: ['one', 'two'],
      cleanupCommands: ['three'],
    };
    const { manager, adapter, id, terminal } = await start({ metadata, adapter: new ScriptedAdapter() });
    expect(await manager.executeCommand(id, 'echo hi')).toBe('hi');
    await manager.shutdown();
    expect(terminal.commands).toEqual([
      `export KEY='it'\\''s' && export CLAUDE_FLOW_SESSION='${id}' && export CLAUDE_FLOW_AGENT='a' && export CLAUDE_FLOW_AGENT_TYPE='worker'`,
      "cd '/my project'",
      'one',
      'two',
      "PS1='[claude-flow]$ '",
      'echo hi',
      'three',
      'unset KEY',
    ]);
    expect(adapter.calls).toEqual(['initialize', 'create', 'destroy', 'shutdown']);
    expect(vi.getTimerCount()).toBe(0);
  });

  test.each(['runCommand', 'startCommand', 'streamOutput'])('%s is unsupported', async (method) => {
    const { manager, id } = await start({ adapter: new ScriptedAdapter() });
    const argument = method === 'streamOutput' ? () => {} : 'echo hi';
    expect(await failure(manager[method](id, argument))).toMatchObject({ code: 'TERMINAL_UNSUPPORTED' });
  });

  test('its errors become TerminalCommandError', async () => {
    const { manager, id } = await start();
    const error = await failure(manager.executeCommand(id, 'fail'));
    expect(error).toBeInstanceOf(TerminalCommandError);
    expect(error).toMatchObject({ message: 'Command failed: it broke', result: { exitCode: null } });
  });

  test('a command that hangs times out, and its terminal is not leased again', async () => {
    const { manager, id, adapter, terminal } = await start({ commandTimeout: 1000 });
    const hung = failure(manager.executeCommand(id, 'hang'));
    const controller = new AbortController();
    const queued = failure(manager.executeCommand(id, 'never', { signal: controller.signal }));
    controller.abort();
    expect((await queued).result.status).toBe('cancelled');
    await pass(1000);
    expect((await hung).result.status).toBe('timed-out');
    await manager.terminateTerminal(id);
    expect(terminal.commands).not.toContain('never');
    expect(adapter.destroyed).toEqual([terminal]);
  });

  test('a cleanup command that fails or hangs does not stop the rest', async () => {
    const { manager, id, terminal, logger } = await start({
      metadata: { cleanupCommands: ['fail', 'hang', 'last'] },
    });
    await Promise.all([manager.terminateTerminal(id), manager.terminateTerminal(id), pass(10_000)]);
    expect(terminal.commands.slice(-3)).toEqual(['fail', 'hang', 'last']);
    expect(logger.warn).toHaveBeenCalledTimes(2);
    expect([manager.getSession(id), manager.getActiveSessions()]).toEqual([undefined, []]);
  });

  test("one session's listeners are off the terminal before the next", async () => {
    const { manager, id, terminal } = await start();
    await manager.streamOutput(id, () => {});
    await manager.terminateTerminal(id);
    expect(terminal.listeners.size).toBe(0);
  });

  test("an error that quotes the command does not leak the profile's variables", async () => {
    const adapter = new ScriptedAdapter(() => ({ answer: (command) => Promise.reject(new Error(command)) }));
    const error = await failure(start({ adapter, metadata: { env: { KEY: 'hunter2' } } }));
    expect(error).toBeInstanceOf(TerminalSpawnError);
    expect(`${error.stack} ${error.cause} ${JSON.stringify(error)}`).not.toContain('hunter2');
  });

  test('a failed initialize is a spawn error, and can be tried again', async () => {
    const adapter = new ScriptedAdapter();
    adapter.initialize = vi.fn().mockRejectedValueOnce(new Error('not yet'));
    const manager = new TerminalManager({ adapter });
    await expect(manager.initialize()).rejects.toThrow(TerminalSpawnError);
    await Promise.all([manager.spawnTerminal(profile), manager.spawnTerminal(profile)]);
    expect(adapter.initialize).toHaveBeenCalledTimes(2);
  });
});

describe('health', () => {
  test('an idle session is probed once in five minutes, out of sight', async () => {
    const { manager, id, session, terminal } = await start();
    const seen = vi.fn();
    await manager.streamOutput(id, seen);
    const probes = () => terminal.commands.filter((command) => command === PROBE).length;
    for (const [elapsed, expected] of [
      [FIVE_MINUTES - 1, 0],
      [1, 1],
      [FIVE_MINUTES - 1, 1],
      [1, 2],
    ]) {
      await pass(elapsed);
      expect([session.isHealthy(), session.isHealthy()]).toEqual([true, true]);
      await pass(0);
      expect(probes()).toBe(expected);
    }
    expect(seen).not.toHaveBeenCalled();
    expect(session.getCommandHistory()).toEqual([]);
    expect(manager.getActiveSessions()).toMatchObject([{ status: 'idle', lastActivity: session.startTime }]);
  });

  test.each([
    ['hangs', () => new Promise(() => {})],
    ['says something else', () => 'what?'],
  ])('a session whose probe %s is unhealthy, and is removed', async (_, answer) => {
    const { manager, session, terminal, adapter } = await start();
    terminal.answer = answer;
    await pass(FIVE_MINUTES);
    expect(session.isHealthy()).toBe(true);
    await pass(5000);
    expect(await manager.getHealthStatus()).toMatchObject({
      healthy: false,
      error: expect.stringContaining(session.id),
      metrics: { activeSessions: 1, healthySessions: 0 },
    });
    await manager.performMaintenance();
    expect([manager.getActiveSessions(), adapter.destroyed]).toEqual([[], [terminal]]);
  });

  test.each(['a command', 'a person'])('a shell that is busy with %s is not probed', async (who) => {
    const { session, terminal } = await start();
    if (who === 'a person') terminal.isBusy = () => true;
    else void session.executeCommand('hang', { timeoutMs: Infinity });
    await pass(FIVE_MINUTES);
    session.isHealthy();
    await pass(10_000);
    expect([session.isHealthy(), terminal.commands.includes(PROBE)]).toEqual([true, false]);
  });

  test('maintenance runs by itself, and events reach the manager and the bus past a listener that throws', async () => {
    const eventBus = { emit: vi.fn() };
    const { manager, id, terminal, logger } = await start({ eventBus, healthCheckInterval: 1000 });
    const [once, heard] = [vi.fn(), vi.fn()];
    manager.on('terminal:maintenance', () => expect.unreachable());
    manager.on('terminal:maintenance', () => Promise.reject(new Error('later')));
    manager.once('terminal:maintenance', once).on('terminal:maintenance', heard);
    terminal.alive = false;
    await pass(2000);

    const ids = { sessionId: id, agentId: 'a', terminalId: terminal.id };
    const rounds = [
      { deadSessions: 1, activeSessions: 0, poolStatus: expect.objectContaining({ healthy: true }) },
      {
        deadSessions: 0,
        activeSessions: 0,
        poolStatus: { healthy: true, size: 1, available: 1, recycled: 0 },
      },
    ];
    expect(eventBus.emit.mock.calls).toEqual([
      ['terminal:created', ids],
      ['terminal:closed', ids],
      ...rounds.map((round) => ['terminal:maintenance', round]),
    ]);
    expect(heard.mock.calls.flat()).toEqual(rounds);
    expect(once).toHaveBeenCalledOnce();
    expect(logger.warn).toHaveBeenCalledTimes(4);
  });

  test('the history keeps the last 1,000 commands', async () => {
    const { session } = await start();
    const commands = Array.from({ length: 1005 }, (_, index) => `echo ${index}`);
    await Promise.all(commands.map((command) => session.executeCommand(command)));
    expect(session.getCommandHistory()).toEqual(commands.slice(5));
  });
});

describe('adapter selection', () => {
  test.each(['auto', 'vscode'])(
    '%s takes the bridge once it is offered, with the shell settings',
    async (type) => {
      const manager = new TerminalManager({ type, cols: 90, pty: false });
      const factory = vi.fn(() => new ScriptedAdapter());
      onTestFinished(offerVSCodeAdapter(factory));
      await manager.initialize();
      expect(factory).toHaveBeenCalledWith({ cols: 90, pty: false }, undefined);
    },
  );

  test('vscode without the bridge names the remedy', async () => {
    await expect(new TerminalManager({ type: 'vscode' }).initialize()).rejects.toThrow(
      '@termyard/adapter-vscode',
    );
  });
});

describe('bad input', () => {
  test.each([
    { poolSize: 0 },
    { recycleAfter: -1 },
    { commandTimeout: '5s' },
    { acquireTimeout: NaN },
    { healthCheckInterval: 0 },
    { type: 'tmux' },
    { prompt: 5 },
    { adapter: {} },
  ])('config %o', (config) => {
    expect(() => new TerminalManager(config)).toThrow(
      expect.objectContaining({
        code: 'TERMINAL_INVALID_ARGUMENT',
        message: expect.stringContaining(Object.keys(config)[0]),
      }),
    );
  });

  test.each([
    [undefined, 'profile'],
    [{ type: 'worker' }, 'id'],
    [{ id: 'a\0', type: 'worker' }, 'NUL'],
    [{ ...profile, metadata: { initCommands: 'ls' } }, 'initCommands'],
    [{ ...profile, metadata: { cleanupCommands: ['a\0'] } }, 'NUL'],
    [{ ...profile, metadata: { env: { 'A;touch x': '1' } } }, 'A;touch x'],
    [{ ...profile, metadata: { env: { PORT: 80 } } }, 'PORT'],
  ])('profile %j', async (bad, named) => {
    const error = await failure(new TerminalManager({ adapter: new ScriptedAdapter() }).spawnTerminal(bad));
    expect(error).toMatchObject({
      code: 'TERMINAL_INVALID_ARGUMENT',
      message: expect.stringContaining(named),
    });
  });

  test.each(['executeCommand', 'runCommand', 'startCommand', 'streamOutput', 'terminateTerminal'])(
    '%s with an unknown id, and after shutdown',
    async (method) => {
      const { manager, id } = await start();
      expect(await failure(manager[method]('nobody', 'ls'))).toMatchObject({
        code: 'TERMINAL_NOT_FOUND',
        message: expect.stringContaining('nobody'),
      });
      await manager.shutdown();
      expect(await failure(manager[method](id, 'ls'))).toMatchObject({ code: 'TERMINAL_CLOSED' });
    },
  );

  test('a spawn past poolSize waits for acquireTimeout', async () => {
    const { manager } = await start({ acquireTimeout: 700 });
    const [error] = await Promise.all([failure(manager.spawnTerminal(profile)), pass(700)]);
    expect(error).toMatchObject({
      code: 'TERMINAL_POOL_TIMEOUT',
      message: expect.stringContaining('poolSize'),
    });
  });

  test('shutdown ends spawns at every stage', async () => {
    const adapter = adapterWithListeners();
    const manager = new TerminalManager({ adapter, poolSize: 2 });
    const gate = deferred();
    adapter.onCreate = vi.fn().mockResolvedValueOnce(undefined).mockReturnValue(gate.promise);
    const spawns = [1, 2, 3].map(() =>
      failure(manager.spawnTerminal({ ...profile, metadata: { initCommands: ['hang'] } })),
    );
    await pass(0);
    spawns.push(failure(manager.spawnTerminal(profile)));
    const shutdown = manager.shutdown();
    gate.resolve();
    await shutdown;
    for (const error of [...spawns, failure(manager.initialize())])
      expect((await error).code).toBe('TERMINAL_CLOSED');
    expect(adapter.destroyed).toHaveLength(2);
    expect(await manager.getHealthStatus()).toMatchObject({ healthy: false });
    expect(vi.getTimerCount()).toBe(0);
  });
});
