/**
 * Terminals in ACP v2. That is a draft, so this entry is not stable yet: any release may change it.
 *
 * @packageDocumentation
 */
import { invalidArgument } from '@termyard/core/adapter';
import { report, type ReportedCommand, type UpdateConnection } from './agent/report.js';
import type { TerminalHost } from './host/terminal-host.js';
import type { TerminalView } from './host/transcript.js';
import type { TerminalExitStatus, UpdateNotification } from './protocol.js';
import { exitOf, fieldsOf, textOf } from './updates/fields.js';
import { reportedTerminals } from './updates/reported.js';

/**
 * For a v2 client: give it each `session/update`. Returns the view of the terminal that the update is about, if any.
 *
 * @experimental
 */
export function handleUpdate(host: TerminalHost, notification: UpdateNotification): TerminalView | undefined {
  const terminals = reportedTerminals.get(host);
  if (!terminals)
    throw invalidArgument('handleUpdate takes a TerminalHost of the same copy of @termyard/acp.');
  const { sessionId } = notification;
  const update = fieldsOf(notification.update);
  const terminalId = textOf(update.terminalId);
  if (terminalId === undefined) return undefined;
  if (update.sessionUpdate === 'terminal_output_chunk')
    return terminals.take({ sessionId, terminalId, output: bytesOf(update.data) });
  if (update.sessionUpdate !== 'terminal_update') return undefined;
  // A field that is left out stays as it was, and null clears it.
  const { command, output, exitStatus } = update;
  return terminals.take({
    ...{ sessionId, terminalId, command: command === null ? '' : textOf(command) },
    snapshot: output === null ? new Uint8Array() : bytesOf(fieldsOf(output).data),
    exit: exitStatus ? exitOf(fieldsOf(exitStatus).exitCode, fieldsOf(exitStatus).signal) : undefined,
  });
}

/**
 * For a v2 agent: shows a command that it runs, as a tool call with a terminal. Resolves with its exit status.
 *
 * @experimental
 */
export function reportTerminal(
  connection: UpdateConnection,
  reported: ReportedCommand,
): Promise<TerminalExitStatus> {
  const { command, cwd } = reported;
  return report(connection, reported, (terminalId) => ({
    begin: (call) => [
      { sessionUpdate: 'terminal_update', terminalId, command, cwd },
      { sessionUpdate: 'tool_call_update', ...call, content: [{ type: 'terminal', terminalId }] },
    ],
    output: (bytes) => [
      { sessionUpdate: 'terminal_output_chunk', terminalId, data: Buffer.from(bytes).toString('base64') },
    ],
    end: (exitStatus, call) => [
      { sessionUpdate: 'terminal_update', terminalId, exitStatus },
      { sessionUpdate: 'tool_call_update', ...call },
    ],
  }));
}

function bytesOf(data: unknown): Uint8Array | undefined {
  return typeof data === 'string' ? Buffer.from(data, 'base64') : undefined;
}
