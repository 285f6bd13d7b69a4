import { spawn, spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { stories } from './stories/index.js';

const USAGE = `Usage: pnpm soak [--short] [--blows] [--seed N] [--rounds N] [STORY...]

  --short     6 rounds with seed 1, as in CI
  --blows     only the rounds in which the daemon and the keeper are killed and replaced
  --seed N    the default is a new seed each time
  --rounds N  the default is 60
  STORY       ${Object.keys(stories).join(', ')}; the default is all`;

/** With a mount table of its own the soak can have a small disk to fill, which nothing else sees. */
const UNSHARE = ['--user', '--map-root-user', '--mount'];

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      short: { type: 'boolean' },
      blows: { type: 'boolean' },
      seed: { type: 'string' },
      rounds: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const number = (name, otherwise) => {
    if (values[name] === undefined) return otherwise;
    if (!/^[1-9]\d{0,8}$/.test(values[name])) throw new Error(`--${name} must be a whole number above 0.`);
    return Number(values[name]);
  };
  const unknown = positionals.find((name) => !Object.hasOwn(stories, name));
  if (unknown) throw new Error(`There is no story named ${unknown}.`);
  if (process.platform !== 'linux') throw new Error('The soak reads /proc, so it needs Linux.');
  return {
    help: values.help,
    onlyBlows: values.blows,
    seed: number('seed', values.short ? 1 : randomInt(1, 1e9)),
    rounds: number('rounds', values.short ? 6 : 60),
    names: positionals.length > 0 ? positionals : Object.keys(stories),
  };
}

let plan;
try {
  plan = readArguments();
} catch (error) {
  console.error(`${error.message}\n\n${USAGE}`);
  process.exit(2);
}

if (plan.help) {
  console.log(USAGE);
} else {
  const canMount = spawnSync('unshare', [...UNSHARE, 'mount', '-t', 'tmpfs', 'tmpfs', tmpdir()]).status === 0;
  const node = [process.execPath, path.join(import.meta.dirname, 'run.js')];
  const [program, ...args] = canMount ? ['unshare', ...UNSHARE, ...node] : node;
  const child = spawn(program, [...args, JSON.stringify({ ...plan, canMount })], { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
  process.exitCode = (await once(child, 'exit'))[0] ?? 1;
}
