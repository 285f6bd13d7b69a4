import { TerminalError, type Terminal } from '@termyard/core';
import type * as vscode from 'vscode';
import { closeTab, openTab, tabTitle, type Runner } from '../tab/registry.js';
import { TabView } from '../tab/tab-view.js';

/** What a terminal needs for a person to type in its tab. Without these the tab only shows it. */
export interface InteractiveTerminal extends Terminal {
  write?(data: string): void;
  resize?(cols: number, rows: number): void;
  onExit?(callback: () => void): unknown;
}

interface AgentTabOptions {
  id: string;
  run: Runner;
  closedByPerson: () => void;
}

/** The tab of one lease of a terminal. */
export class AgentTab {
  readonly #inner: InteractiveTerminal;
  readonly #view: TabView;
  readonly #terminal: vscode.Terminal;
  readonly #onOutput = (text: string): void => this.#view.write(text);
  /** Until a person types, the shell keeps its configured size, so results do not depend on the window. */
  #followsTab = false;
  #disposed = false;

  constructor(inner: InteractiveTerminal, { id, run, closedByPerson }: AgentTabOptions) {
    this.#inner = inner;
    this.#view = new TabView({
      input: (data) => this.#type(data),
      resized: ({ cols, rows }) => {
        if (this.#followsTab) inner.resize?.(cols, rows);
      },
      closed: () => {
        if (!this.#disposed) closedByPerson();
      },
    });
    this.#terminal = openTab(tabTitle(id), this.#view, async (command, options) => {
      // By now the terminal may be another agent's.
      if (this.#disposed) throw new TerminalError('The tab has been closed.', { code: 'TERMINAL_CLOSED' });
      return run(command, options);
    });
    inner.addOutputListener?.(this.#onOutput);
    inner.onExit?.(() => this.#view.end());
  }

  /** Closes the tab and leaves the terminal. */
  dispose(): void {
    this.#disposed = true;
    this.#inner.removeOutputListener?.(this.#onOutput);
    this.#view.close();
    closeTab(this.#terminal);
  }

  #type(data: string): void {
    if (!this.#inner.write)
      throw new TerminalError('This terminal can only be watched: its adapter takes no typing.');
    const { size } = this.#view;
    if (!this.#followsTab && size) this.#inner.resize?.(size.cols, size.rows);
    this.#followsTab = true;
    this.#inner.write(data);
  }
}
