import { VSCodeAdapter } from '@termyard/adapter-vscode';
import { TerminalManager } from '@termyard/manager';
import * as vscode from 'vscode';
import { AttentionNotices } from './attention-notices.js';
import { registerCommands } from './commands/register.js';
import { WindowLink } from './window-link.js';
import { awaitFirstRequest, registerProfile } from './tabs/profile.js';
import { Tabs } from './tabs/tabs.js';
import { SessionTree } from './tree/session-tree.js';
import { registerOutputDocuments } from './tree/output-document.js';
import { RunStatus } from './run-status.js';

/** What other extensions get from `vscode.extensions.getExtension('termyard.termyard-vscode').activate()`. */
export interface TermyardApi {
  terminalManager: TerminalManager;
}

let terminalManager: TerminalManager | undefined;

export function activate(context: vscode.ExtensionContext): TermyardApi {
  const log = vscode.window.createOutputChannel('Termyard', { log: true });
  const link = new WindowLink(context, log);
  const tabs = new Tabs(link, context.workspaceState);
  const services = { link, tabs, runStatus: new RunStatus() };
  context.subscriptions.push(
    tabs,
    link,
    services.runStatus,
    new SessionTree(services),
    new AttentionNotices(services),
    registerProfile(services),
    registerOutputDocuments(link),
    ...registerCommands(services),
    log,
  );

  const start = (): void => {
    link.watch();
    awaitFirstRequest()
      .then(() => tabs.restore())
      .catch((error: unknown) => log.error('The tabs could not be restored.', error));
  };
  if (vscode.workspace.isTrusted) start();
  else context.subscriptions.push(vscode.workspace.onDidGrantWorkspaceTrust(start));

  // Not through the bridge, which would change what `auto` means for every extension in this host.
  terminalManager = new TerminalManager({ adapter: new VSCodeAdapter({}, log) }, undefined, log);
  return { terminalManager };
}

export async function deactivate(): Promise<void> {
  await terminalManager?.shutdown();
}
