import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { cpuMs, memoryFileBytes, residentBytes } from '@termyard/testing/proc';
import { startDaemon } from '../daemon.js';
import { startTmux } from '../peers/tmux.js';
import { logText, SCROLLBACK_FILL_LINES, SIZE } from '../text.js';

export default async function idle({ sandbox, report, quick, peers }) {
  const [count, restMs, watchMs] = quick ? [10, 1000, 1000] : [200, 30_000, 20_000];
  const text = logText(SCROLLBACK_FILL_LINES);
  const lastFile = /file-\w+/.exec(text.split('\n').at(-2))[0];
  sandbox.write('log', text);
  const { daemon, client } = await startDaemon(sandbox);
  const tmux = peers.tmux && (await startTmux(sandbox));
  const servers = Object.entries({ daemon, ...(tmux && { tmux }) });
  const read = (measure) => Object.fromEntries(servers.map(([name, { pid }]) => [name, measure(pid, name)]));
  const add = (what, unit, measure) => {
    const rows = Object.entries(read(measure)).map(([name, value]) => [`${name}: ${what}`, [value]]);
    return Object.values(report.add(unit, Object.fromEntries(rows), `tmux: ${what}`));
  };

  const { keeperPid } = daemon;
  const withKeeper = (measure) => (pid) =>
    measure(pid) + (pid === daemon.pid && keeperPid ? measure(keeperPid) : 0);
  const memory = withKeeper((pid) => residentBytes(pid).now + (pid === keeperPid ? memoryFileBytes(pid) : 0));
  const cpu = withKeeper(cpuMs);

  const empty = read(memory);
  for (let index = 0; index < count; index++) {
    const id = `s${index}x`;
    await client.create(id, { size: SIZE });
    assert.ok((await client.run(id, 'cat log')).output.includes(lastFile));
    await tmux?.create(id);
    await tmux?.runInShell(id, 'cat log');
  }
  await client.close();
  await delay(restMs);

  const before = read(cpu);
  await delay(watchMs);
  const shares = read((pid, name) => (100 * (cpu(pid) - before[name])) / watchMs);
  const [ours, theirs] = add('memory for each session', 'MB', (pid, name) => {
    return (memory(pid) - empty[name]) / count / 1e6;
  });
  add('memory in all', 'MB', (pid) => memory(pid) / 1e6);
  for (const [name, share] of Object.entries(shares))
    report.add('% of a core', { [`${name}: CPU`]: [share] });

  report.target("Daemon memory for each idle session ÷ tmux's", ours / theirs, { atMost: 0.5 });
  report.target(`Idle daemon with ${count} sessions, % of a core`, shares.daemon, { atMost: 0.5 });
  return `${count} idle sessions with 2,000 lines of scrollback each`;
}
