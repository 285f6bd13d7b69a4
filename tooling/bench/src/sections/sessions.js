import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { residentBytes } from '@termyard/testing/proc';
import { startDaemon } from '../daemon.js';
import { repeat, time } from '../measure.js';

/** Long enough for every screen to be saved and parked. */
const REST_MS = 15_000;

export default async function sessions({ sandbox, report, quick }) {
  const counts = quick ? [3, 30] : [100, 1000];
  const rows = {};
  for (const count of counts) {
    const { daemon, client } = await startDaemon(sandbox);
    const note = (what, unit, samples) => {
      (rows[what] ??= { unit, samples: {} }).samples[`${what}, with ${count}`] = samples;
    };
    const id = (index) => `of-${count}::s${index}`;
    const run = (index) => client.run(id(index), 'echo hi');
    const expectHi = ({ output }) => assert.equal(output, 'hi\n');
    const create = (index) => client.create(id(index)).then(() => run(index));
    const list = () =>
      time(
        () => client.list(),
        ({ length }) => assert.equal(length, count),
      );

    note('create them all, each to its first result', 's', [
      (await time(
        () => repeat(count, create),
        (results) => results.forEach(expectHi),
      )) / 1000,
    ]);
    await delay(quick ? 0 : REST_MS);
    note('daemon memory', 'MB', [residentBytes(daemon.pid).now / 1e6]);
    note('list', 'ms', await repeat(20, list));
    note(
      '`echo hi` in each by turns',
      'ms',
      await repeat(counts[1], (turn) => time(() => run(turn % count), expectHi)),
    );
    note('stop the daemon', 's', [(await time(() => daemon.stop())) / 1000]);
  }
  for (const { unit, samples } of Object.values(rows)) report.add(unit, samples, Object.keys(samples)[0]);
  return `${counts.join(' and ')} sessions`;
}
