import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { connect } from '@termyard/sessiond-client/node';
import { isRunning, needs, seesProc, UNTIL_GO } from '@termyard/testing';
import { startCable } from '@termyard/testing/cable';
import { daemonHome, startDaemon } from '@termyard/testing/daemon';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LONG, serve, SERVER, start } from './support/serve.js';

describe('commands', () => {
  test('the tools are listed without a daemon, and the first call starts one', async () => {
    const place = daemonHome();
    const { client, call } = await serve(place);
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual(
      ['run', 'wait', 'send', 'read', 'screen', 'interrupt', 'close', 'list', 'history', 'enter'].map(
        (name) => `terminal_${name}`,
      ),
    );
    expect(tools.flatMap(({ inputSchema }) => inputSchema.required ?? [])).toEqual(['command']);
    expect(existsSync(place.socket)).toBe(false);
    onTestFinished(async () => (await connect({ env: place.env, autoStart: false })).shutdown());
    expect(await call('run', { command: 'echo hi', waitMs: LONG })).toMatchObject({ output: 'hi\n' });
  });

  test('state is kept, cwd is text, and failure is a result', async () => {
    const { call, refusal, cwd, daemon } = await start();
    const folder = "it's $(touch x)";
    mkdirSync(path.join(cwd, folder));
    expect(await call('run', { command: 'v=1; pwd' })).toMatchObject({
      status: 'exited',
      exitCode: 0,
      output: `${cwd}\n`,
      matched: false,
      omittedBytes: 0,
    });
    const failed = await call('run', { command: 'echo $v >&2; (exit 3)', cwd: folder });
    expect(failed).toMatchObject({ exitCode: 3, output: '1\n', cwd: path.join(cwd, folder) });
    expect(await call('run', { command: 'echo $v', cwd: '~', terminal: failed.terminal })).toMatchObject({
      output: '1\n',
      cwd: daemon.home,
    });
    expect(await refusal('run', { command: 'touch ran', cwd: 'missing' })).toMatch(/not run.*missing/);
    expect(await call('run', { command: 'test -e ran || exit 4' })).toMatchObject({
      exitCode: 4,
      shellRestarted: true,
    });
  });

  test('a REPL is driven to its end, with only new output in each result', async (context) => {
    needs(context, 'python3');
    const { call } = await start();
    const waitMs = LONG;
    expect(await call('run', { command: 'PYTHON_BASIC_REPL=1 python3 -q', waitMs })).toMatchObject({
      status: 'waiting-for-input',
      output: '>>> ',
    });
    expect(await call('send', { text: '6 * 7', keys: ['Enter'], waitMs })).toMatchObject({
      status: 'waiting-for-input',
      output: '6 * 7\n42\n>>> ',
    });
    expect(await call('send', { keys: ['C-d'], waitMs })).toMatchObject({ status: 'exited', exitCode: 0 });
    expect(await call('wait')).toMatchObject({ status: 'exited', output: '' });
  });

  test('a server runs in a named terminal: wait for it, see it busy, interrupt it, close it', async () => {
    const { call, refusal } = await start();
    const terminal = 'dev';
    const command = `echo "pid $$"; ${UNTIL_GO}; echo listening; sleep 600`;
    const started = await call('run', { terminal, command, waitMs: 0 });
    expect(started.status).toBe('running');
    expect(await refusal('run', { terminal, command: 'ls' })).toMatch(
      /still running `echo "pid.*terminal_wait.*terminal_interrupt/,
    );
    await call('run', { command: 'touch ~/go' });
    const ready = await call('wait', { terminal, pattern: '^listening\n', waitMs: 1e9 });
    expect(ready).toMatchObject({ status: 'running', matched: true });
    const [, pid] = /^pid (\d+)\nlistening\n$/.exec(started.output + ready.output);
    expect((await call('list')).terminals).toContainEqual(
      expect.objectContaining({ name: 'dev', status: 'running', command, default: false }),
    );

    expect(await call('interrupt', { terminal })).toMatchObject({ status: 'cancelled' });
    expect(await call('run', { terminal, command: 'echo $$' })).toMatchObject({ output: `${pid}\n` });
    await call('close', { terminal });
    expect(isRunning(pid)).toBe(false);
    expect(await refusal('wait', { terminal })).toContain('terminal_list');
  });

  test('the list begins with a terminal that needs a person', async () => {
    const { call } = await start();
    await call('run', { terminal: 'calm', command: 'true' });
    await call('run', { terminal: 'login', command: "read -s -p 'Password: '", waitMs: LONG });
    await expect
      .poll(async () => (await call('list')).terminals[0])
      .toMatchObject({ name: 'login', attention: { reason: 'secret', text: 'Password:' } });
  });

  test('a pattern can be awaited from a server that always reads its keyboard', async () => {
    const { call } = await start();
    const command = `node -e "process.stdin.setRawMode(${!seesProc}).resume(); console.log('watching'); fs.watch('.', () => setTimeout(console.log, 500, 'rebuilt'))"`;
    expect(await call('run', { terminal: 'dev', command, waitMs: LONG })).toMatchObject({
      status: 'waiting-for-input',
      asks: 'keys',
    });
    await call('run', { command: 'touch go' });
    expect(await call('wait', { terminal: 'dev', pattern: 'rebuilt', waitMs: LONG })).toMatchObject({
      matched: true,
    });
  });

  test('a command that is held up by a shell that does not start makes the terminal busy', async () => {
    const { raw, call, daemon, cwd } = await start();
    writeFileSync(path.join(daemon.home, '.bashrc'), 'until [ -e ~/go ]; do sleep 0.05; done');
    const results = await Promise.all([1, 2].map(() => raw('run', { command: 'touch ran', waitMs: 0 })));
    expect(results.map(({ isError }) => isError ?? false)).toEqual([false, true]);
    expect(await call('interrupt')).toMatchObject({ status: 'cancelled' });
    writeFileSync(path.join(daemon.home, 'go'), '');
    expect(await call('run', { command: 'true' })).toMatchObject({ exitCode: 0 });
    expect(existsSync(path.join(cwd, 'ran'))).toBe(false);
  });

  test('long output keeps its head and tail, and terminal_read pages through what was cut', async () => {
    const { call } = await start();
    const whole = Array.from({ length: 20_000 }, (_, index) => `é${index + 1}\n`).join('');
    const result = await call('run', { command: "seq 20000 | sed 's/^/é/'", waitMs: LONG });
    expect(result.output.length).toBeLessThan(30_100);
    expect(result.output).toMatch(/^é1\n.*omitted.*é20000\n$/s);
    expect(result.note).toContain(`terminal_read with offset ${result.omittedOffset}`);

    let text = result.output.split('\n[…')[0];
    for (let page = { nextOffset: result.omittedOffset }; !page.done; text += page.output) {
      page = await call('read', { offset: page.nextOffset });
      expect(page.output.length).toBeLessThanOrEqual(30_000);
    }
    expect(text).toBe(whole);
  });

  test('a full-screen program is seen and driven, also when it was typed at the prompt', async (context) => {
    needs(context, 'vim');
    const { call, refusal } = await start();
    await call('run', { command: 'echo words > file' });
    const opened = await call('send', { text: 'vim -u NONE file', keys: ['Enter'], waitMs: 0 });
    expect(opened).toHaveProperty('screen');
    await expect.poll(async () => (await call('screen')).screen).toMatch(/^words\n~/);
    expect(await refusal('run', { command: 'ls' })).toMatch(/vim.*terminal_send/s);
    await call('send', { text: ':q', keys: ['Enter'] });
    await expect.poll(async () => (await call('list')).terminals[0].status).toBe('idle');
  });

  test('a typed exit ends the shell, and the next command gets a new one', async () => {
    const { call } = await start();
    await call('run', { command: 'v=old' });
    await call('send', { text: 'exit\n' });
    await expect.poll(async () => (await call('wait')).status).toBe('closed');
    expect(await call('run', { command: 'echo "[$v]"' })).toMatchObject({ output: '[]\n' });
  });

  test('an answer to a command that has ended is not typed into the shell', async () => {
    const { call, person, cwd } = await start();
    const { terminal } = await call('run', { command: 'read -r answer', waitMs: LONG });
    await person.interrupt(terminal);
    expect(await call('send', { text: 'touch typed\n' })).toMatchObject({
      status: 'cancelled',
      note: expect.stringContaining('Nothing was typed'),
    });
    await call('run', { command: 'true' });
    expect(existsSync(path.join(cwd, 'typed'))).toBe(false);
  });

  test('progress is reported; cancelling a run interrupts it, and cancelling a wait does not', async () => {
    const { raw, call, daemon } = await start();
    const cancelOnProgress = (name, input) => {
      const controller = new AbortController();
      return expect(
        raw(
          name,
          { ...input, waitMs: LONG },
          { signal: controller.signal, onprogress: () => controller.abort() },
        ),
      ).rejects.toThrow();
    };
    await cancelOnProgress('run', { command: 'sleep 600' });
    expect(await call('wait', { waitMs: LONG })).toMatchObject({ status: 'cancelled' });

    await call('run', { command: `${UNTIL_GO}; echo kept; sleep 600`, waitMs: 0 });
    writeFileSync(path.join(daemon.home, 'go'), '');
    await cancelOnProgress('wait', {});
    expect(await call('wait', { pattern: 'kept\n' })).toMatchObject({ status: 'running', output: 'kept\n' });
  });

  test('bad input is a tool error that names the cause, and the server goes on', async () => {
    const { call, refusal, daemon } = await start();
    expect(await refusal('run', {})).toContain('command');
    expect(await refusal('run', { command: 'ls', terminl: 'dev' })).toContain('terminl');
    expect(await refusal('run', { command: 'a\0' })).toContain('NUL');
    expect(await refusal('run', { command: 'ls', terminal: 'x'.repeat(300) })).toContain('256');
    expect(await refusal('screen', { terminal: 'nope' })).toContain('nope');
    const command = `echo begun; ${UNTIL_GO}; echo ${'a'.repeat(50)}!; sleep 600`;
    await call('run', { command, pattern: 'begun\n', waitMs: LONG });
    writeFileSync(path.join(daemon.home, 'go'), '');
    expect(await refusal('send', {})).toContain('text');
    expect(await refusal('send', { keys: ['Bogus'] })).toContain('Bogus');
    expect(await refusal('wait', { pattern: '(' })).toContain('regular expression');
    expect(await refusal('wait', { pattern: '^(a+)+$', waitMs: LONG })).toContain('too long');
    expect((await call('wait', { pattern: '!' })).output).toContain('aaa!');
  });
});

describe('sharing', () => {
  test('a person takes over to type a password, and terminal_wait wakes on the hand-back', async () => {
    const { call, refusal, person } = await start();
    const asked = await call('run', {
      command: 'read -rsp "Password: " p; echo "${#p} characters"',
      waitMs: LONG,
    });
    const { terminal } = asked;
    await expect(person.send(terminal, 'x')).rejects.toMatchObject({ code: 'TERMINAL_LEASE_HELD' });
    await person.take(terminal);
    for (const [name, input] of [
      ['run', { command: 'ls' }],
      ['send', { text: 'x' }],
      ['interrupt'],
      ['close'],
    ]) {
      expect(await refusal(name, input)).toMatch(/Ada.*taken over.*terminal_wait/);
    }
    expect(await call('wait', { waitMs: 10 })).toMatchObject({ heldBy: 'Ada', status: 'waiting-for-input' });

    const waiting = call('wait', { waitMs: LONG });
    await person.send(terminal, 'hunter2', ['Enter']);
    await expect.poll(async () => (await call('screen')).screen).toContain('7 characters');
    await person.release(terminal);
    const results = [await waiting, await call('screen'), await call('read'), await call('list')];
    expect(results[0]).toMatchObject({ handedBack: true, exitCode: 0, output: '7 characters\n' });
    expect(JSON.stringify(results)).not.toMatch(/hunter2|heldBy/);
    expect(await call('run', { command: 'echo mine' })).toMatchObject({ output: 'mine\n' });
  });

  test('two projects each have a dev, and two servers each have a default terminal', async () => {
    const first = await start();
    const [sibling, other] = await Promise.all([
      serve(first.daemon),
      serve(first.daemon, 'elsewhere/project'),
    ]);
    for (const terminal of [undefined, 'dev']) await first.call('run', { terminal, command: 'v=first' });
    expect(await sibling.call('run', { command: 'echo "[$v]"' })).toMatchObject({ output: '[]\n' });
    expect(await other.call('run', { terminal: 'dev', command: 'echo "[$v]"' })).toMatchObject({
      output: '[]\n',
    });
    expect((await other.call('list')).terminals).toHaveLength(1);
    expect(await sibling.refusal('run', { terminal: 'dev', command: 'ls' })).toContain('Another agent');
  });

  test.each(['closes', 'is killed'])(
    'after a server %s, the next picks up its named terminal, and its default one goes once idle',
    async (how) => {
      const { daemon, person, client, raw, call, pid } = await start();
      const { terminal } = await call('run', {
        command: 'until [ -e done ]; do sleep 0.05; done',
        waitMs: 0,
      });
      await call('run', { terminal: 'dev', command: 'v=kept' });
      raw('run', { terminal: 'dev', command: 'echo serving; sleep 600', waitMs: LONG }).catch(
        () => undefined,
      );
      await expect.poll(async () => (await call('read', { terminal: 'dev' })).output).toBe('serving\n');
      if (how === 'is killed') process.kill(pid, 'SIGKILL');
      await client.close();

      const next = await serve(daemon);
      expect(await next.call('wait', { terminal: 'dev', pattern: 'serving' })).toMatchObject({
        status: 'running',
        output: 'serving\n',
      });
      await next.call('interrupt', { terminal: 'dev' });
      expect((await person.get(terminal)).state).toBe('running');
      expect(await next.call('run', { terminal: 'dev', command: 'echo $v; touch done' })).toMatchObject({
        output: 'kept\n',
      });
      await expect
        .poll(async () => (await person.list()).map(({ terminalId }) => terminalId))
        .toEqual(['dev']);
    },
  );

  test('a call carries on over a cut connection, and the server keeps its lease', async () => {
    const daemon = await startDaemon();
    const cable = await startCable(daemon);
    const { call, cwd } = await serve({ ...daemon, env: cable.env });
    const command = `echo one; touch began; ${UNTIL_GO}; echo two`;
    const running = call('run', { command, waitMs: LONG });
    await expect.poll(() => existsSync(path.join(cwd, 'began'))).toBe(true);
    cable.cut();
    writeFileSync(path.join(daemon.home, 'go'), '');
    expect(await running).toMatchObject({ exitCode: 0, output: 'one\ntwo\n' });
    expect((await call('list')).terminals).toEqual([
      expect.not.objectContaining({ heldBy: expect.anything() }),
    ]);
  });

  test('a call in flight and a question outlast a killed and a restarted daemon', async () => {
    const { daemon, call, cwd } = await start();
    const command = `echo one; touch began; ${UNTIL_GO}; read -p 'Name? ' n; (exit 3)`;
    const running = call('run', { command, waitMs: LONG });
    await expect.poll(() => existsSync(path.join(cwd, 'began'))).toBe(true);
    await daemon.crash();
    writeFileSync(path.join(daemon.home, 'go'), '');
    expect(await running).toMatchObject({ status: 'waiting-for-input', output: 'one\nName? ' });
    await (await connect({ env: daemon.env, autoStart: false })).restart();
    expect(await call('send', { text: 'Ada', keys: ['Enter'], waitMs: LONG })).toMatchObject({ exitCode: 3 });
    expect(await call('run', { command: 'echo $n', waitMs: LONG })).toMatchObject({ output: 'Ada\n' });
  });

  test('the server exits by itself when stdin ends, and goes on when the daemon restarts', async () => {
    const { daemon, call, raw } = await start();
    await call('run', { command: 'true' });
    await daemon.stop();
    await startDaemon({ in: daemon });
    expect((await raw('run', { command: 'echo back' })).structuredContent).toMatchObject({
      output: 'back\n',
    });

    const server = spawn(process.execPath, SERVER, { env: daemon.env, cwd: daemon.home });
    onTestFinished(() => void server.kill());
    const send = (id, method, params) =>
      server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`);
    send(1, 'initialize', {
      protocolVersion: '2025-06-18',
      capabilities: {},
      clientInfo: { name: 'test', version: '1' },
    });
    await once(server.stdout, 'data');
    send(2, 'tools/call', {
      name: 'terminal_run',
      arguments: { command: 'sleep 600', waitMs: LONG },
      _meta: { progressToken: 1 },
    });
    await once(server.stdout, 'data');
    server.stdin.end();
    expect(await once(server, 'exit')).toEqual([0, null]);
  });
});
