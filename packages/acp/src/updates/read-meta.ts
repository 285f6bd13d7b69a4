import { shellLine } from '@termyard/core/internal';
import type { TerminalView } from '../host/transcript.js';
import type { UpdateNotification } from '../protocol.js';
import { exitOf, fieldsOf, textOf } from './fields.js';
import type { ReportedTerminals } from './reported.js';

/** Reads v1's form: a tool call whose `_meta` has `terminal_info`, `terminal_output` or `terminal_exit`. */
export function readMeta(
  terminals: ReportedTerminals,
  notification: UpdateNotification,
): TerminalView | undefined {
  const { sessionId } = notification;
  const update = fieldsOf(notification.update);
  const toolCallId = textOf(update.toolCallId);
  if (toolCallId === undefined) return undefined;
  const meta = fieldsOf(update._meta);
  // Some agents name the same thing `terminal_output_delta`.
  const [info, output, exit] = [
    meta.terminal_info,
    meta.terminal_output ?? meta.terminal_output_delta,
    meta.terminal_exit,
  ];
  const terminalId =
    [info, output, exit].map((part) => textOf(fieldsOf(part).terminal_id)).find((id) => id !== undefined) ??
    terminals.ofToolCall(sessionId, toolCallId)?.id;
  if (terminalId === undefined) return undefined;

  const data = textOf(fieldsOf(output).data);
  const { exit_code: exitCode, signal } = fieldsOf(exit);
  // A call that is refused or cancelled ends with no word of its terminal.
  const isOver = Boolean(exit) || update.status === 'completed' || update.status === 'failed';
  return terminals.take({
    ...{ sessionId, terminalId, toolCallId },
    command: commandOf(fieldsOf(update.rawInput).command) ?? (info ? textOf(update.title) : undefined),
    // As a rule it was written to a pipe, and a terminal would draw it as a staircase.
    output: data === undefined ? undefined : Buffer.from(data.replace(/(?<!\r)\n/g, '\r\n')),
    exit: isOver ? exitOf(exitCode, signal) : undefined,
  });
}

function commandOf(value: unknown): string | undefined {
  return Array.isArray(value) ? shellLine(value.map(String)) : textOf(value);
}
