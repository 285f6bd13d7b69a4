// As much of the `vscode` module as this package uses. Like the real window, it opens a tab some time after making it.

export class EventEmitter {
  #listeners = new Set();
  event = (listener) => {
    this.#listeners.add(listener);
    return { dispose: () => this.#listeners.delete(listener) };
  };
  fire(value) {
    for (const listener of [...this.#listeners]) listener(value);
  }
}

const closedTabs = new EventEmitter();

class Tab {
  /** All that the tab was given to draw. */
  shown = '';
  exitStatus;
  #isOpen = false;

  constructor({ name, pty }) {
    this.name = name;
    this.pty = pty;
    pty.onDidWrite((text) => this.#isOpen && (this.shown += text));
    pty.onDidClose((code) => this.#close({ code }));
    this.opened = new Promise(setImmediate).then(() => {
      if (this.exitStatus) return;
      this.#isOpen = true;
      pty.open({ columns: 70, rows: 20 });
    });
  }

  /** What a person's keys do. */
  async type(text) {
    await this.opened;
    this.pty.handleInput(text);
  }

  /** A person's click on the bin does the same. */
  dispose() {
    if (this.#isOpen) this.pty.close();
    this.#close({ code: undefined });
  }

  #close(status) {
    if (this.exitStatus) return;
    this.exitStatus = status;
    window.terminals = window.terminals.filter((tab) => tab !== this);
    closedTabs.fire(this);
  }
}

export const window = {
  terminals: [],
  warnings: [],
  createTerminal(options) {
    const tab = new Tab(options);
    window.terminals.push(tab);
    return tab;
  },
  onDidCloseTerminal: closedTabs.event,
  showWarningMessage: async (text) => void window.warnings.push(text),
};

export const workspace = { isTrusted: true, workspaceFolders: undefined };
export const commands = { executeCommand: async () => undefined };
