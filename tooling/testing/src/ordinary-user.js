import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import path from 'node:path';
import { temporaryDirectory } from './home.js';
import { lacks, needs } from './programs.js';

export const ORDINARY_ID = 61_234;
export const PASSWORD = 'open-sesame';
const HASH =
  '$6$termyard$HNzt1U/dQ5vKs2WPe9TG5zy17c44GW3ninf96ZrhvirjNcGRqTRLOJ0gKnSN1MJPvyWORD7uxODHmKp6JYMo90';

/**
 * The argv that runs a program as a user whose real sudo asks for `PASSWORD`, and allows only `id`. The user and the
 * rule exist only in a mount namespace of that program's own.
 */
export function ordinaryUser(context, home) {
  const [unshare, setpriv] = ['unshare', 'setpriv', 'sudo', 'mount'].map((name) => needs(context, name));
  if (process.getuid() !== 0) lacks(context, 'root, for a mount namespace');
  const folder = temporaryDirectory();
  chmodSync(folder, 0o755);
  const files = {
    passwd: `${readFileSync('/etc/passwd')}ada:x:${ORDINARY_ID}:${ORDINARY_ID}::${home}:/bin/bash\n`,
    shadow: `root:*:20000::::::\nada:${HASH}:20000::::::\n`,
    sudoers:
      'Defaults use_pty, !fqdn, !syslog, !lecture, !pam_session, timestamp_timeout=0\nada ALL=(root) /usr/bin/id\n',
    hosts: `127.0.0.1 localhost ${hostname()}\n`,
  };
  for (const [name, text] of Object.entries(files))
    writeFileSync(path.join(folder, name), text, { mode: /^s/.test(name) ? 0o440 : 0o644 });
  const mounts = `for name in ${Object.keys(files).join(' ')}; do mount --bind "$0/$name" "/etc/$name" || exit; done; exec "$@"`;
  return [
    ...[unshare, '--mount', '--propagation', 'private', '/bin/sh', '-c', mounts, folder],
    ...[setpriv, `--reuid=${ORDINARY_ID}`, `--regid=${ORDINARY_ID}`, '--clear-groups'],
  ];
}
