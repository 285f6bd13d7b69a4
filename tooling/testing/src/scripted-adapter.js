/**
 * A third party's adapter with only the minimal interface and no process behind it, for tests of
 * order and of time. `members(terminal)` adds to each terminal, or replaces its `executeCommand`.
 */
export class ScriptedAdapter {
  created = [];
  destroyed = [];
  /** The most terminals that existed, or were being made, at one time. */
  peak = 0;
  calls = [];
  /** Awaited inside each call, so that a test can hold it up or make it fail. */
  onCreate = () => {};
  onDestroy = () => {};
  #count = 0;
  #members;

  constructor(members = () => ({})) {
    this.#members = members;
  }

  async initialize() {
    this.calls.push('initialize');
  }

  async shutdown() {
    this.calls.push('shutdown');
  }

  async createTerminal() {
    this.calls.push('create');
    this.peak = Math.max(this.peak, ++this.#count);
    try {
      await this.onCreate();
    } catch (error) {
      this.#count--;
      throw error;
    }
    const terminal = {
      id: `scripted-${this.created.length}`,
      alive: true,
      commands: [],
      isAlive: () => terminal.alive,
      async executeCommand(command) {
        terminal.commands.push(command);
        return terminal.answer(command);
      },
      answer: (command) => /^echo "?(.*?)"?$/.exec(command)?.[1] ?? '',
    };
    this.created.push(Object.assign(terminal, this.#members(terminal)));
    return terminal;
  }

  async destroyTerminal(terminal) {
    this.calls.push('destroy');
    terminal.alive = false;
    try {
      await this.onDestroy();
    } finally {
      this.#count--;
      this.destroyed.push(terminal);
    }
  }
}
