import { TerminalError } from '@termyard/core';
import type { Nesting } from '../far/nesting.js';
import type { CommandObservers, ExecutionOptions } from './execution.js';
import type { News } from './news.js';
import { QueuedCommand } from './queued-command.js';
import type { SavedCommand } from './saved-command.js';

const MAX_QUEUED_COMMANDS = 10_000;
const MAX_SHELLS_PER_COMMAND = 3;

/** Runs commands one at a time, in the order of their calls, in whichever shell the terminal has by then. */
export class CommandQueue {
  readonly #nesting: Nesting;
  readonly #size: () => { cols: number; rows: number };
  readonly #news: News;
  readonly #onResult: (exitCode: number | null) => void;
  readonly #waiting = new Set<QueuedCommand>();
  #current: QueuedCommand | undefined;
  /** Those that enter or leave a shell, in the order of their calls. */
  readonly #moves = new Set<QueuedCommand>();

  constructor(
    nesting: Nesting,
    size: () => { cols: number; rows: number },
    news: News,
    onResult: (exitCode: number | null) => void,
  ) {
    this.#nesting = nesting;
    this.#size = size;
    this.#news = news;
    this.#onResult = onResult;
  }

  /** Where a command that is added now will run: how many shells deep. */
  get plannedDepth(): number {
    return [...this.#moves].findLast(({ finished }) => !finished)?.route.depthAfter ?? this.#nesting.depth;
  }

  get busy(): boolean {
    return this.#current?.finished === false || this.#waiting.size > 0;
  }

  add(command: string, options: ExecutionOptions): QueuedCommand {
    if (this.#waiting.size >= MAX_QUEUED_COMMANDS) {
      throw new TerminalError(`${MAX_QUEUED_COMMANDS} commands are already queued on this terminal.`, {
        code: 'TERMINAL_LIMIT',
      });
    }
    const host = options.enters && command === '' && this.#current?.readsTerminal ? this.#current : undefined;
    if (host && this.#moves.has(host))
      throw new TerminalError('A shell is being entered already. Wait for that.', { code: 'TERMINAL_BUSY' });
    const queued = this.#create(command, options);
    // What it is to enter is the running command, which it therefore cannot wait for.
    if (host) void queued.enterThrough(host);
    else if (!queued.finished) this.#waiting.add(queued);
    this.#advance();
    return queued;
  }

  /** Takes up the command that an adopted shell was running, ahead of any other. */
  resume(saved: SavedCommand, observers: CommandObservers): QueuedCommand {
    const queued = this.#create(saved.text, { ...saved.options, ...observers }, saved);
    this.#current = queued;
    void queued.resumeIn(this.#nesting.shell, saved).then(() => this.#next());
    return queued;
  }

  save(): SavedCommand | undefined {
    return this.#current?.save();
  }

  noteInput(): void {
    this.#current?.noteInput();
  }

  failAll(error: unknown): void {
    for (const queued of [this.#current, ...this.#waiting, ...this.#moves]) queued?.fail(error);
  }

  #create(command: string, options: ExecutionOptions, saved?: SavedCommand): QueuedCommand {
    const link = {
      news: this.#news,
      size: this.#size,
      nesting: this.#nesting,
      changed: () => this.#advance(),
    };
    const queued = new QueuedCommand(
      command,
      { ...options, depth: options.depth ?? this.plannedDepth },
      link,
      saved,
    );
    if (queued.finished) return queued;
    if (queued.route.leaves || options.enters) this.#moves.add(queued);
    queued.result.then(
      ({ exitCode }) => {
        this.#moves.delete(queued);
        const neverStarted = this.#waiting.delete(queued);
        if (!neverStarted && !options.hidden) this.#onResult(exitCode);
      },
      () => [this.#waiting.delete(queued), this.#moves.delete(queued)],
    );
    return queued;
  }

  #advance(): void {
    if (this.#current) return;
    for (const queued of this.#waiting) {
      if (queued.suspended || queued.finished) continue;
      this.#waiting.delete(queued);
      this.#current = queued;
      void this.#run(queued);
      return;
    }
  }

  async #run(queued: QueuedCommand): Promise<void> {
    // A shell that ends before the command has begun is replaced, or the terminal ends and fails the command.
    for (let shells = 0; shells < MAX_SHELLS_PER_COMMAND && !queued.finished; shells++)
      await queued.runIn(this.#nesting.shell);
    if (!queued.finished)
      queued.fail(new TerminalError('The shell ends each time that it is given a command.'));
    this.#next();
  }

  #next(): void {
    this.#current = undefined;
    this.#advance();
  }
}
