import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { DaemonLink } from '@termyard/sessiond-client';
import { connect } from '@termyard/sessiond-client/node';
import { startDaemon } from '../daemon.js';
import { interleave, repeat } from '../measure.js';
import { logText, SCROLLBACK_FILL_LINES, SIZE } from '../text.js';

/** Longer than the keeper's idea of a quick death, after which a successor takes more care and more time. */
const REST_MS = 11_000;
/** As many as the page's grid shows. */
const VIEWED = 9;

export default async function successor({ sandbox, report, quick }) {
  const [count, rounds] = quick ? [10, 1] : [100, 3];
  sandbox.write('log', logText(SCROLLBACK_FILL_LINES));
  await (await startDaemon(sandbox)).client.close();
  const link = new DaemonLink((dialled) => connect({ ...dialled, name: 'bench', autoStart: false }));
  const client = await link.connect();
  const ids = await repeat(count, async (index) => {
    const { session } = await client.create(`s${index}`, { size: SIZE });
    assert.equal((await client.run(session.id, 'cat log')).exitCode, 0);
    return session.id;
  });
  let onPicture;
  for (const id of ids.slice(0, VIEWED))
    await client.attach(id, {
      flowControl: 'automatic',
      onData: () => undefined,
      onSnapshot: () => onPicture?.(),
    });

  /** From the daemon's end until the viewers are repainted, and a command that was waiting has its result. */
  const carryOn = (endDaemon) => async () => {
    const waiting = await client.start(ids.at(-1), 'read -r code; (exit "$code")');
    await waiting.wait();
    await delay(quick ? 0 : REST_MS);
    let pictures = 0;
    const repainted = new Promise((resolve) => (onPicture = () => ++pictures === VIEWED && resolve()));
    const start = performance.now();
    await endDaemon();
    await repainted;
    waiting.write('7\r');
    assert.equal((await waiting.result).exitCode, 7);
    const seconds = (performance.now() - start) / 1000;
    assert.equal(link.sessions.size, count);
    return seconds;
  };
  const contenders = {
    'after kill -9': carryOn(() => process.kill(client.daemon.pid, 'SIGKILL')),
    'after daemon restart': carryOn(() => client.restart()),
  };
  const medians = report.add('s', await interleave(contenders, { rounds, warmUps: 0 }));
  await link.close();
  report.target(`Carrying on with ${count} sessions, s`, Math.max(...Object.values(medians)), { atMost: 2 });
  return `Carrying on with ${count} sessions, ${VIEWED} of them viewed`;
}
