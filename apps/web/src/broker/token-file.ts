import { readFileSync, unwatchFile, watchFile } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { randomToken } from './tokens.js';

const WELL_FORMED = /^[\w-]{43}$/;
/** A link that is older than this many tokens is refused as unknown. */
const MAX_REVOKED = 100;
/** Only pages that are connected already wait for this. Every request reads the file itself. */
const WATCH_INTERVAL_MS = 250;

/**
 * The token is kept on disk, so that open pages get back in when the broker restarts. Every broker of a daemon shares
 * it. Replaced tokens open nothing, and are kept beside it so that their links can be told what has happened.
 */
export class TokenFile {
  readonly #file: string;
  readonly #revokedFile: string;

  constructor(stateDirectory: string) {
    this.#file = path.join(stateDirectory, 'web-token');
    this.#revokedFile = `${this.#file}-revoked`;
  }

  current(): string | undefined {
    return tokensIn(this.#file)[0];
  }

  revoked(): string[] {
    return tokensIn(this.#revokedFile);
  }

  async renew(): Promise<string> {
    const [old, token] = [this.current(), randomToken()];
    await mkdir(path.dirname(this.#file), { recursive: true, mode: 0o700 });
    if (old) await write(this.#revokedFile, [old, ...this.revoked()].slice(0, MAX_REVOKED));
    await write(this.#file, [token]);
    return token;
  }

  /** Returns the function that stops this. */
  watch(onChange: () => void): () => void {
    watchFile(this.#file, { interval: WATCH_INTERVAL_MS, persistent: false }, onChange);
    return () => unwatchFile(this.#file, onChange);
  }
}

function tokensIn(file: string): string[] {
  try {
    return readFileSync(file, 'utf8')
      .split(/\s+/)
      .filter((line) => WELL_FORMED.test(line));
  } catch {
    return [];
  }
}

function write(file: string, tokens: string[]): Promise<void> {
  return writeFileAtomic(file, `${tokens.join('\n')}\n`, { mode: 0o600 });
}
