// Drives two programs that ask questions: Python's REPL, and `git add -p` in a scratch repository.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { TerminalManager } from '@termyard/manager';

const workingDirectory = await mkdtemp(path.join(tmpdir(), 'termyard-example-'));
const manager = new TerminalManager({ poolSize: 1 });

/** Runs a command to its end. `answer` gets each question, and returns what to type. */
async function converse(session, command, prompt, answer) {
  console.log(`$ ${command}`);
  const running = await manager.startCommand(session, command, { timeoutMs: 60_000 });
  for (;;) {
    // On Linux, `wait` also returns when the program reads the terminal. The pattern serves everywhere.
    const step = await running.wait({ pattern: prompt });
    process.stdout.write(step.output);
    if ('exitCode' in step) return console.log(`[exit code ${step.exitCode}]\n`);
    running.write(answer(step.output));
  }
}

try {
  const session = await manager.spawnTerminal({
    id: 'pair',
    type: 'worker',
    metadata: {
      workingDirectory,
      initCommands: [
        'git init -q && seq 20 > numbers.txt && git add numbers.txt',
        '{ echo keep; seq 20; echo debug; } > numbers.txt',
      ],
    },
  });

  const lines = ['answer = 6 * 7', 'print(f"The answer is {answer}")', 'exit()'];
  await converse(session, 'PYTHON_BASIC_REPL=1 python3 -q', />>> $/, () => `${lines.shift()}\n`);
  await converse(session, 'git add -p', /Stage this hunk.*\? $/, (hunk) =>
    hunk.includes('+debug') ? 'n\n' : 'y\n',
  );

  console.log(
    `Left unstaged: ${await manager.executeCommand(session, "git diff --no-color | grep '^+[a-z]'")}`,
  );
} finally {
  await manager.shutdown();
  await rm(workingDirectory, { recursive: true });
}
