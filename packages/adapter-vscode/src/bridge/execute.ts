import type * as vscode from 'vscode';
import { invalidArgument, outputOrThrow } from '@termyard/core/adapter';
import { runnerOf } from '../tab/registry.js';

/** This function has no option for it, so it keeps far more than a manager's 1 MiB before it cuts the middle. */
const MAX_OUTPUT_BYTES = 128 * 1024 * 1024;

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
  const result = await run(command, { timeoutMs, separateStderr: true, maxOutputBytes: MAX_OUTPUT_BYTES });
  return outputOrThrow(command, result, timeoutMs);
}
