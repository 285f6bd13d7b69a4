import path from 'node:path';
import { withCommand, type Change, type Entry } from './entry.js';
import { findAgent } from './programs.js';
import { SettingsFile, settingsFolder } from './settings-file.js';

/**
 * This edits the settings file itself. `gemini mcp add` saves every server again with its `$VARIABLES` filled in, which
 * leaves other servers' secrets in the file, and it drops limits such as `excludeTools` from an entry that it replaces.
 */
export function setUpGemini(): Change[] {
  findAgent('gemini', '@google/gemini-cli');
  return [settings().edit(update)];
}

export function planGemini(): Change {
  return settings().plan(update);
}

function settings(): SettingsFile {
  return new SettingsFile(
    path.join(settingsFolder('GEMINI_CLI_HOME'), '.gemini/settings.json'),
    'mcpServers',
  );
}

function update(entry: Entry | undefined): Entry {
  // Gemini CLI withholds any variable with AUTH in its name, unless the entry asks for it.
  return { ...withCommand(entry), env: { SSH_AUTH_SOCK: '$SSH_AUTH_SOCK', ...entry?.env } };
}
