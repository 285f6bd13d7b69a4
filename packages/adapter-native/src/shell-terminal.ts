import { randomUUID } from 'node:crypto';
import { StringDecoder } from 'node:string_decoder';
import type {
  CommandOptions,
  CommandResult,
  EnterOptions,
  ILogger,
  RunningCommand,
  Terminal,
  TerminalCommandOptions,
} from '@termyard/core';
import { TerminalError } from '@termyard/core';
import {
  CommandProgress,
  DEFAULT_COLS,
  DEFAULT_ROWS,
  invalidArgument,
  Listeners,
  outputOrThrow,
  resolveDirectory,
} from '@termyard/core/adapter';
import { messageOf } from '@termyard/core/internal';
import { Shell, type Host, type ProcessExit, type ShellOptions } from '@termyard/runner/internal';
import { QueryResponder } from '@termyard/screen/internal';

const CTRL_D = Buffer.from('\x04');
const UNANSWERED =
  'The command asked a question on the terminal, which nobody could answer, so it got the end of input. ' +
  'Use startCommand to answer it.';

/** A library terminal: one of the runner's shells. Each lease gets a new one, which is the only reset that leaves nothing behind. */
export class ShellTerminal implements Terminal {
  readonly id = `terminal-${randomUUID()}`;
  readonly takesContext = true;
  readonly #host: Host;
  readonly #options: () => ShellOptions;
  readonly #logger: ILogger | undefined;
  readonly #listeners: Listeners<string>;
  /** Listeners that came after the prompt was drawn. They get it before whatever follows it. */
  readonly #owedPrompt = new Map<(data: string) => void, string>();
  readonly #exits: Listeners<ProcessExit>;
  #shell: Shell;
  #responder!: QueryResponder;
  #released = false;
  #destroyed = false;

  /** `options` is asked again for each new shell. */
  constructor(host: Host, options: () => ShellOptions, logger?: ILogger) {
    this.#host = host;
    this.#options = options;
    this.#logger = logger;
    const onError = (error: unknown): void => logger?.warn(`A terminal listener failed: ${messageOf(error)}`);
    this.#listeners = new Listeners(onError);
    this.#exits = new Listeners(onError);
    this.#shell = this.#open();
  }

  get ready(): Promise<void> {
    return this.#shell.ready;
  }

  /** Between `release` and `reset` there is no shell, and nothing has gone wrong. */
  isAlive(): boolean {
    return !this.#destroyed && (this.#released || this.#shell.alive);
  }

  get endCause(): TerminalError | undefined {
    return this.#shell.endCause;
  }

  isBusy(): boolean {
    return this.#shell.busy || this.#shell.isLost || this.#shell.inspect().foreground !== undefined;
  }

  async executeCommand(command: string): Promise<string> {
    return outputOrThrow(command, await this.runCommand(command, { separateStderr: true }));
  }

  async runCommand(command: string, options: TerminalCommandOptions = {}): Promise<CommandResult> {
    const shell = this.#shell;
    const execution = shell.run(command, {
      ...this.#fromHere(options),
      stdin: 'closed',
      // git, ssh and sudo ask on /dev/tty. Unless a listener can see that and answer, they get the end of input there too.
      onWaiting: (waiting) => {
        if (!waiting || waiting.asks === 'keys' || this.#listeners.size > 0) return;
        // A far question is a guess from words, and an end of input that nothing reads would end the shell.
        if (shell.where !== undefined) return;
        try {
          execution.write(CTRL_D);
          shell.notice(UNANSWERED);
        } catch {
          // The command has just ended.
        }
      },
    });
    return execution.result;
  }

  // eslint-disable-next-line @typescript-eslint/require-await -- bad input must reject, not throw
  async startCommand(command: string, options: CommandOptions = {}): Promise<RunningCommand> {
    const progress = new CommandProgress(options.maxOutputBytes);
    const execution = this.#shell.run(command, {
      ...this.#fromHere(options),
      stdin: 'terminal',
      onText: (...text) => progress.append(...text),
      onWaiting: (waiting) => progress.setWaiting(waiting !== undefined, waiting?.asks),
    });
    execution.result.then(
      (result) => progress.finish(result),
      (error: unknown) => progress.fail(error),
    );
    return {
      result: execution.result,
      write: (data) => execution.write(encode(data)),
      wait: (waitOptions) => progress.wait(waitOptions),
      interrupt: () => execution.interrupt(),
    };
  }

  async enterShell(command = '', { timeoutMs, signal }: EnterOptions = {}): Promise<CommandResult> {
    const options = { timeoutMs, signal, stdin: 'terminal', enters: true } as const;
    return await this.#shell.run(command, options).result;
  }

  addOutputListener(callback: (data: string) => void): void {
    const { prompt } = this.#shell;
    if (prompt) this.#owedPrompt.set(callback, Buffer.from(prompt).toString());
    this.#listeners.add(callback);
  }

  removeOutputListener(callback: (data: string) => void): void {
    this.#owedPrompt.delete(callback);
    this.#listeners.remove(callback);
  }

  /** A person's typing. */
  write(data: string): void {
    this.#shell.write(encode(data));
  }

  resize(cols: number, rows: number): void {
    this.#shell.resize(cols, rows);
    this.#responder.resize(cols, rows);
  }

  /** Hears of the shell's own end, not of a release. Returns the function that removes the listener. */
  onExit(callback: (exit: ProcessExit) => void): () => void {
    return this.#exits.add(callback);
  }

  async release(): Promise<void> {
    this.#released = true;
    this.#listeners.clear();
    this.#owedPrompt.clear();
    this.#exits.clear();
    await this.#shell.dispose();
  }

  async reset(): Promise<void> {
    await this.release();
    if (this.#destroyed) throw new TerminalError('The terminal is closed.', { code: 'TERMINAL_CLOSED' });
    this.#released = false;
    this.#shell = this.#open();
    await this.#shell.ready;
  }

  async destroy(): Promise<void> {
    this.#destroyed = true;
    await this.release();
  }

  #open(): Shell {
    const options = this.#options();
    const { cols = DEFAULT_COLS, rows = DEFAULT_ROWS } = options;
    const shell = new Shell(this.#host, { ...options, logger: this.#logger });

    const responder = new QueryResponder({ cols, rows, reply: (bytes) => shell.answer(bytes) });
    const decoder = new StringDecoder();
    this.#responder = responder;
    shell.output.add((bytes) => {
      const shown = responder.push(bytes);
      if (this.#listeners.size > 0) this.#show(decoder.write(shown));
    });
    void shell.exited.then((exit) => {
      responder.dispose();
      if (shell === this.#shell) this.#exits.emit(exit);
    });
    return shell;
  }

  /** In a far shell, a relative path starts from where that shell is. */
  #fromHere(options: TerminalCommandOptions): TerminalCommandOptions {
    const { cwd } = options;
    return typeof cwd === 'string' && cwd !== '' && !this.#shell.isFar
      ? { ...options, cwd: resolveDirectory(cwd, process.cwd()) }
      : options;
  }

  #show(text: string): void {
    if (text === '') return;
    for (const [callback, prompt] of this.#owedPrompt) this.#listeners.emitTo(callback, prompt);
    this.#owedPrompt.clear();
    this.#listeners.emit(text);
  }
}

function encode(data: unknown): Uint8Array {
  if (typeof data !== 'string') throw invalidArgument(`Input must be a string, not ${typeof data}.`);
  return Buffer.from(data);
}
