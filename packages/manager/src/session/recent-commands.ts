const MAX_COMMANDS = 1000;
/** A command may be 16 MiB, so a count alone would not bound the memory. */
const MAX_CHARACTERS = 4 * 1024 * 1024;

/** The latest commands, oldest first. The last one is always kept. */
export class RecentCommands {
  readonly #commands: string[] = [];
  #characters = 0;

  add(command: string): void {
    this.#commands.push(command);
    this.#characters += command.length;
    while (this.#commands.length > (this.#characters > MAX_CHARACTERS ? 1 : MAX_COMMANDS)) {
      this.#characters -= this.#commands.shift()?.length ?? 0;
    }
  }

  list(): string[] {
    return [...this.#commands];
  }
}
