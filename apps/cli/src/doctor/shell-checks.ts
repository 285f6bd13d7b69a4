import { closeSync, constants, openSync, readSync } from 'node:fs';
import path from 'node:path';
import type { Command, CommandResult } from '@termyard/core';
import { shellQuote } from '@termyard/core/adapter';
import { fail, note, ok, publicMessage, REPORT_IT, type Checks, type Finding } from './finding.js';
import { SESSION, type Trial } from './trial.js';

/** Longer than a shell may take to start. */
const LIMIT_MS = 30_000;
/** A prompt is noticed within a moment, if at all. */
const QUESTION_MS = 10_000;
const SLOW_START_MS = 3000;
const FIRST_TIME_LIMIT_MS = 500;
const RC_REMEDY = "Put such lines inside `if [ -t 0 ]; then … fi`, which an agent's shell skips.";

/** By these words of the runner's notice, what the rc file does. The notice itself quotes the file and its output. */
const RC_HABITS = {
  'It asked': 'asks a question',
  'would replace the shell': 'replaces the shell with exec',
  'It called `exit`': 'calls exit',
  'did nothing for': 'runs a program that hangs',
  'tmux or screen': 'attaches to tmux or screen',
  'read only that far': 'is not read to its end',
  'so it was not read': 'cannot be read at all',
};

async function run(trial: Trial, command: Command, timeoutMs = LIMIT_MS): Promise<CommandResult> {
  return (await trial.client).run(SESSION, command, { timeoutMs });
}

/** The other checks need the shell that this starts. */
export async function checkRcFile(trial: Trial): Promise<Finding> {
  await trial.startShell();
  const { status, notices = [], durationMs } = await run(trial, 'true');
  if (status !== 'exited') throw new Error(`The shell ran no command within ${LIMIT_MS / 1000} s.`);
  const notice = notices.find((each) => each.includes('rc file'));
  if (notice !== undefined) {
    const habits = Object.entries(RC_HABITS).flatMap(([words, habit]) =>
      notice.includes(words) ? habit : [],
    );
    const what = new Intl.ListFormat('en').format(habits) || 'expects a person';
    return note(
      `It ${what}. Termyard works around that.`,
      `\`termyard run ID true\` says more. ${RC_REMEDY}`,
    );
  }
  const text = `An agent's shell is ready in ${(durationMs / 1000).toFixed(1)} s.`;
  return durationMs < SLOW_START_MS
    ? ok(text)
    : note(text, `Find what is slow in your rc file. ${RC_REMEDY}`);
}

async function checkTerminal(trial: Trial): Promise<Finding> {
  if ((await run(trial, ['sh', '-c', 'test -t 1'])).exitCode === 0) return ok('Programs run on a PTY.');
  return fail(
    'Programs see no terminal.',
    'Look for an rc file that redirects its output, or a sandbox that hides /dev/ptmx. Else install Termyard again, for node-pty.',
  );
}

async function checkResult(trial: Trial): Promise<Finding> {
  const script = String.raw`printf ' a\tb \n\n'; printf '\033[31mé\033[0m\n' >&2; printf end; exit 3`;
  const { output, exitCode } = await run(trial, ['sh', '-c', script]);
  if (exitCode !== 3) return fail(`A command that exits with 3 gave ${String(exitCode)}.`, REPORT_IT);
  if (output === ' a\tb \n\né\nend') return ok("A result has the command's own output and exit code.");
  return fail(
    "A result has text that is not the command's.",
    `Look in your rc file for a trap, a hook or a background job that prints. ${RC_REMEDY}`,
  );
}

async function checkQuestion(trial: Trial): Promise<Finding> {
  const script = 'printf "Name? "; read name; echo "Hello, $name"';
  const running = await (await trial.client).start(SESSION, ['sh', '-c', script], { timeoutMs: LIMIT_MS });
  const { status } = await running.wait({ timeoutMs: QUESTION_MS });
  running.write('doctor\n');
  if (!(await running.result).output.includes('Hello, doctor'))
    return fail('An answer did not reach the program that asked.', REPORT_IT);
  if (status === 'waiting-for-input') return ok('A question is noticed, and can be answered.');
  return fail(
    'A question went unnoticed, so an agent would wait until its time is up.',
    `If this is a sandbox, let it read /proc or run ps. If not: ${REPORT_IT}`,
  );
}

/** Two programs hold a named pipe open. Its end shows that both have gone, with no need to look for processes. */
async function checkTimeLimit(trial: Trial): Promise<Finding> {
  const pipe = path.join(trial.folder, 'pipe');
  await run(trial, ['mkfifo', pipe]);
  const fd = openSync(pipe, constants.O_RDONLY | constants.O_NONBLOCK);
  const holder = `sh -c 'printf x; exec sleep 90' >${shellQuote(pipe)}`;
  try {
    // On a busy machine the time may be up before they have started.
    for (let limitMs = FIRST_TIME_LIMIT_MS; limitMs < LIMIT_MS; limitMs *= 4) {
      const { status } = await run(trial, `${holder} & ${holder}`, limitMs);
      const { bytes, isHeld } = readAll(fd);
      if (status !== 'timed-out') return fail('A command was not stopped at its time limit.', REPORT_IT);
      if (isHeld) return fail('A process outlived the time limit of its command.', REPORT_IT);
      if (bytes === 2) return ok('A time limit ends a command and its background job.');
    }
    return fail(
      'Two programs did not start within several seconds.',
      'Try again when the machine is less busy.',
    );
  } finally {
    closeSync(fd);
  }
}

function readAll(fd: number): { bytes: number; isHeld: boolean } {
  let bytes = 0;
  try {
    for (let length; (length = readSync(fd, Buffer.alloc(16))) > 0;) bytes += length;
    return { bytes, isHeld: false };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
    return { bytes, isHeld: true };
  }
}

async function checkKeeper(trial: Trial): Promise<Finding> {
  const client = await trial.client;
  const { pid, keeperPid, keeperProblem } = await client.info();
  if (!keeperPid) {
    return note(
      `There is none, so sessions end with the daemon: ${publicMessage(keeperProblem ?? 'no reason was given')}`,
      'It needs the optional dependency koffi. Install Termyard again, without --omit=optional.',
    );
  }
  const script = 'echo ready; read word; echo "Still $word"';
  const running = await client.start(SESSION, ['sh', '-c', script], { timeoutMs: LIMIT_MS });
  await running.wait({ pattern: /ready/ });
  await client.restart();
  const isReplaced = (await client.info()).pid !== pid;
  await client.send(SESSION, 'here\n');
  if (isReplaced && (await running.result).output.includes('Still here'))
    return ok('A running command outlives the daemon.');
  return fail('A command did not outlive a restart of the daemon.', REPORT_IT);
}

export const SHELL_CHECKS: Checks<Trial> = {
  terminal: checkTerminal,
  result: checkResult,
  question: checkQuestion,
  'time limit': checkTimeLimit,
  keeper: checkKeeper,
};
