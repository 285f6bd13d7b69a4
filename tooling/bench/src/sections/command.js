import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { TerminalManager } from '@termyard/manager';
import { startDaemon } from '../daemon.js';
import { interleave, repeat, time } from '../measure.js';
import { startTmux } from '../peers/tmux.js';

/** Back to back, so that what a shell does after one result is on the next one's clock. */
const COMMANDS_IN_A_TURN = 20;

export default async function command({ sandbox, report, quick, peers }) {
  const manager = new TerminalManager({ poolSize: 1 });
  const session = await manager.spawnTerminal({ id: 'bench', type: 'bench' });
  const { client } = await startDaemon(sandbox);
  await client.create('bench', { mode: 'agent' });
  const tmux = peers.tmux && (await startTmux(sandbox));
  await tmux?.create('bench');

  const turn = (work, expected) => () =>
    repeat(COMMANDS_IN_A_TURN, () => time(work, (text) => assert.match(text, expected)));
  const samples = await interleave(
    {
      runCommand: turn(async () => (await manager.runCommand(session, 'echo hi')).output, /^hi\n$/),
      executeCommand: turn(() => manager.executeCommand(session, 'echo hi'), /^hi$/),
      'through the daemon': turn(async () => (await client.run('bench', 'echo hi')).output, /^hi\n$/),
      execFile: turn(async () => (await promisify(execFile)('bash', ['-c', 'echo hi'])).stdout, /^hi\n$/),
      'tmux send, wait and capture': tmux && turn(() => tmux.runInShell('bench', 'echo hi'), /^hi$/m),
    },
    quick ? { rounds: 2 } : { rounds: 50, warmUps: 10 },
  );
  await manager.shutdown();

  const ms = report.add('ms', samples, 'execFile');
  report.target('Warm `echo hi` in the library ÷ `execFile`', ms.runCommand / ms.execFile, { atMost: 0.2 });
  report.target('Warm `echo hi` through the daemon ÷ `execFile`', ms['through the daemon'] / ms.execFile, {
    atMost: 0.3,
  });
  return 'a warm `echo hi`';
}
