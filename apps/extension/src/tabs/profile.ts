import * as vscode from 'vscode';
import type { Services } from '../commands/services.js';
import { newSession } from '../new-session.js';

/** "Termyard" in the terminal panel's list of profiles. */
export function registerProfile({ link, tabs }: Services): vscode.Disposable {
  return vscode.window.registerTerminalProfileProvider('termyard.session', {
    async provideTerminalProfile() {
      const tab = tabs.add(await newSession(link, 'shell'), 'shell');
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
