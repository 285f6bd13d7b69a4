import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI } from '@termyard/testing/sandbox';
import { interleave, time } from '../measure.js';

const [SHOWN, ALONE, BARE, NODE] = ['termyard exec -- true', 'the same, with no daemon', 'true', 'node -e 0'];

/** As an agent starts a command: in a session of its own, with no terminal. */
async function run([program, ...args], env = process.env) {
  const [code] = await once(spawn(program, args, { detached: true, env }), 'close');
  if (code !== 0) throw new Error(`${args.join(' ')} ended with ${code}.`);
}

export default async function exec({ sandbox, report, quick }) {
  await sandbox.startDaemon();
  const argv = [process.execPath, CLI, 'exec', '--session', 'bench', '--', 'true'];
  const noDaemon = { ...process.env, TERMYARD_HOME: `${sandbox.home}/none` };
  const samples = await interleave(
    {
      [SHOWN]: () => time(() => run(argv)),
      [ALONE]: () => time(() => run(argv, noDaemon)),
      [BARE]: () => time(() => run(['true'])),
      [NODE]: () => time(() => run([process.execPath, '-e', '0'])),
    },
    quick ? { rounds: 3 } : { rounds: 100, warmUps: 3 },
  );
  // It fails unless the commands were shown.
  await run([process.execPath, CLI, 'screen', 'bench']);

  const ms = report.add('ms', samples, NODE);
  report.target('What `termyard exec` adds ÷ `node -e 0`', (ms[SHOWN] - ms[BARE]) / ms[NODE], { atMost: 2 });
  return 'one command, started as an agent starts it';
}
