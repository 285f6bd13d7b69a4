import { realpathSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import which from 'which';
import { OWN_COMMAND } from '../installation.js';

export const SERVER_NAME = 'termyard';

/** A server in an agent's settings. All four programs give these names the same meaning. */
export interface Entry {
  command?: string;
  args?: string[];
  env?: Record<string, unknown>;
  [setting: string]: unknown;
}

export interface Change {
  file: string;
  before: Entry | undefined;
  after: Entry;
}

/** The entry with our command in it. All else stays as the user has it, options after `mcp` included. */
export function withCommand(entry: Entry = {}): Entry & { command: string; args: string[] } {
  const { args = [], url, httpUrl } = entry;
  if ((url ?? httpUrl) !== undefined || !Array.isArray(args))
    throw new Error(`The settings have another kind of server named ${SERVER_NAME}. Remove or rename it.`);
  const [command, ...first] = ownCommand();
  return {
    ...entry,
    command,
    args: [...first, ...(args.includes('mcp') ? args.slice(args.indexOf('mcp')) : ['mcp'])],
  };
}

/** How an agent's settings start Termyard. */
export function ownCommand(): readonly [string, ...string[]] {
  return isOnPath() ? ['termyard'] : OWN_COMMAND;
}

/** The bare name outlasts upgrades of Node, so it is preferred. What npx and package scripts add to PATH does not count. */
function isOnPath(): boolean {
  const folders = (process.env.PATH ?? '')
    .split(path.delimiter)
    .filter((folder) => path.isAbsolute(folder) && !folder.includes('node_modules'));
  const found = which.sync('termyard', { path: folders.join(path.delimiter) || '/', nothrow: true });
  return found !== null && realpathSync(found) === realpathSync(OWN_COMMAND[1]);
}

/** The settings that differ, each as its path and its two values. One level down, so a variable is one setting. */
export function differences({ before = {}, after }: Change): { keys: string[]; was: unknown; is: unknown }[] {
  return Object.entries(after)
    .flatMap(([key, is]) =>
      key === 'env'
        ? Object.entries(after.env ?? {}).map(([name, value]) => ({
            keys: [key, name],
            was: before.env?.[name],
            is: value,
          }))
        : { keys: [key], was: before[key], is },
    )
    .filter(({ was, is }) => !isDeepStrictEqual(was, is));
}
