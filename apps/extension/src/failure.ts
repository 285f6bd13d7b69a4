import { TerminalError } from '@termyard/core';
import { messageOf } from '@termyard/core/internal';
import * as vscode from 'vscode';
import { withoutLinks } from './plain-text.js';

/** Shows an error. Where another client holds the session, it offers Take Control, and says whether that was chosen. */
export async function showFailure(error: unknown, sessionId?: string): Promise<boolean> {
  const message = withoutLinks(messageOf(error));
  if (sessionId === undefined || !(error instanceof TerminalError) || error.code !== 'TERMINAL_LEASE_HELD') {
    void vscode.window.showErrorMessage(message);
    return false;
  }
  if (!(await vscode.window.showWarningMessage(message, 'Take Control'))) return false;
  await vscode.commands.executeCommand('termyard.takeControl', sessionId);
  return true;
}
