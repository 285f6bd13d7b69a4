import { expect, onTestFinished, test } from 'vitest';
import { LONG, start } from './support/serve.js';

test('a call returns while the daemon is stopped, and the next one works once it goes on', async () => {
  const { daemon, call, refusal } = await start();
  await call('run', { command: 'v=kept', waitMs: LONG });
  const wake = () => void process.kill(daemon.pid, 'SIGCONT');
  process.kill(daemon.pid, 'SIGSTOP');
  onTestFinished(wake);
  expect(await refusal('wait', { waitMs: 100 })).toContain('has not answered');
  wake();
  expect((await call('run', { command: 'echo $v', waitMs: LONG })).output).toBe('kept\n');
});
