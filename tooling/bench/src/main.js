import { fork } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { describeMachine, findPeers } from './machine.js';
import { figureTable, targetTable } from './report.js';

const GROUPS = {
  ratios: ['command', 'spawn', 'cli', 'exec', 'output', 'echo', 'attach', 'idle'],
  growth: ['sessions', 'successor', 'volume', 'viewers', 'history', 'isolation'],
  costs: ['tasks'],
};
const SECTIONS = Object.values(GROUPS).flat();
/** A section takes two minutes at most on an idle machine. */
const SECTION_LIMIT_MS = 15 * 60_000;
const USAGE = `Usage: pnpm bench [--quick] [SECTION...]

  --quick  small sizes and few rounds: for trying it out, not for figures
  ratios   ${GROUPS.ratios.join(', ')}
  growth   ${GROUPS.growth.join(', ')}
  costs    ${GROUPS.costs.join(', ')}

Name sections or groups. The default is all of them.`;

function readArguments() {
  const options = { quick: { type: 'boolean', default: false }, help: { type: 'boolean', short: 'h' } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const names = positionals.flatMap((name) => (Object.hasOwn(GROUPS, name) ? GROUPS[name] : name));
  const unknown = names.find((name) => !SECTIONS.includes(name));
  if (unknown !== undefined) throw new Error(`There is no section named ${unknown}.`);
  if (process.platform !== 'linux') throw new Error('The benchmark reads /proc, so it needs Linux.');
  return { ...values, names: names.length > 0 ? [...new Set(names)] : SECTIONS };
}

/** In a process of its own, because a host that an earlier section has grown is slower to fork. */
async function runSection(settings) {
  const child = fork(path.join(import.meta.dirname, 'run-section.js'), [JSON.stringify(settings)], {
    timeout: SECTION_LIMIT_MS,
  });
  const stop = () => child.kill();
  let result;
  process.on('exit', stop);
  child.on('message', (message) => (result = message));
  await once(child, 'close');
  process.off('exit', stop);
  return result;
}

async function main({ quick, names }) {
  const peers = findPeers();
  console.log(describeMachine(peers));
  if (quick) console.log('This is the quick form. Its sizes are not those of the targets.');
  const targets = [];
  for (const name of names) {
    const result = await runSection({ name, quick, peers });
    if (result) {
      console.log(`\n## ${name}: ${result.title}\n\n${figureTable(result.figures)}`);
      targets.push(...result.targets);
    } else {
      console.error(`\nThe section ${name} failed.`);
      process.exitCode = 1;
    }
  }
  if (targets.length > 0) console.log(`\n## Targets\n\n${targetTable(targets)}`);
  console.log(`\nThis took ${process.uptime().toFixed(0)} s.`);
}

let plan;
try {
  plan = readArguments();
} catch (error) {
  console.error(`${error.message}\n\n${USAGE}`);
  process.exit(2);
}
process.on('SIGTERM', () => process.exit(143));
if (plan.help) console.log(USAGE);
else await main(plan);
