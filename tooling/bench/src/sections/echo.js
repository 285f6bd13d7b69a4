import { setTimeout as delay } from 'node:timers/promises';
import { CLI, until } from '@termyard/testing/sandbox';
import { quantile } from 'simple-statistics';
import { startDaemon } from '../daemon.js';
import { interleave, repeat, time } from '../measure.js';
import { openPty } from '../peers/pty.js';
import { startTmux } from '../peers/tmux.js';
import { logText, SIZE } from '../text.js';

const ECHO = ['sh', '-c', 'stty raw -echo; exec cat'];
const FLOOD = ['sh', '-c', 'while :; do cat log; done'];
/** Neither is part of any escape sequence that the contenders send. */
const [TRIAL_KEY, KEY] = ['~', '_'];
const KEY_INTERVAL_MS = 4;
const KEYS_IN_A_TURN = 100;
/** Lets a flood get going, and a stopped one's work end. */
const SETTLE_MS = 200;

/** Runs a command on a PTY, as a terminal would. `type()` times a turn of keys from each write to its echo. */
async function openKeyboard(command) {
  let isEchoing = false;
  let onKey;
  const pty = openPty(command, (bytes) => {
    if (bytes.includes(KEY)) onKey?.();
    else isEchoing ||= bytes.includes(TRIAL_KEY);
  });
  // The first echoes may be the PTY's own, from before the program has put it in raw mode.
  for (const pauseMs of [2000, 200]) {
    isEchoing = false;
    await until(`${command.join(' ')} to echo`, () => isEchoing || void pty.write(TRIAL_KEY));
    await delay(pauseMs);
  }
  const press = () =>
    new Promise((resolve) => {
      onKey = resolve;
      pty.write(KEY);
    });
  return { ...pty, type: () => repeat(KEYS_IN_A_TURN, () => delay(KEY_INTERVAL_MS).then(() => time(press))) };
}

export default async function echo({ sandbox, report, quick, peers }) {
  sandbox.write('log', logText(100_000));
  const { client } = await startDaemon(sandbox);
  const create = (id, [program, ...args]) => client.create(id, { program, args, size: SIZE });
  const tmux = peers.tmux && (await startTmux(sandbox));
  await Promise.all([create('echo', ECHO), tmux?.create('echo', ECHO)]);
  const [ours, theirs, bare] = await Promise.all([
    openKeyboard([process.execPath, CLI, 'attach', 'echo']),
    tmux && openKeyboard(tmux.attachCommand('echo')),
    openKeyboard(ECHO),
  ]);

  const quiet = await interleave(
    { 'termyard attach': ours.type, 'tmux attach': theirs?.type, 'bare PTY': bare.type },
    quick ? { rounds: 1 } : { rounds: 10, warmUps: 3 },
  );
  const during = (keyboard, start, stop) => async () => {
    await start().then(() => delay(SETTLE_MS));
    return keyboard.type().finally(() => stop().then(() => delay(SETTLE_MS)));
  };
  const flooded = await interleave(
    {
      'termyard attach, while another session floods': during(
        ours,
        () => create('flood', FLOOD),
        () => client.stop('flood'),
      ),
      'tmux attach, while another session floods':
        tmux &&
        during(
          theirs,
          () => tmux.create('flood', FLOOD),
          () => tmux.run('kill-session', '-t', 'flood'),
        ),
    },
    quick ? { rounds: 1, warmUps: 0 } : { rounds: 10 },
  );
  await Promise.all([ours.close(), theirs?.close(), bare.close()]);

  const ms = report.add('ms', { ...quiet, ...flooded }, 'tmux attach');
  const tails = Object.entries(flooded).map(([name, samples]) => [
    `p99 of ${name}`,
    [quantile(samples, 0.99)],
  ]);
  const [p99, theirP99] = Object.values(report.add('ms', Object.fromEntries(tails)));
  const median = ms['termyard attach'];
  report.target('Keystroke echo, `termyard attach` ÷ `tmux attach`', median / ms['tmux attach'], {
    atMost: 1.1,
  });
  report.target('Its p99 while another session floods ÷ that of tmux', p99 / theirP99, { atMost: 1 });
  return 'from a key to its echo';
}
