import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { CLI } from '@termyard/testing/sandbox';
import { interleave, time } from '../measure.js';

export default async function cli({ sandbox, report, quick }) {
  await sandbox.startDaemon();
  const node = (args) => () => time(() => promisify(execFile)(process.execPath, args));
  const samples = await interleave(
    { 'termyard run ID true': node([CLI, 'run', 'bench', 'true']), 'node -e 0': node(['-e', '0']) },
    quick ? { rounds: 3 } : { rounds: 100, warmUps: 3 },
  );

  const ms = report.add('ms', samples, 'node -e 0');
  const ratio = ms['termyard run ID true'] / ms['node -e 0'];
  report.target('`termyard run ID true` ÷ `node -e 0`', ratio, { atMost: 2 });
  return 'one call of the command, with the daemon running';
}
