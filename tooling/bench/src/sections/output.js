import assert from 'node:assert/strict';
import { startDaemon } from '../daemon.js';
import { interleave, time } from '../measure.js';
import { openPty } from '../peers/pty.js';
import { startTmux } from '../peers/tmux.js';
import { startTtyd } from '../peers/ttyd.js';
import { writeLog } from '../text.js';
import { openViewer, printer, transfer } from '../transfer.js';

export default async function output({ sandbox, report, quick, peers }) {
  const megabytes = quick ? 3 : 34;
  const log = writeLog(sandbox, megabytes);
  const program = printer(log.file);
  const { client } = await startDaemon(sandbox);
  const tmux = peers.tmux && (await startTmux(sandbox));
  const openTtyd = peers.ttyd && (await startTtyd(sandbox, program));

  async function commandText() {
    await client.create('command', { mode: 'agent' });
    await client.run('command', 'true');
    const pieces = [];
    const options = { stdin: 'closed', flowControl: 'automatic', onOutput: (text) => pieces.push(text) };
    const elapsedMs = await time(async () => (await client.start('command', 'cat log', options)).result);
    await client.stop('command');
    assert.ok(pieces.join('') === log.plain, "The command's text did not arrive whole.");
    return log.megabytes / (elapsedMs / 1000);
  }

  const samples = await interleave(
    {
      'daemon to a viewer': () =>
        transfer('The daemon', log, (onData) => openViewer('bench', program, onData)),
      "daemon to a client, as a command's plain text": commandText,
      'tmux -C': tmux && (() => transfer('tmux', log, (onData) => tmux.openControl(program, onData))),
      ttyd: openTtyd && (() => transfer('ttyd', log, openTtyd)),
      'bare PTY': () => transfer('The PTY', log, (onData) => openPty(program, onData)),
    },
    quick ? { rounds: 1, warmUps: 0 } : { rounds: 5 },
  );

  const speed = report.add('MB/s', samples, 'bare PTY');
  const ratio = speed['daemon to a viewer'] / speed['tmux -C'];
  report.target('Lossless output, daemon to viewer ÷ `tmux -C`', ratio, { atLeast: 2.5 });
  const ofBare = speed['daemon to a viewer'] / speed['bare PTY'];
  report.target('The same ÷ a bare PTY', ofBare, { atLeast: 0.7 });
  return `${megabytes} MB of text, every byte checked`;
}
