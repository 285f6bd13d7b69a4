import { setTimeout } from 'node:timers/promises';
import { deferred } from '@termyard/core/internal';
import * as vscode from 'vscode';
import type { Services } from '../services.js';
import { chooseDirectory, defaultDirectory } from '../start/directory.js';
import { newSession } from '../start/new-session.js';
import { PLATFORM, terminalSettings } from '../start/settings.js';
import type { SessionTab } from './session-tab.js';

/** How long after activation VS Code may still ask for the first terminal of a panel that opened empty. */
const FIRST_REQUEST_MS = 8000;

const PROFILE = { extensionIdentifier: 'termyard.termyard-vscode', id: 'termyard.session' };

const firstRequest = deferred();
/** What `openAsSplit` wants the profile to give next. */
const splits: SessionTab[] = [];

/**
 * Where Termyard is the default profile, that request should get a saved tab, or each reload would
 * leave one more shell in the daemon. So the other saved tabs wait for it.
 */
export async function awaitFirstRequest(): Promise<void> {
  const profile = terminalSettings().get(`defaultProfile.${PLATFORM}`);
  if (profile === 'Termyard') await Promise.race([firstRequest.promise, setTimeout(FIRST_REQUEST_MS)]);
}

/** "Termyard" in the terminal panel's list of profiles. */
export function registerProfile(services: Services): vscode.Disposable {
  return vscode.window.registerTerminalProfileProvider(PROFILE.id, {
    async provideTerminalProfile() {
      const tab = splits.shift() ?? (await services.tabs.restoreNext()) ?? (await newTab(services));
      firstRequest.resolve();
      // VS Code does not reveal the panel for an extension's profile, as it does for its own.
      const opening = vscode.window.onDidOpenTerminal((terminal) => {
        if (!tab.isIn(terminal)) return;
        opening.dispose();
        terminal.show();
      });
      return new vscode.TerminalProfile(tab.options);
    },
  });
}

/** VS Code ignores `parentTerminal` for a terminal that is already open. So its own command is told to use our profile. */
export async function openAsSplit(tab: SessionTab, parent: vscode.Terminal | undefined): Promise<void> {
  splits.push(tab);
  try {
    parent?.show();
    if (parent) await vscode.commands.executeCommand('workbench.action.terminal.split', { config: PROFILE });
  } finally {
    for (const left of splits.splice(0)) vscode.window.createTerminal(left.options).show();
  }
}

/** VS Code does not pass on the directory that it was asked for, and shows an error if it gets no terminal. */
async function newTab(services: Services): Promise<SessionTab> {
  const cwd = (await chooseDirectory()) ?? defaultDirectory();
  return services.tabs.add(await newSession(services, 'shell', { cwd }), 'shell');
}
