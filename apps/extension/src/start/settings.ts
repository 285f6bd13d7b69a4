// VS Code applies `terminal.integrated.cwd` and `.env.*` only to processes that it starts itself.
import { homedir } from 'node:os';
import path from 'node:path';
import type { Colors } from '@termyard/sessiond-client';
import * as vscode from 'vscode';

/** The last part of the name of a setting that each platform has its own of. */
export const PLATFORM = process.platform === 'darwin' ? 'osx' : 'linux';

export function terminalSettings(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration('terminal.integrated');
}

/** Where a terminal for this workspace folder starts. */
export function configuredDirectory(folder: string): string {
  return path.resolve(folder, substitute(terminalSettings().get('cwd', ''), folder));
}

/** Null removes a variable. */
export function configuredVariables(directory: string): Record<string, string | null> {
  const { getWorkspaceFolder, workspaceFolders } = vscode.workspace;
  const folder = getWorkspaceFolder(vscode.Uri.file(directory)) ?? workspaceFolders?.[0];
  const variables = terminalSettings().get<Record<string, unknown>>(`env.${PLATFORM}`, {});
  return Object.fromEntries(
    Object.entries(variables).flatMap(([name, value]): [string, string | null][] => {
      if (typeof value === 'string') return [[name, substitute(value, folder?.uri.fsPath ?? directory)]];
      return value === null ? [[name, null]] : [];
    }),
  );
}

/** No API resolves VS Code's `${variables}`. One that is not known here stays as it is written. */
function substitute(text: string, folder: string): string {
  return text.replace(/\$\{([^:}]+)(?::([^}]*))?\}/g, (whole, name: string, argument?: string) => {
    const root = argument
      ? vscode.workspace.workspaceFolders?.find((each) => each.name === argument)?.uri.fsPath
      : folder;
    switch (name) {
      case 'env':
        return process.env[argument ?? ''] ?? '';
      case 'config': {
        const value = vscode.workspace.getConfiguration().get<string | number | object>(argument ?? '');
        return value === undefined || typeof value === 'object' ? whole : String(value);
      }
      case 'workspaceFolder':
      case 'workspaceRoot':
        return root ?? whole;
      case 'workspaceFolderBasename':
        return root === undefined ? whole : path.basename(root);
      case 'userHome':
        return homedir();
      case 'pathSeparator':
      case '/':
        return path.sep;
      default:
        return whole;
    }
  });
}

/** The API tells only whether the theme is light or dark, which is what programs ask for. */
export function themeColors(): Colors {
  const { kind } = vscode.window.activeColorTheme;
  return kind === vscode.ColorThemeKind.Light || kind === vscode.ColorThemeKind.HighContrastLight
    ? { foreground: '#333333', background: '#ffffff' }
    : { foreground: '#cccccc', background: '#181818' };
}
