import assert from 'node:assert/strict';
import { connectClient, startDaemon } from '../daemon.js';
import { interleave, time } from '../measure.js';
import { startTmux } from '../peers/tmux.js';
import { logText, SCROLLBACK_FILL_LINES, SIZE } from '../text.js';

function expectScrollback(picture) {
  const lines = Buffer.from(picture)
    .toString()
    .match(/\(cached\)/g).length;
  assert.ok(lines > 1800, `Only ${lines} lines came.`);
}

export default async function attach({ sandbox, report, quick, peers }) {
  sandbox.write('log', logText(SCROLLBACK_FILL_LINES));
  const { client } = await startDaemon(sandbox);
  await client.create('bench', { size: SIZE });
  const tmux = peers.tmux && (await startTmux(sandbox));
  await tmux?.create('bench');

  const fill = async () => {
    await client.run('bench', 'cat log');
    await client.run('bench', 'true');
  };
  async function snapshot() {
    const viewer = await connectClient();
    const { bytes } = await new Promise((onSnapshot, reject) => {
      viewer.attach('bench', { onSnapshot, flowControl: 'automatic', onData: () => undefined }).catch(reject);
    });
    await viewer.close();
    return bytes;
  }
  const capture = () => tmux.run('capture-pane', '-p', '-e', '-S', '-', '-t', 'bench');

  await fill();
  const samples = await interleave(
    {
      'attach, when all 2,000 lines are new': () => fill().then(() => time(snapshot, expectScrollback)),
      'attach, when nothing has changed': () => snapshot().then(() => time(snapshot, expectScrollback)),
      'tmux capture-pane -e -S -':
        tmux && (() => tmux.runInShell('bench', 'cat log').then(() => time(capture, expectScrollback))),
    },
    quick ? { rounds: 2 } : { rounds: 40, warmUps: 3 },
  );
  report.add('ms', samples, 'tmux capture-pane -e -S -');
  return 'from connecting to having the screen and 2,000 lines of scrollback';
}
