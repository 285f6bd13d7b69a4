import type * as vscode from 'vscode';
import { invalidArgument, outputOrThrow } from '@termyard/core/internal';
import { runnerOf } from '../tab/registry.js';

/** Resolves to stdout less one final newline. Throws `TerminalCommandError` on failure or timeout. */
export async function executeTerminalCommand(
  terminal: vscode.Terminal,
  command: string,
  timeoutMs = 30_000,
): Promise<string> {
  const run = runnerOf(terminal);
  if (!run) {
    throw invalidArgument(
      'This terminal was not created by the bridge, so its output cannot be read. Use createCapturedTerminal.',
    );
  }
  return outputOrThrow(command, await run(command, { timeoutMs, separateStderr: true }), timeoutMs);
}
