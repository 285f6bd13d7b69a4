import path from 'node:path';
import { differences, SERVER_NAME, withCommand, type Change, type Entry } from './entry.js';
import { findAgent, runProgram } from './programs.js';
import { SettingsFile, settingsFolder } from './settings-file.js';

export function planClaude(): Change {
  const file = path.join(settingsFolder('CLAUDE_CONFIG_DIR'), '.claude.json');
  return new SettingsFile(file, 'mcpServers').plan((entry) => withCommand({ type: 'stdio', ...entry }));
}

/** Running sessions of Claude Code write its file too, so it is only read here, and `claude mcp` changes it. */
export function setUpClaude(): Change[] {
  const claude = findAgent('claude', '@anthropic-ai/claude-code');
  const change = planClaude();
  if (differences(change).length === 0) return [change];

  const mcp = (verb: string, ...args: string[]): void =>
    runProgram(claude, ['mcp', verb, '--scope', 'user', SERVER_NAME, ...args]);
  const add = (entry: Entry): void => mcp('add-json', JSON.stringify(entry));
  // It has no command that replaces a server.
  if (change.before) mcp('remove');
  try {
    add(change.after);
  } catch (error) {
    if (change.before) add(change.before);
    throw error;
  }
  return [change];
}
