import * as vscode from 'vscode';
import type { Services } from '../services.js';
import { newSession } from '../new-session.js';

/** "Termyard" in the terminal panel's list of profiles. */
export function registerProfile(services: Services): vscode.Disposable {
  return vscode.window.registerTerminalProfileProvider('termyard.session', {
    async provideTerminalProfile() {
      const tab = services.tabs.add(await newSession(services, 'shell'), 'shell');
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
