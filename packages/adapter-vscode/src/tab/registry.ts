import type { CommandOptions, CommandResult } from '@termyard/core';
import * as vscode from 'vscode';
import type { TabView } from './tab-view.js';

/** Runs a command, with stdin closed, in the shell behind a tab. */
export type Runner = (command: string, options: CommandOptions) => Promise<CommandResult>;

const TITLE_PREFIX = 'Claude-Flow Terminal ';

/** Closed tabs stay here, so that a call on one is told that it closed and not that it is foreign. */
const runners = new WeakMap<vscode.Terminal, Runner>();
/** Open tabs, with the names they were given: a person may rename a tab. */
const names = new Map<vscode.Terminal, string>();

export function tabTitle(id: string): string {
  return TITLE_PREFIX + id;
}

/** The open tab that was created as `Claude-Flow Terminal {id}`; the newest, if there are several. */
export function getTerminalById(id: string): vscode.Terminal | undefined {
  return [...names].findLast(([, name]) => name === tabTitle(id))?.[0];
}

/** The id on one line, with a suffix such as `-2` if an open tab already has it. */
export function freeId(wanted: string): string {
  const base = wanted.replace(/\p{Cc}/gu, ' ');
  let id = base;
  for (let number = 2; getTerminalById(id); number++) id = `${base}-${number}`;
  return id;
}

export function runnerOf(terminal: vscode.Terminal): Runner | undefined {
  return runners.get(terminal);
}

/** Adds a tab to the window without revealing it. */
export function openTab(name: string, view: TabView, runner: Runner): vscode.Terminal {
  const terminal = vscode.window.createTerminal({ name, pty: view, isTransient: true });
  runners.set(terminal, runner);
  names.set(terminal, name);
  // VS Code does not call `close` on a pseudoterminal that it had not opened yet.
  const subscription = vscode.window.onDidCloseTerminal((closed) => {
    if (closed !== terminal) return;
    subscription.dispose();
    names.delete(terminal);
    view.close();
  });
  return terminal;
}

export function closeTab(terminal: vscode.Terminal): void {
  if (names.delete(terminal)) terminal.dispose();
}
