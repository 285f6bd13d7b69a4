import type { AgentName } from '../agent/agents.js';
import { print, printable } from '../output/print.js';
import { setUpClaude } from './claude.js';
import { setUpCodex } from './codex.js';
import { differences } from './entry.js';
import { setUpGemini } from './gemini.js';
import { setUpVSCode } from './vscode.js';
import { watchSetting } from './watch.js';

const PROGRAMS = {
  claude: { title: 'Claude Code', register: setUpClaude },
  codex: { title: 'Codex', register: setUpCodex },
  gemini: { title: 'Gemini CLI', register: setUpGemini },
  vscode: { title: 'VS Code', register: setUpVSCode },
};

export type SetupName = keyof typeof PROGRAMS;

/** Registers the MCP server with a program, and prints each setting that changed. */
export async function setUp(name: SetupName): Promise<void> {
  const { title, register } = PROGRAMS[name];
  const lines = (await register()).flatMap((change) => {
    const settings = differences(change).flatMap(({ keys, was, is }) => [
      ...(was === undefined ? [] : [`  - ${keys.join('.')} = ${JSON.stringify(was)}`]),
      `  + ${keys.join('.')} = ${JSON.stringify(is)}`,
    ]);
    if (settings.length === 0) return `${title} is already set up in ${change.file}. Nothing was changed.`;
    return [
      `${change.before ? 'Updated' : 'Added'} the server termyard in ${change.file}:`,
      ...settings,
      `${title} has the tools from its next start. They run outside its sandbox, and its approvals are as they were.`,
    ];
  });
  print(`${lines.map(printable).join('\n')}\n`);
}

/** Turns on or off that the agent's own shell tool is shown, and prints what changed. */
export function setUpWatching(name: AgentName, isOn: boolean): void {
  const { title } = PROGRAMS[name];
  const watch = watchSetting(name);
  const next =
    name === 'codex'
      ? 'Codex runs them once you have trusted them: start it, and see /hooks. Its commands then enter the history.'
      : `From its next start, ${title}'s own commands show in a session, while a daemon runs.`;
  const lines = watch.turn(isOn)
    ? [`Updated ${watch.file}:`, `  ${isOn ? '+' : '-'} ${watch.setting}`, ...(isOn ? [next] : [])]
    : [`${title}'s shell tool is ${isOn ? 'already' : 'not'} watched through ${watch.file}. That stays so.`];
  print(`${lines.map(printable).join('\n')}\n`);
}
