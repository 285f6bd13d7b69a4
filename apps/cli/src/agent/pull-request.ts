import type { CommandResult } from '@termyard/core';
import { shellQuote } from '@termyard/core/adapter';
import type { RunOptions, SessiondClient } from '@termyard/sessiond-client';
import { changeDirectory } from '../arguments/directory.js';
import { commandCode } from '../exit-codes.js';
import { print, say } from '../output/print.js';
import { AGENTS, missingAgent } from './agents.js';
import type { AgentOptions } from './start.js';

/** The prompt is one argument, and Linux allows an argument 128 KiB. */
const MAX_FACT_BYTES = 32 * 1024;
/** Where a pull request is likely to go, best guess first. */
const BASES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];
const QUOTED_STDERR_CHARACTERS = 4000;

type Run = (command: string, options?: RunOptions) => Promise<CommandResult>;

/** Everything runs in a session, and so on the daemon's machine. Without an id that session ends with the client. */
export async function describePullRequest(
  client: SessiondClient,
  { agent, id, cwd, isLocal }: AgentOptions,
): Promise<void> {
  const settings = { mode: 'agent', cwd } as const;
  const session =
    id === undefined
      ? await client.createSpare({ ...settings, loadRc: false })
      : (await client.create(id, settings)).session;
  const interruption = new AbortController();
  const run: Run = (command, options) =>
    client.run(session.id, command, { separateStderr: true, ...options });

  if ((await run(`command -v ${agent}`, { hidden: true })).exitCode !== 0) throw missingAgent(agent);
  const moved = cwd === undefined ? undefined : await run(changeDirectory(cwd, isLocal));
  if (moved && moved.exitCode !== 0) throw new Error(moved.stderr?.trim());
  const prompt = await writePrompt(run);
  process.once('SIGINT', () => interruption.abort());
  const result = await run(`${agent} ${AGENTS[agent].once} ${shellQuote(prompt)}`, {
    signal: interruption.signal,
  });
  print(result.output);
  process.exitCode = commandCode(result);
  if (result.status === 'exited' && result.exitCode !== 0) {
    const said = result.stderr?.slice(-QUOTED_STDERR_CHARACTERS) ?? '';
    say(`${agent} failed with exit code ${String(result.exitCode)}.\n${said}`.trimEnd());
  }
}

async function writePrompt(run: Run): Promise<string> {
  const git = (args: string): Promise<CommandResult> =>
    run(`git ${args}`, { hidden: true, maxOutputBytes: MAX_FACT_BYTES });
  const head = await git('branch --show-current');
  if (head.exitCode !== 0)
    throw new Error(`--pr needs a git repository, and ${head.cwd} gave: ${head.stderr?.trim() ?? ''}`);
  const branch = head.output.trim() || 'HEAD';

  const task =
    `Draft a pull request description for the current git branch, ${branch}. Change no files, and do not push or open ` +
    'the pull request. Answer with the description alone, in Markdown: a title, then what changed and why.';
  for (const base of BASES) {
    const commits = await git(`log --reverse --format='- %s%n%w(0,2,2)%b' ${base}..HEAD --`);
    if (commits.exitCode !== 0 || commits.output === '') continue;
    const files = await git(`diff --stat ${base}...HEAD --`);
    return `${task} Read the changes with \`git diff ${base}...HEAD\`.\n\nCommits:\n${commits.output}\nFiles:\n${files.output}`;
  }
  return `${task} Find its changes with git.`;
}
