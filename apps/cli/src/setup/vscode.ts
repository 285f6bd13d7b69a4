import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import which from 'which';
import { differences, SERVER_NAME, withCommand, type Change, type Entry } from './entry.js';
import { runProgram } from './programs.js';
import { SettingsFile, settingsFolder } from './settings-file.js';

// No `cwd`: in a user's settings `${workspaceFolder}` keeps the server from starting. The server asks for the folder.
const update = (entry: Entry | undefined): Entry => withCommand({ type: 'stdio', ...entry });

const settingsIn = (userData: string): SettingsFile =>
  new SettingsFile(path.join(userData, 'User/mcp.json'), 'servers');

/** The desktop's command and its settings, or else the settings of each server that has run here. */
function findVSCode(): { code: string | null; settings: SettingsFile[] } {
  const home = homedir();
  // In a remote window's terminal, `code` only passes files on to the window, and has no --add-mcp.
  const code = process.env.VSCODE_IPC_HOOK_CLI ? null : which.sync('code', { nothrow: true });
  if (code !== null) {
    const folder =
      process.platform === 'darwin'
        ? path.join(home, 'Library/Application Support')
        : settingsFolder('XDG_CONFIG_HOME', '.config');
    return { code, settings: [settingsIn(path.join(folder, 'Code'))] };
  }
  const servers = [
    path.join(home, '.vscode-server/data'),
    path.join(settingsFolder('XDG_DATA_HOME', '.local/share'), 'code-server'),
  ];
  return { code, settings: servers.filter((folder) => existsSync(folder)).map(settingsIn) };
}

export function planVSCode(): Change[] {
  return findVSCode().settings.map((settings) => settings.plan(update));
}

export function setUpVSCode(): Change[] {
  const { code, settings } = findVSCode();
  if (code !== null) {
    const changes = planVSCode();
    for (const change of changes.filter((each) => differences(each).length > 0))
      runProgram(code, ['--add-mcp', JSON.stringify({ name: SERVER_NAME, ...change.after })]);
    return changes;
  }
  if (settings.length > 0) return settings.map((each) => each.edit(update));
  throw new Error(
    'code was not found on PATH, and neither code-server nor a remote window has run here. ' +
      `In VS Code, run "MCP: Open User Configuration" and add this under "servers":\n"${SERVER_NAME}": ${JSON.stringify(update(undefined))}`,
  );
}
