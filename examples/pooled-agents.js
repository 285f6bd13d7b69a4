// Six agents share a pool of four terminals in the daemon. Run `pnpm start`, turn the page's grid on, then:
//
//   node examples/pooled-agents.js [seconds between commands]
//
// Take control of any of them: its commands wait until you hand it back. `release` asks you a question.
// Each stays in the page when it is done, marked as finished or failed.
import { setTimeout as sleep } from 'node:timers/promises';
import { TerminalManager } from '@termyard/manager';
import { SessiondAdapter } from '@termyard/sessiond-client';
import { connect } from '@termyard/sessiond-client/node';

const pauseMs = Number(process.argv[2] ?? 3) * 1000;

/** Each agent's commands. They only read the git repository that this is run in. */
const PLANS = {
  release: ['git status --short --branch', 'git log -10 --format="%C(yellow)%h%Creset %<(64,trunc)%s"'],
  checker: [
    'node --version',
    `for file in $(git ls-files '*.js' | head -40); do\n  node --check "$file" && printf '\\033[32m✓\\033[0m %s\\n' "$file"\ndone`,
  ],
  reviewer: ['git branch', 'git log -3 --stat=76 --stat-count=4 --format="%n%C(cyan)%s%Creset"'],
  surveyor: ['ls', 'git grep -o "^export class [A-Za-z]*" -- "*/core/src/*" "*/pool/src/*"'],
  counter: ['git ls-files | wc -l', 'git count-objects -vH'],
  historian: ['git rev-list --count HEAD', 'git log --oneline --reverse | head'],
};

const adapter = new SessiondAdapter(connect, { workspace: 'agents', cols: 80, rows: 22 });
// An agent waits for a free terminal, however long a person keeps the others busy.
const manager = new TerminalManager({ adapter, poolSize: 4, acquireTimeout: Infinity });

async function work(name, commands) {
  const id = await manager.spawnTerminal({
    id: name,
    type: 'worker',
    metadata: { workingDirectory: process.cwd() },
  });
  for (const command of commands) {
    await sleep(pauseMs);
    const { exitCode } = await manager.runCommand(id, command);
    console.log(`${name}: ${command.split('\n')[0]} -> ${exitCode}`);
  }
  if (name === 'release') await askForApproval(id);
  await sleep(pauseMs * 2);
  await manager.terminateTerminal(id);
}

async function askForApproval(id) {
  const question = await manager.startCommand(id, 'printf "Ship it? [y/N] "; read answer; [ "$answer" = y ]');
  console.log('release: waiting for you. Take control of it in the page, answer, and hand it back.');
  const { exitCode } = await question.result;
  console.log(exitCode === 0 ? 'release: approved' : 'release: declined');
}

try {
  await Promise.all(Object.entries(PLANS).map(([name, commands]) => work(name, commands)));
} finally {
  await manager.shutdown();
}
