import { parseSessionId } from '@termyard/sessiond-client';
import { attempt } from './inheritance.js';
import type { ExecOptions } from './showing.js';

/**
 * Reads `[--session ID] [--agent NAME] -- PROGRAM…`. Gives undefined for all else, mistakes included, which is left to the
 * parser that knows every form and has the messages.
 */
export function readUsualForm(
  words: readonly string[],
): { argv: string[]; options: ExecOptions } | undefined {
  const options: ExecOptions = {};
  let at = 0;
  for (; words[at] !== '--'; at += 2) {
    const [flag, value = ''] = words.slice(at, at + 2);
    if (flag === '--agent') options.agent = value;
    else if (flag === '--session' && attempt(() => parseSessionId(value))) options.session = value;
    else return undefined;
  }
  const argv = words.slice(at + 1);
  return argv.length > 0 ? { argv, options } : undefined;
}
