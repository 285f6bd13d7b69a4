import { cpuMs } from '@termyard/testing/proc';
import { connectClient, startDaemon } from '../daemon.js';
import { interleave, repeat } from '../measure.js';
import { writeLog } from '../text.js';
import { openViewer, printer, transfer } from '../transfer.js';

export default async function viewers({ sandbox, report, quick }) {
  const megabytes = quick ? 3 : 34;
  const log = writeLog(sandbox, megabytes);
  const { daemon } = await startDaemon(sandbox);

  const turn = (count) => async () => {
    let received = 0;
    let watchers;
    const watch = async () => {
      const client = await connectClient();
      await client.attach('bench', {
        watch: true,
        snapshot: false,
        flowControl: 'automatic',
        onData: ({ length }) => (received += length),
      });
      return client;
    };
    const before = cpuMs(daemon.pid);
    const speed = await transfer('The daemon', log, async (onData) => {
      const controller = await openViewer('bench', printer(log.file), onData);
      watchers = await repeat(count - 1, watch);
      return controller;
    });
    await Promise.all(watchers.map((client) => client.close()));
    return {
      speed,
      cpu: cpuMs(daemon.pid) - before,
      share: (100 * received) / (count - 1) / log.shown.length,
    };
  };
  const turns = await interleave(
    { '1 viewer': turn(1), '10 viewers': turn(10) },
    quick ? { rounds: 1, warmUps: 0 } : { rounds: 5 },
  );

  const add = (what, unit, key, names = Object.keys(turns)) => {
    const rows = names.map((name) => [`${what}, with ${name}`, turns[name].map((taken) => taken[key])]);
    report.add(unit, Object.fromEntries(rows), `${what}, with 1 viewer`);
  };
  add('speed to the viewer in control', 'MB/s', 'speed');
  add("the daemon's CPU time", 'ms', 'cpu');
  add('output that the others got', '%', 'share', ['10 viewers']);
  return `${megabytes} MB of text to 1 and 10 viewers`;
}
