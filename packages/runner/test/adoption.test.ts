import { expect, test } from 'vitest';
import { openScripted, pass } from './scripted-host.js';

test('a command that is adopted after any byte gives the same result and the same view', async () => {
  const text = 'one\r\nlast';
  for (let cut = 0, length = 1; cut < length; cut++) {
    const { shell, far, run, adopt, heard } = openScripted();
    await run('make');
    const stream = `${far.typed.trimEnd()}\r\n${far.beginMark()}${text}${far.endMark(4)}`;
    length = stream.length;
    far.print(stream.slice(0, cut));
    const next = adopt(shell.save());
    far.print(stream.slice(cut) + far.prompt(4));
    expect(await next.execution.result).toMatchObject({ exitCode: 4, output: 'one\nlast' });
    expect(heard.seen + next.heard.seen).toBe('$ make\r\none\r\nlast$ ');
    expect(far.triggers).toBe(1);
  }
});

test('a command whose start is in doubt fails, and is never typed again', async () => {
  const { shell, far, run, adopt } = openScripted();
  let saved;
  await run('deploy', { onTrigger: () => (saved = shell.save()) });
  far.typed = '';
  far.knows.readers = 'reading';
  const { execution } = adopt(saved);
  await pass(5000);
  await expect(execution.result).rejects.toThrow('did not run');
  expect(far.typed).toBe('');
});

test('a time limit and a duration count the gap', async () => {
  const { shell, far, run, adopt } = openScripted();
  await run('make', { timeoutMs: 1000 });
  far.print(far.beginMark());
  await pass(300);
  const { execution } = adopt(shell.save(), { gapMs: 500 });
  await pass(199);
  expect(far.signals).toEqual([]);
  await pass(2);
  expect(far.signals).toContain('SIGINT');
  far.print(far.endMark(130));
  await pass(10);
  const { status, durationMs } = await execution.result;
  expect([status, Math.round(durationMs / 100)]).toEqual(['timed-out', 10]);
});

test.each([0, 10])(
  'a command that was being stopped is cancelled, if it ends %i ms after its adoption',
  async (ms) => {
    const { shell, far, run, adopt } = openScripted();
    let saved;
    const first = await run('make', { onStop: () => (saved = shell.save()) });
    far.print(far.beginMark());
    void first.interrupt();
    await pass();
    const { execution } = adopt(saved);
    if (ms > 0) await pass(ms);
    far.print(far.endMark(130));
    await pass(100);
    expect(await execution.result).toMatchObject({ status: 'cancelled', exitCode: 130 });
  },
);

test('an idle shell keeps its status, and its line is cleared before the next command', async () => {
  const { shell, far, type, adopt } = openScripted();
  type('(exit 9)\r');
  far.print(far.prompt(9));
  const next = adopt(shell.save());
  expect(next.execution).toBeUndefined();
  next.shell.run('echo $?', { stdin: 'closed' });
  await pass();
  expect(far.typed).toMatch(/\x03$/);
  far.print(far.prompt(130));
  await pass();
  expect(far.mailbox.posted).toContain('__ty_is 9');
});

test('nothing that was typed or hidden is saved', async () => {
  const { shell, far, run, type } = openScripted();
  const execution = await run('export KEY=hunter2', { hidden: true });
  execution.write(Buffer.from('hunter2'));
  type('hunter2');
  expect(JSON.stringify(shell.save())).not.toContain('hunter2');
  far.print(far.beginMark());
  expect(JSON.stringify(shell.save())).not.toContain('hunter2');
});
