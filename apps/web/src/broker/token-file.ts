import { mkdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { randomToken } from './tokens.js';

const WELL_FORMED = /^[\w-]{43}$/;

/** The token is kept on disk, so that open pages get back in when the broker restarts. */
export async function loadToken(file: string, renew: boolean): Promise<string> {
  const saved = renew ? '' : (await readFile(file, 'utf8').catch(() => '')).trim();
  if (WELL_FORMED.test(saved)) return saved;

  const token = randomToken();
  await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
  await writeFileAtomic(file, `${token}\n`, { mode: 0o600 });
  return token;
}
