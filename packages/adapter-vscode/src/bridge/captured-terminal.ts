import { inherit, localHost, Shell } from '@termyard/adapter-native/internal';
import { TerminalError } from '@termyard/core';
import { DEFAULT_COLS, DEFAULT_ROWS } from '@termyard/core/adapter';
import { QueryResponder } from '@termyard/screen/internal';
import * as vscode from 'vscode';
import { closeTab, openTab } from '../tab/registry.js';
import { TabView } from '../tab/tab-view.js';
import { checkTrust, editorVariablesRemoved, workspaceDirectory } from '../workspace.js';
import { currentLifetime } from './lifetime.js';

export interface CapturedTerminal {
  terminal: vscode.Terminal;
  /** All that the terminal prints, decoded and with its escapes, even what the tab skips in a flood. */
  onData: vscode.Event<string>;
  /** Each command sent with `terminal.sendText`. What a person types is never reported. */
  onCommand: vscode.Event<string>;
}

/** Starts a shell in the workspace's folder and gives it a tab. Closing the tab ends the shell. */
// eslint-disable-next-line @typescript-eslint/require-await -- failures must reject, not throw
export async function createCapturedTerminal(
  name: string,
  shellPath?: string,
  shellArgs?: readonly string[],
): Promise<CapturedTerminal> {
  const lifetime = currentLifetime();
  if (!lifetime) {
    throw new TerminalError(
      'The bridge is not set up. Call initializeTerminalBridge(context) in activate().',
    );
  }
  checkTrust();
  const size = { cols: DEFAULT_COLS, rows: DEFAULT_ROWS };
  const shell = new Shell(localHost, {
    mode: 'person',
    program: shellPath,
    args: shellArgs && [...shellArgs],
    cwd: workspaceDirectory(),
    ...inherit(process.env, editorVariablesRemoved()),
    ...size,
  });
  // The tab cannot answer queries: it opens late, and skips in a flood.
  const queries = new QueryResponder({ ...size, reply: (bytes) => shell.answer(bytes) });
  const type = (text: string): void => {
    if (shell.alive) shell.write(Buffer.from(text));
  };
  const view = new TabView({
    input: type,
    resized: ({ cols, rows }) => {
      if (!shell.alive) return;
      shell.resize(cols, rows);
      queries.resize(cols, rows);
    },
    closed: () => {
      disown();
      void shell.dispose();
    },
  });
  const terminal = openTab(
    name,
    view,
    (command, options) => shell.run(command, { ...options, stdin: 'closed' }).result,
  );
  const disown = lifetime.add(() => {
    view.close();
    closeTab(terminal);
  });

  const data = new vscode.EventEmitter<string>();
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const print = (text: string): void => {
    if (text === '') return;
    view.write(text);
    data.fire(text);
  };
  shell.output.add((bytes) => print(decoder.decode(queries.push(bytes), { stream: true })));
  void shell.exited.then(({ exitCode }) => {
    print(decoder.decode(queries.end()));
    queries.dispose();
    view.end(exitCode ?? undefined);
  });
  return { terminal, onData: data.event, onCommand: captureSendText(terminal, type) };
}

/**
 * VS Code's own `sendText` goes through the window and comes back looking like typing. Ours goes straight
 * to the shell, so it can be told apart, and keeps its order with `executeTerminalCommand`.
 */
function captureSendText(terminal: vscode.Terminal, type: (text: string) => void): vscode.Event<string> {
  const commands = new vscode.EventEmitter<string>();
  let line = '';
  terminal.sendText = (text, shouldExecute = true) => {
    const executes = shouldExecute || /[\r\n]$/.test(text);
    const body = text.replace(/(\r\n|[\r\n])$/, '');
    type(body.replace(/\r?\n/g, '\r') + (executes ? '\r' : ''));
    // Ctrl-C and Ctrl-U drop the line.
    line = (line + body).split(/[\x03\x15]/).at(-1) ?? '';
    if (!executes) return;
    const command = line;
    line = '';
    commands.fire(command);
  };
  return commands.event;
}
