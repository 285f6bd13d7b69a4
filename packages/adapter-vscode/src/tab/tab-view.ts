import { MAX_COLS, MAX_ROWS } from '@termyard/core/adapter';
import { messageOf } from '@termyard/core/internal';
import * as vscode from 'vscode';
import { Pacer } from './pacer.js';

export interface TabListener {
  opened?(): void;
  /** What this throws is shown to the person who typed. */
  input(data: string): void;
  resized(size: { cols: number; rows: number }): void;
  /** Comes once, whoever closed the tab. */
  closed?(): void;
}

/** The `Pseudoterminal` behind every tab of ours. */
export class TabView implements vscode.Pseudoterminal {
  readonly #written = new vscode.EventEmitter<string>();
  readonly #ended = new vscode.EventEmitter<number | undefined>();
  readonly #renamed = new vscode.EventEmitter<string>();
  readonly onDidWrite = this.#written.event;
  readonly onDidClose = this.#ended.event;
  readonly onDidChangeName = this.#renamed.event;
  readonly #pacer = new Pacer({
    show: (text) => this.#written.fire(text),
    // Any call to the window queues behind the text, so a slow machine or connection slows the tab too.
    caughtUp: () => vscode.commands.executeCommand('noop').then(undefined, () => undefined),
  });
  readonly #listener: TabListener;
  #size: { cols: number; rows: number } | undefined;
  #closed = false;

  constructor(listener: TabListener) {
    this.#listener = listener;
  }

  /** Unknown until VS Code has laid the tab out. */
  get size(): { cols: number; rows: number } | undefined {
    return this.#size;
  }

  /** Shows text, and skips ahead in a flood. */
  write(text: string): void {
    this.#pacer.write(text);
  }

  /** Shows all of the text. The caller bounds what is outstanding. */
  writeAll(text: string, onShown: () => void): void {
    this.#pacer.writeAll(text, onShown);
  }

  /** Shows a dim line of our own. Control characters in it are blanked, so it stays text. */
  note(text: string): void {
    this.#pacer.writeAll(`\x1b[0;2m${text.replace(/\p{Cc}/gu, ' ')}\x1b[0m\r\n`, () => undefined);
  }

  rename(name: string): void {
    this.#renamed.fire(name);
  }

  /** Closes the tab once it has shown what was written. */
  end(exitCode?: number): void {
    this.#pacer.writeAll('', () => this.#ended.fire(exitCode));
  }

  open(dimensions: vscode.TerminalDimensions | undefined): void {
    if (dimensions) this.setDimensions(dimensions);
    this.#pacer.start();
    this.#listener.opened?.();
  }

  setDimensions({ columns, rows }: vscode.TerminalDimensions): void {
    if (this.#closed || columns < 2 || rows < 1) return;
    this.#size = { cols: Math.min(columns, MAX_COLS), rows: Math.min(rows, MAX_ROWS) };
    this.#listener.resized(this.#size);
  }

  handleInput(data: string): void {
    if (this.#closed) return;
    try {
      this.#listener.input(data);
    } catch (error) {
      void vscode.window.showWarningMessage(messageOf(error));
    }
  }

  /** VS Code may call this twice. */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#pacer.dispose();
    this.#listener.closed?.();
  }
}
