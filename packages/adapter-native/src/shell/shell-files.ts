import { existsSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { shellQuote } from '@termyard/core/internal';
import type { Environment } from '../channel/channel.js';
import { FdReader } from '../channel/fd-reader.js';
import { openFifo } from '../channel/fifo.js';
import { PrivateDirectory } from '../process/private-directory.js';
import { COMMAND_FILE, HOOKS_FILE, STATE_FILE } from './startup.js';

/** The private files through which a shell gets its commands, and gives back stderr and its variables. */
export class ShellFiles {
  readonly directory = new PrivateDirectory();
  readonly commandPath = this.path(COMMAND_FILE);
  readonly hooksPath = this.path(HOOKS_FILE);
  #hooks = '';
  #stderr: FdReader | undefined;
  #paused = false;

  path(name: string): string {
    return path.join(this.directory.path, name);
  }

  write(name: string, content: string | Uint8Array): void {
    writeFileSync(this.path(name), content, { mode: 0o600 });
  }

  writeHooks(hooks: string): void {
    this.#hooks = hooks;
    this.write(HOOKS_FILE, hooks);
  }

  /** A command may have emptied the temporary folder, ours included. */
  repair(): void {
    this.directory.restore();
    if (existsSync(this.hooksPath)) return;
    this.write(HOOKS_FILE, this.#hooks);
  }

  /** The command may hold secrets, and once the shell has the file open it needs no name. */
  removeCommand(): void {
    try {
      unlinkSync(this.commandPath);
    } catch {
      // It has gone with its folder.
    }
  }

  /** A named pipe for stderr. It stays open, because a background job may go on writing to it. */
  openStderr(onData: (bytes: Buffer) => void): string {
    const file = this.path('stderr');
    if (this.#stderr && existsSync(file)) return file;
    this.#stderr?.close();
    this.#stderr = new FdReader(openFifo(file), onData);
    this.setPaused(this.#paused);
    return file;
  }

  drainStderr(): void {
    this.#stderr?.drain();
  }

  setPaused(paused: boolean): void {
    this.#paused = paused;
    if (paused) this.#stderr?.pause();
    else this.#stderr?.resume();
  }

  /** Shell code that gives a new shell the exported variables that this one had as its last command began. */
  restoreScript(startEnv: Environment, withPrompt: boolean): Buffer {
    let state = '';
    try {
      // Values need not be UTF-8.
      state = readFileSync(this.path(STATE_FILE), 'latin1');
    } catch {
      // The command deleted it, and the new shell starts afresh.
    }
    const [exports = '', prompt, rest] = state.split('\0');
    if (prompt === undefined || rest === undefined) return Buffer.alloc(0);

    const kept = new Set(
      Array.from(exports.matchAll(/^(?:declare|export|typeset)(?: -\S+)* (\w+)/gm), ([, name]) => name),
    );
    const unset = Object.keys(startEnv).filter((name) => /^[A-Za-z]\w*$/.test(name) && !kept.has(name));
    const script = [
      ...unset.map((name) => `\\unset ${name}`),
      '__ty_here=$PWD',
      exports,
      'PWD=$__ty_here',
      withPrompt
        ? `PS1=${shellQuote(prompt.replace(/(%\{)?\x1b\]\d+;[HP];[^\x07]*\x07(%\})?|\\\[\\e\]\d+;P;\d+\\a\\\]/g, ''))}`
        : '',
    ];
    return Buffer.from(`${script.join('\n')}\n`, 'latin1');
  }

  async dispose(): Promise<void> {
    this.#stderr?.close();
    await this.directory.remove();
  }
}
