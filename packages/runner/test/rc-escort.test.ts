import { expect, test } from 'vitest';
import { RcEscort, SAMPLE_MS } from '../src/start/rc-escort.js';
import { newRcRecord } from '../src/start/rc-record.js';

test.for([
  ['is still listed as asleep', false, 1000],
  ['waits for a processor to end on', true, 5000],
])('an rc file is not given up while a program that was stopped %s', ([, runnable, lingersMs]) => {
  const signals = [];
  const workers = () => [
    { pid: 100, argv: ['dash'], cpu: 0, runnable: false },
    { pid: 101, argv: ['cat'], cpu: 0, runnable: runnable && signals.length > 0 },
  ];
  const program = {
    channel: { pid: 100, signal: (name) => signals.push(`${name} shell`) },
    processes: { name: () => 'dash', workers, signal: (pid, name) => signals.push(`${name} ${pid}`) },
  };
  const escort = new RcEscort(program, 'dash', newRcRecord());
  for (let ms = 0; ms <= 2000 + lingersMs; ms += SAMPLE_MS) escort.sample(ms, false, '');
  expect(signals[0]).toBe('SIGTERM 101');
  expect(escort.finish('')).toMatch(/`cat` did nothing for 2 s, and was stopped\.$/);
});
