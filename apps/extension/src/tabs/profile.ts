import { setTimeout } from 'node:timers/promises';
import { deferred } from '@termyard/core/internal';
import * as vscode from 'vscode';
import type { Services } from '../services.js';
import { newSession } from '../new-session.js';

/** How long after activation VS Code may still ask for the first terminal of a panel that opened empty. */
const FIRST_REQUEST_MS = 8000;

const firstRequest = deferred();

/**
 * Where Termyard is the default profile, that request should get a saved tab, or each reload would
 * leave one more shell in the daemon. So the other saved tabs wait for it.
 */
export async function awaitFirstRequest(): Promise<void> {
  const setting = `defaultProfile.${process.platform === 'darwin' ? 'osx' : 'linux'}`;
  const profile = vscode.workspace.getConfiguration('terminal.integrated').get(setting);
  if (profile === 'Termyard') await Promise.race([firstRequest.promise, setTimeout(FIRST_REQUEST_MS)]);
}

/** "Termyard" in the terminal panel's list of profiles. */
export function registerProfile(services: Services): vscode.Disposable {
  return vscode.window.registerTerminalProfileProvider('termyard.session', {
    async provideTerminalProfile() {
      const { tabs } = services;
      const tab = (await tabs.restoreNext()) ?? tabs.add(await newSession(services, 'shell'), 'shell');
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
