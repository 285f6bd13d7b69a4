import {
  closeSync,
  existsSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readFileSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import path from 'node:path';
import { shellQuote } from '@termyard/core/adapter';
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
  #commandFd: number | undefined;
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

  /** A command may have emptied the temporary folder, ours included. Tells whether the files had to be made. */
  repair(): boolean {
    if (this.#commandFd !== undefined && fstatSync(this.#commandFd).nlink > 0) return false;
    this.directory.restore();
    this.write(HOOKS_FILE, this.#hooks);
    this.#closeCommand();
    this.#commandFd = openSync(this.commandPath, 'w', 0o600);
    return true;
  }

  /** The file is kept open and overwritten: creating one costs more than the rest of a short command. */
  writeCommand(script: string): void {
    if (this.#commandFd === undefined) return;
    this.clearCommand();
    const bytes = Buffer.from(` ${script}`);
    for (let at = 0; at < bytes.length;) at += writeSync(this.#commandFd, bytes, at, bytes.length - at, at);
  }

  /** A command may hold secrets. The first byte, a space, stays, because ext4 flushes a file that is emptied. */
  clearCommand(): void {
    if (this.#commandFd !== undefined) ftruncateSync(this.#commandFd, 1);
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
    const [tag, exports = '', prompt = '', endTag] = state.split('\0');
    if (tag !== endTag) return Buffer.alloc(0);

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
    this.#closeCommand();
    await this.directory.remove();
  }

  #closeCommand(): void {
    if (this.#commandFd !== undefined) closeSync(this.#commandFd);
    this.#commandFd = undefined;
  }
}
