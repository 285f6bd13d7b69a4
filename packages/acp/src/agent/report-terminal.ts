import { DEFAULT_COLS, DEFAULT_ROWS } from '@termyard/core/adapter';
import { OutputText } from '../host/output-text.js';
import type { TerminalExitStatus } from '../protocol.js';
import { report, type ReportedCommand, type UpdateConnection, type UpdateForm } from './report.js';

/** How much of the output's end a client gets that shows no terminals. */
const TEXT_BYTES = 64 * 1024;

/**
 * Shows a command that the agent runs itself in its client, as a tool call with a terminal. Resolves with its exit
 * status. `clientCapabilities` are those of the `initialize` request: a client whose `_meta.terminal_output` is not true
 * gets the output as text, at the end.
 */
export function reportTerminal(
  connection: UpdateConnection,
  command: ReportedCommand,
  clientCapabilities: { _meta?: Record<string, unknown> | null | undefined } | null | undefined,
): Promise<TerminalExitStatus> {
  const hasTerminals = clientCapabilities?._meta?.terminal_output === true;
  return report(connection, command, (id) => (hasTerminals ? inMeta(id, command.cwd) : asText()));
}

function inMeta(id: string, cwd: string | undefined): UpdateForm {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const update = { sessionUpdate: 'tool_call_update', toolCallId: id };
  const output = (data: string): Record<string, unknown>[] =>
    data === '' ? [] : [{ ...update, _meta: { terminal_output: { terminal_id: id, data } } }];
  return {
    begin: (call) => [
      {
        ...{ sessionUpdate: 'tool_call', ...call },
        content: [{ type: 'terminal', terminalId: id }],
        _meta: { terminal_info: { terminal_id: id, cwd } },
      },
    ],
    output: (bytes) => output(decoder.decode(bytes, { stream: true })),
    end: ({ exitCode, signal }, call) => [
      ...output(decoder.decode()),
      { ...update, ...call, _meta: { terminal_exit: { terminal_id: id, exit_code: exitCode, signal } } },
    ],
  };
}

function asText(): UpdateForm {
  const text = new OutputText(TEXT_BYTES, { cols: DEFAULT_COLS, rows: DEFAULT_ROWS });
  return {
    begin: (call) => [{ sessionUpdate: 'tool_call', ...call }],
    output: (bytes) => (text.append(bytes), []),
    end(_exit, call) {
      text.end();
      const { output, truncated } = text.read();
      // Clients draw text as Markdown. An indented block has no fence that the output could close.
      const block = `${truncated ? '[The beginning is left out.]\n' : ''}${output.trimEnd()}`.replace(
        /^/gm,
        '    ',
      );
      const content = [{ type: 'content', content: { type: 'text', text: block } }];
      return [{ sessionUpdate: 'tool_call_update', ...call, content }];
    },
  };
}
