import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { residentBytes } from '@termyard/testing/proc';
import { startDaemon } from '../daemon.js';
import { repeat, time } from '../measure.js';
import { startTmux } from '../peers/tmux.js';

/** Long enough for every screen to be saved and parked. */
const REST_MS = 15_000;
const CREATE = 'create them all, each to its first result';

export default async function sessions({ sandbox, report, quick, peers }) {
  const counts = quick ? [3, 30] : [100, 1000];
  const rows = {};
  const noteRow = (what, name, unit, samples) => {
    (rows[what] ??= { unit, samples: {} }).samples[name] = samples;
  };
  for (const count of counts) {
    const { daemon, client } = await startDaemon(sandbox);
    const note = (what, unit, samples) => noteRow(what, `${what}, with ${count}`, unit, samples);
    const id = (index) => `of-${count}::s${index}`;
    const run = (index) => client.run(id(index), 'echo hi');
    const expectHi = ({ output }) => assert.equal(output, 'hi\n');
    const create = (index) => client.create(id(index)).then(() => run(index));
    const list = () =>
      time(
        () => client.list(),
        ({ length }) => assert.equal(length, count),
      );

    note(CREATE, 's', [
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
  const [few, many] = counts;
  if (peers.tmux) {
    const { created, listed } = await inTmux(sandbox, many);
    noteRow(CREATE, `tmux: ${CREATE}, with ${many}`, 's', created);
    noteRow('list', `tmux ls, with ${many}`, 'ms', listed);
  }
  const medians = {};
  for (const { unit, samples } of Object.values(rows))
    Object.assign(medians, report.add(unit, samples, Object.keys(samples)[0]));

  const [create, list] = [CREATE, 'list'].map((what) => medians[`${what}, with ${many}`]);
  report.target(`Creating ${many} sessions ÷ ${few}`, create / medians[`${CREATE}, with ${few}`], {
    atMost: 12,
  });
  report.target(`Creating ${many} sessions ÷ tmux`, create / medians[`tmux: ${CREATE}, with ${many}`], {
    atMost: 1,
  });
  report.target(`Listing ${many} sessions ÷ tmux ls`, list / medians[`tmux ls, with ${many}`], { atMost: 1 });
  return `${counts.join(' and ')} sessions`;
}

/** Each call starts tmux's client, as that is how a program uses it. Termyard's stays connected. */
async function inTmux(sandbox, count) {
  const tmux = await startTmux(sandbox);
  const create = async (index) => {
    await tmux.create(`s${index}x`);
    return tmux.runInShell(`s${index}x`, 'echo h""i');
  };
  const createdMs = await time(
    () => repeat(count, create),
    (screens) => screens.forEach((screen) => assert.match(screen, /hi$/m)),
  );
  const list = () =>
    time(
      () => tmux.run('ls'),
      (text) => assert.equal(text.trimEnd().split('\n').length, count),
    );
  return { created: [createdMs / 1000], listed: await repeat(20, list) };
}
