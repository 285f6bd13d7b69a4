import assert from 'node:assert/strict';
import { TerminalManager } from '@termyard/manager';
import { residentBytes } from '@termyard/testing/proc';
import { startDaemon } from '../daemon.js';
import { time } from '../measure.js';
import { writeLog } from '../text.js';

export default async function volume({ sandbox, report, quick }) {
  const sizes = quick ? [2, 20] : [100, 1000];
  // A small file again and again, so that making it does not set this process's peak.
  const plainBytes = Buffer.byteLength(writeLog(sandbox, 1).plain);
  const command = (megabytes) => `cat${' log'.repeat(megabytes)}`;

  const manager = new TerminalManager({ poolSize: 1 });
  const session = await manager.spawnTerminal({ id: 'bench', type: 'bench' });
  async function inLibrary(megabytes) {
    const { output, omittedBytes } = await manager.runCommand(session, command(megabytes));
    // The text has a line of its own that marks the cut.
    const surplus = Buffer.byteLength(output) + omittedBytes - megabytes * plainBytes;
    assert.ok(surplus >= 0 && surplus < 100, `The result is out by ${surplus} bytes.`);
  }

  const { daemon, client } = await startDaemon(sandbox);
  await client.create('bench', { mode: 'agent' });
  await client.run('bench', 'true');
  async function throughDaemon(megabytes) {
    let bytes = 0;
    const options = {
      stdin: 'closed',
      flowControl: 'automatic',
      onOutput: (text) => (bytes += Buffer.byteLength(text)),
    };
    await (
      await client.start('bench', command(megabytes), options)
    ).result;
    assert.equal(bytes, megabytes * plainBytes);
  }

  for (const [name, run, pid] of [
    ['library', inLibrary, process.pid],
    ['daemon, streamed to a client', throughDaemon, daemon.pid],
  ]) {
    const [seconds, peaks] = [{}, {}];
    for (const size of sizes) {
      seconds[`${name}: time for ${size} MB`] = [(await time(() => run(size))) / 1000];
      peaks[`${name}: peak memory after ${size} MB`] = [residentBytes(pid).peak / 1e6];
    }
    report.add('s', seconds, Object.keys(seconds)[0]);
    report.add('MB', peaks, Object.keys(peaks)[0]);
  }
  await manager.shutdown();
  return `${sizes.join(' and ')} MB of output from one command`;
}
