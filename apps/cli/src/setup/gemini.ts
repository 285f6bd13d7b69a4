import path from 'node:path';
import { withCommand, type Change } from './entry.js';
import { findAgent } from './programs.js';
import { SettingsFile, settingsFolder } from './settings-file.js';

/**
 * This edits the settings file itself. `gemini mcp add` saves every server again with its `$VARIABLES` filled in, which
 * leaves other servers' secrets in the file, and it drops limits such as `excludeTools` from an entry that it replaces.
 */
export function setUpGemini(): Change[] {
  findAgent('gemini', '@google/gemini-cli');
  const file = path.join(settingsFolder('GEMINI_CLI_HOME'), '.gemini/settings.json');
  const change = new SettingsFile(file, 'mcpServers').edit((entry) => ({
    ...withCommand(entry),
    // Gemini CLI withholds any variable with AUTH in its name, unless the entry asks for it.
    env: { SSH_AUTH_SOCK: '$SSH_AUTH_SOCK', ...entry?.env },
  }));
  return [change];
}
