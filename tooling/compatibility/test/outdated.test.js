import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { startCable } from '@termyard/testing/cable';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ours, releases } from '../src/builds.js';
import * as by from '../src/refusals.js';
import { mix } from '../src/user.js';

/**
 * Whatever needs more of the daemon than a release had: a title, the capability, and the attempt, which is `by.library(…)`,
 * `by.command('history', 'dev')` or `by.mcp('terminal_history', {})`. The session `dev` exists, and has run a command.
 */
const NEWER = [
  [
    'a search of output',
    'command.search',
    by.mcp('terminal_read', { terminal: 'default::dev', pattern: 'a' }),
  ],
  ['a feature', 'successor', by.library((client) => client.require('successor'))],
  ['a restart', 'restart', by.library((client) => client.restart())],
  ['env', 'context', by.library((client) => client.run('dev', 'true', { env: { A: '1' } }))],
  ['the history', 'history.list', by.library((client) => client.history())],
  ['termyard history', 'history.list', by.command('history', 'dev')],
  ['forgetting', 'history.forget', by.command('history', 'dev', '--forget')],
  ['an entry', 'history.get', by.library((client) => client.historyEntry('any'))],
  ['recordings', 'recording.list', by.library((client) => client.listRecordings('dev'))],
  ['saved sessions', 'saved.list', by.library((client) => client.listSaved())],
  ['termyard events', 'attention', by.command('events')],
  ['termyard notify', 'attention.notify', by.command('notify', '--session', 'dev', 'done')],
  ['marking as seen', 'attention.seen', by.library((client) => client.markSeen('dev'))],
  ['jobs', 'jobs', by.library((client) => client.listJobs('dev'))],
  ['finishing', 'finish', by.library((client) => client.finish('dev'))],
  ['termyard enter', 'enter', by.command('enter', 'dev', 'sh')],
  ['a far session', 'enter', by.library((client) => client.create('far', { in: 'sh' }))],
  ['rename', 'label', by.command('rename', 'dev', 'API')],
  ['terminal_history', 'history.list', by.mcp('terminal_history', {})],
];

describe.each(releases)('the daemon of $name', (release) => {
  test.for(NEWER)(
    'is said to be too old for %s, and goes on as it was',
    async ([, capability, attempt], context) => {
      const mixed = await mix({ client: ours, daemon: release });
      const client = await mixed.connect();
      if (client.supports(capability)) context.skip(`it has ${capability}`);
      await client.create('dev');
      await client.run('dev', 'word=kept');

      const told = await attempt(mixed);
      expect(told).toContain('needs a newer daemon');
      expect(told).toContain(capability);
      expect(await client.run('dev', 'echo $word')).toMatchObject({ output: 'kept\n' });
    },
  );

  test('leaves a program under exec to run as it is', async () => {
    const { termyard } = await mix({ client: ours, daemon: release });
    await termyard('daemon', 'start');
    expect(await termyard('exec', '--', 'sh', '-c', 'echo out')).toMatchObject({ stdout: 'out', stderr: '' });
  });

  test('serves the new commands that need nothing new of it', async () => {
    const { termyard } = await mix({ client: ours, daemon: release });
    const started = await termyard('run', 'a', '--detach', '--json', 'seq 3; sleep 600');
    await termyard('wait', 'a', '--for', '^3$');
    expect(await termyard('log', 'a', '--tail', '2')).toMatchObject({ stdout: '2\n3' });
    expect(await termyard('output', JSON.parse(started.stdout).commandId)).toMatchObject({
      stdout: '1\n2\n3',
    });
    expect(JSON.parse((await termyard('interrupt', 'a', '--json')).stdout)).toMatchObject({
      status: 'cancelled',
    });
    expect(await termyard('completion', 'zsh', '--', 'attach', '')).toMatchObject({ stdout: 'a' });
    await termyard('stop', '--all');
    expect(JSON.parse((await termyard('list', '--json')).stdout)).toEqual([]);
  });

  test('is found again by a link whose connection was cut, with its lease and the output in between', async () => {
    const { connect, user } = await mix({ client: ours, daemon: release });
    const cable = await startCable({ home: user.home, socket: path.join(user.state, 'sessiond.sock') });
    const { DaemonLink } = await ours.loadClient();
    const link = new DaemonLink((options) =>
      connect({ ...options, socket: cable.env.WORKSET_SESSIOND_SOCKET }),
    );
    onTestFinished(() => link.close());
    const client = await link.connect();
    await client.create('dev', { lease: true });
    const running = await client.start('dev', 'echo one; until [ -e ~/go ]; do sleep 0.05; done; echo two');
    await running.wait({ pattern: /one/ });

    cable.cut({ stayDown: true });
    writeFileSync(path.join(user.home, 'go'), '');
    await (await connect()).result(running.id);
    cable.mend();
    expect(await running.result).toMatchObject({ exitCode: 0, output: 'one\ntwo\n' });
    expect(await client.get('dev')).toMatchObject({ holder: { id: client.id } });
  });
});
