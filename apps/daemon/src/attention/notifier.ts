import { spawn } from 'node:child_process';
import { homedir } from 'node:os';
import { messageOf } from '@termyard/core/internal';
import type { Attention } from '@termyard/sessiond-protocol';

const MAX_RUNNING = 4;
const MAX_WAITING = 1000;
/** A command that hangs would otherwise keep its place for ever. */
const TIME_LIMIT_MS = 60_000;
const QUOTED_STDERR_CHARACTERS = 300;

interface NotifierSettings {
  /** `defaults.notify` as the file has it now. Empty if there is none. */
  command: () => string;
  env: NodeJS.ProcessEnv;
  warn: (message: string) => void;
}

/** Runs the user's `defaults.notify`. */
export class Notifier {
  readonly #settings: NotifierSettings;
  readonly #waiting: Record<string, string>[] = [];
  #running = 0;

  constructor(settings: NotifierSettings) {
    this.#settings = settings;
  }

  announce(sessionId: string, { reason, text }: Attention): void {
    if (this.#waiting.length >= MAX_WAITING)
      return this.#settings.warn(
        `defaults.notify is being skipped, because ${MAX_WAITING} runs are waiting.`,
      );
    // Any program can choose the text, so it never becomes a part of the command.
    this.#waiting.push({ TERMYARD_SESSION: sessionId, TERMYARD_REASON: reason, TERMYARD_TEXT: text });
    this.#next();
  }

  #next(): void {
    const variables = this.#running < MAX_RUNNING ? this.#waiting.shift() : undefined;
    if (!variables) return;
    this.#running++;
    this.#run(variables)
      .catch((error: unknown) => this.#settings.warn(`defaults.notify failed: ${messageOf(error)}`))
      .finally(() => {
        this.#running--;
        this.#next();
      });
  }

  #run(variables: Record<string, string>): Promise<void> {
    return new Promise((resolve, reject) => {
      const command = this.#settings.command();
      if (command === '') return resolve();
      const child = spawn('/bin/sh', ['-c', command], {
        cwd: homedir(),
        env: { ...this.#settings.env, ...variables },
        stdio: ['ignore', 'ignore', 'pipe'],
        detached: true,
      }).on('error', reject);
      const { pid } = child;
      if (pid === undefined) return;
      let said = '';
      child.stderr.setEncoding('utf8').on('data', (text: string) => {
        said = (said + text).slice(-QUOTED_STDERR_CHARACTERS);
      });
      const timer = setTimeout(() => {
        reject(new Error(`it was ended after ${TIME_LIMIT_MS / 1000} s.`));
        // It leads a process group of its own, and has not been collected, so the id is still its own.
        process.kill(-pid, 'SIGKILL');
      }, TIME_LIMIT_MS).unref();
      // Not `close`: what it leaves in the background may hold stderr open.
      child.on('exit', (code, signal) => {
        clearTimeout(timer);
        if (code === 0) return resolve();
        const how = signal ?? `exit code ${String(code)}`;
        setImmediate(() => reject(new Error(`it ended with ${how}. ${said.trim()}`.trimEnd())));
      });
    });
  }
}
