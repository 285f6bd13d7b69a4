import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** Writes fish's configuration into `home`. Returns the variables that keep fish there. */
export function prepareFishHome(home, config = '') {
  // With the last two there, fish does not start a job that reads every manual page.
  for (const folder of [
    '.config/fish',
    '.local/share/fish/generated_completions',
    '.cache/fish/generated_completions',
  ])
    mkdirSync(path.join(home, folder), { recursive: true });
  writeFileSync(path.join(home, '.config/fish/config.fish'), config);
  return { XDG_CONFIG_HOME: undefined, XDG_DATA_HOME: undefined, XDG_CACHE_HOME: undefined };
}
