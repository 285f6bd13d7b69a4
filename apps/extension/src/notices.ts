import { TerminalError } from '@termyard/core';
import { messageOf } from '@termyard/core/internal';
import * as vscode from 'vscode';

/** A notification makes a link of `[text](command:…)`, and names and commands come from other programs. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', ']\u200b(');
}

/** Shows an error. Where another client holds the session, it offers the remedy. */
export async function showFailure(error: unknown, sessionId?: string): Promise<void> {
  const message = withoutLinks(messageOf(error));
  if (sessionId === undefined || !(error instanceof TerminalError) || error.code !== 'TERMINAL_LEASE_HELD') {
    await vscode.window.showErrorMessage(message);
  } else if (await vscode.window.showWarningMessage(message, 'Take Control')) {
    await vscode.commands.executeCommand('termyard.takeControl', sessionId);
  }
}
