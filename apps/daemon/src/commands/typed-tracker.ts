import type { TypedLineEvent } from '@termyard/runner/internal';
import { event } from '../event.js';
import type { DaemonTerminal } from '../terminal/terminal.js';
import { TypedCommand, type SavedTypedCommand } from './typed-command.js';

/** Follows the lines that are typed at a session's prompt, but for those that the shell keeps out of its own history. */
export class TypedTracker {
  readonly events = {
    /** A successor emits it again for a command that it inherits. */
    typedStarted: event<TypedCommand>(),
    /** After all its output. */
    typedEnded: event<TypedCommand>(),
  };
  readonly #terminal: DaemonTerminal;
  readonly #createdAt: number;
  #current: TypedCommand | undefined;
  /** Those that have ended, for as long as a successor might have to record them. */
  readonly #ended = new Set<TypedCommand>();

  constructor(terminal: DaemonTerminal, createdAt: number) {
    this.#terminal = terminal;
    this.#createdAt = createdAt;
    terminal.shell.typedLines.add((typed) => this.#take(typed));
    terminal.events.resize.add((size) => this.#current?.resize(size));
  }

  get isRunning(): boolean {
    return this.#current !== undefined;
  }

  get currentId(): string | undefined {
    return this.#current?.id;
  }

  /** For a session whose shell has ended. */
  close(): void {
    this.#end(null);
  }

  save(whole: boolean): SavedTypedCommand[] {
    return [...this.#ended, ...(this.#current ? [this.#current] : [])].flatMap(
      (command) => command.save(whole) ?? [],
    );
  }

  /** Only the last can still be running: any other without an outcome was recorded before it could be saved again. */
  restore(saved: SavedTypedCommand[], isRunning: boolean): void {
    for (const one of saved) {
      if (!one.outcome && !(isRunning && one === saved.at(-1))) continue;
      const command = new TypedCommand(one.id, one);
      this.#begin(command);
      if (command.outcome) this.#finish(command);
    }
  }

  #take(typed: TypedLineEvent): void {
    if (typed.kind === 'output') return this.#current?.push(typed.bytes);
    if (typed.kind === 'end') return this.#end(typed.exitCode);
    const { shell, screen, typist, replaying } = this.#terminal;
    // Not random, so that a successor that replays the output comes to the same id.
    const id = [this.#createdAt, shell.pid, typed.number].map((part) => part.toString(36)).join('-');
    const start = { text: typed.text, by: typist, cwd: typed.cwd, where: shell.where, startedAt: Date.now() };
    const command = new TypedCommand(id, { start, size: screen.size });
    command.isInherited = replaying !== undefined;
    this.#begin(command);
  }

  #begin(command: TypedCommand): void {
    this.#current = command;
    this.events.typedStarted.emit(command);
  }

  #end(exitCode: number | null): void {
    this.#current?.end(exitCode);
    if (this.#current) this.#finish(this.#current);
  }

  #finish(command: TypedCommand): void {
    this.#current = undefined;
    if (command.start) this.#ended.add(command);
    command.released.add(() => this.#ended.delete(command));
    this.events.typedEnded.emit(command);
  }
}
