import { invalidArgument } from '@termyard/core/adapter';
import { shellCommand } from './values.js';

/** Each open page keeps a connection to every one. */
const MAX_HOSTS = 32;
/** Safe in a URL and on a command line. */
const NAME = /^[a-z\d][a-z\d._-]{0,62}$/;
/** What lists call the machine that they are made on. */
const OWN_NAME = 'local';

/** `entries` have their names in lower case. `key` says where they are, for an error. */
export function readHosts(entries: [string, unknown][], key: string): Map<string, string> {
  if (entries.length > MAX_HOSTS)
    throw invalidArgument(`${key} has ${entries.length} machines, and the limit is ${MAX_HOSTS}.`);
  const hosts = new Map<string, string>();
  for (const [given, value] of entries) {
    const name = given.normalize('NFKC').trim();
    if (!NAME.test(name)) {
      throw invalidArgument(
        `${key}: ${JSON.stringify(name)} cannot name a machine. Use up to 63 letters, digits, ".", "-" and "_", as in "build: ssh build".`,
      );
    }
    if (name === OWN_NAME)
      throw invalidArgument(`${key}: "${OWN_NAME}" is this machine. Choose another name.`);
    if (hosts.has(name)) throw invalidArgument(`${key} has "${name}" twice. Capitals make no difference.`);
    const text = typeof value === 'string' ? value.trim() : '';
    // A line break would end the command before `termyard stdio` is added to it.
    const command = /^(~|null|)$|\n/i.test(text) ? undefined : shellCommand.read(text.toLowerCase(), text);
    if (command === undefined)
      throw invalidArgument(`${key}.${name} must be a command of one line, such as "ssh ${name}", or off.`);
    if (command !== '') hosts.set(name, command);
  }
  return hosts;
}
