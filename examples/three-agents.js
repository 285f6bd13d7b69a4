// Three agents work on this repository at once, each in its own shell.
import path from 'node:path';
import { TerminalManager } from '@termyard/manager';

const workingDirectory = path.resolve(import.meta.dirname, '..');
const agents = [
  { id: 'historian', command: 'git log --oneline -3' },
  { id: 'checker', command: 'ls package.json no-such-file' },
  { id: 'watcher', command: 'tail -n 3 -f LICENSE', timeoutMs: 2000 },
];

const manager = new TerminalManager({ poolSize: agents.length });
try {
  await Promise.all(
    agents.map(async ({ id, command, timeoutMs }) => {
      const session = await manager.spawnTerminal({ id, type: 'worker', metadata: { workingDirectory } });
      const { status, exitCode, output, durationMs } = await manager.runCommand(session, command, {
        timeoutMs,
      });
      const outcome = status === 'exited' ? `exit code ${exitCode}` : status;
      console.log(`${id}$ ${command}\n${output}[${outcome}, ${Math.round(durationMs)} ms]\n`);
    }),
  );
} finally {
  await manager.shutdown();
}
