import { describe, expect, onTestFinished, test } from 'vitest';
import { pairs } from '../src/builds.js';
import { mix } from '../src/user.js';

const text = (bytes) => Buffer.from(bytes).toString();

describe.each(pairs)('$title', (pair) => {
  async function withSession() {
    const mixed = await mix(pair);
    const client = await mixed.connect({ name: 'robot' });
    const created = await client.create('shop::a', { cwd: mixed.user.home, mode: 'agent' });
    return { ...mixed, client, created };
  }

  test('sessions are made, listed, heard of and stopped', async () => {
    const { client, created, pid, user } = await withSession();
    expect(created).toMatchObject({
      created: true,
      restored: false,
      session: { id: 'shop::a', workspaceId: 'shop', terminalId: 'a', root: user.home, mode: 'agent' },
    });
    expect(await client.create('shop::a')).toMatchObject({ session: { pid: created.session.pid } });
    expect(await client.info()).toMatchObject({ pid, sessions: 1, protocolVersion: 1 });
    expect(await client.config()).toMatchObject({ transcript: true, record: false, agent: 'codex' });

    const heard = [];
    client.on('session', ({ id, cols }) => heard.push(`${id} ${cols}`));
    client.on('removed', (id) => heard.push(`${id} removed`));
    expect(await client.subscribe()).toMatchObject([{ id: 'shop::a' }]);
    await client.resize('shop::a', { cols: 91, rows: 17 });
    await expect.poll(() => heard).toContain('shop::a 91');
    await client.stop('shop::a');
    await expect.poll(() => heard).toContain('shop::a removed');
    expect(await client.list()).toEqual([]);
    await expect(client.get('nobody')).rejects.toMatchObject({ code: 'TERMINAL_NOT_FOUND' });
  });

  test('commands share a shell, and give exact results', async () => {
    const { client } = await withSession();
    await client.run('shop::a', 'cd /usr; word=héllo');
    expect(
      await client.run('shop::a', 'echo $word; echo no >&2; (exit 3)', { separateStderr: true }),
    ).toMatchObject({
      status: 'exited',
      exitCode: 3,
      output: 'héllo\n',
      stderr: 'no\n',
      cwd: '/usr',
      omittedBytes: 0,
      shellRestarted: false,
    });
    expect(await client.run('shop::a', 'sleep 60', { timeoutMs: 100 })).toMatchObject({
      status: 'timed-out',
    });
    expect((await client.run('shop::a', 'seq 9999', { maxOutputBytes: 1000 })).omittedBytes).toBeGreaterThan(
      0,
    );
  });

  test('a command asks, is answered, and can be followed and read by another client', async () => {
    const { client, connect } = await withSession();
    const command = await client.start('shop::a', 'printf "Name? "; read name; echo "hi $name"');
    expect(await command.wait()).toMatchObject({ status: 'waiting-for-input', output: 'Name? ' });
    const other = await connect();
    const followed = await other.follow(command.id);
    command.write('Ada\n');
    const output = 'Name? Ada\nhi Ada\n';
    expect(await followed.result).toMatchObject({ exitCode: 0, output });
    expect(await other.lastCommand('shop::a')).toMatchObject({ id: command.id, status: 'exited' });
    expect(await other.readOutput(command.id, { offset: 10 })).toMatchObject({ text: 'hi Ada\n' });

    const endless = await client.start('shop::a', 'echo up; sleep 60');
    await endless.wait({ pattern: /up/ });
    expect(await client.interrupt('shop::a')).toMatchObject({ status: 'cancelled' });
  });

  test('a viewer gets the screen, types, and sees a flood through to the exit', async () => {
    const { client } = await withSession();
    await client.run('shop::a', 'echo $((6 * 7))nd');
    let shown = '';
    let exit;
    const attachment = await client.attach('shop::a', {
      onSnapshot: ({ bytes }) => (shown += text(bytes)),
      onData: (bytes, drawn) => ((shown += text(bytes)), drawn()),
      onExit: (status) => (exit = status),
    });
    await expect.poll(() => shown).toContain('42nd');
    attachment.write('seq 200000; exit 7\r');
    await expect.poll(() => exit).toEqual({ exitCode: 7, signal: null });
    expect(shown.includes('199999\r\n200000')).toBe(true);
    let transcript = '';
    for await (const bytes of client.transcript('shop::a')) transcript += text(bytes);
    expect(transcript.includes('42nd')).toBe(true);
  });

  test('a person takes a session from its holder, types, and hands it back', async () => {
    const { client, connect } = await withSession();
    const person = await connect({ kind: 'person', name: 'Ada' });
    await client.acquire('shop::a');
    await expect(person.send('shop::a', 'x')).rejects.toMatchObject({ code: 'TERMINAL_LEASE_HELD' });
    expect(await person.take('shop::a')).toMatchObject({
      holder: { name: 'Ada' },
      displaced: [{ name: 'robot' }],
    });
    await person.send('shop::a', 'echo $((6 * 7))nd', ['Enter']);
    expect(await client.waitForScreen('shop::a', /^42nd$/m)).toMatchObject({ matched: true });
    expect(await person.release('shop::a')).toMatchObject({ holder: { id: client.id } });
  });

  test('a manager runs its agents in the daemon', async () => {
    const { connect } = await mix(pair);
    const { SessiondAdapter } = await pair.client.loadClient();
    const { TerminalManager } = await pair.client.loadManager();
    const manager = new TerminalManager({ adapter: new SessiondAdapter(() => connect()), poolSize: 2 });
    onTestFinished(() => manager.shutdown());
    const profile = {
      id: 'coder',
      type: 'worker',
      metadata: { workingDirectory: '/usr', env: { WORD: 'hi' } },
    };
    const ids = [await manager.spawnTerminal(profile), await manager.spawnTerminal(profile)];
    for (const id of ids) expect(await manager.executeCommand(id, 'echo $WORD $PWD')).toBe('hi /usr');
    const names = (await (await connect()).list()).map(({ terminalId }) => terminalId);
    expect(names).toEqual(expect.arrayContaining(['coder', 'coder-2']));
    await manager.shutdown();
  });
});
