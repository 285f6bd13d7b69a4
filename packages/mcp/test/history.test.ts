import { startDaemon } from '@termyard/testing/daemon';
import { expect, test } from 'vitest';
import { LONG, serve, start } from './support/serve.js';

test("a later server lists the project's commands and reads them, after the daemon has stopped", async () => {
  const { daemon, call, person } = await start();
  await call('run', { command: 'echo fine', waitMs: LONG });
  const failed = await call('run', {
    terminal: 'dev',
    command: 'seq 3; echo ref$()used; false',
    waitMs: LONG,
  });
  await person.create('other');
  await person.run('other', 'echo elsewhere');
  await person.setLabel(failed.terminal, 'API');
  expect((await call('list')).terminals).toContainEqual(
    expect.objectContaining({ name: 'dev', label: 'API' }),
  );
  await daemon.stop();

  const later = await serve(await startDaemon({ in: daemon }));
  expect((await later.call('history')).commands).toMatchObject([
    { text: 'echo fine' },
    { id: failed.commandId },
  ]);
  for (const filter of [{ terminal: 'dev' }, { failed: true }, { limit: 1 }])
    expect((await later.call('history', filter)).commands).toMatchObject([{ id: failed.commandId }]);
  expect((await later.raw('history', { pattern: 'refused' })).content[0].text).toMatch(
    new RegExp(
      `^"seq 3.*: exit code 1, \\d min ago in dev, commandId ${failed.commandId}, printed "refused"$`,
    ),
  );
  const { commandId } = failed;
  expect(await later.call('read', { commandId })).toMatchObject({
    output: '1\n2\n3\nrefused\n',
    exitCode: 1,
  });
  expect((await later.call('read', { commandId, pattern: 'ref', context: 0 })).output).toBe('4:refused\n');
});
