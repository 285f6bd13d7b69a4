import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { temporaryDirectory } from './home.js';
import { needs } from './programs.js';

const shellQuote = (text) => `'${text.replaceAll("'", "'\\''")}'`;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/**
 * An OpenSSH server on loopback, with keys of its own, whose commands run as `user`. Gives the ssh command for it.
 * With a host from `startNetwork`, it is there instead.
 */
export async function startSshd(context, user, { network } = {}) {
  const { address = '127.0.0.1', here = [], there = [] } = network ?? {};
  const [sshd, ssh, keygen] = ['sshd', 'ssh', 'ssh-keygen'].map((name) => needs(context, name));
  const directory = temporaryDirectory();
  const file = (name) => path.join(directory, name);
  for (const key of ['host', 'client'])
    execFileSync(keygen, ['-q', '-t', 'ed25519', '-N', '', '-f', file(key)]);
  const port = await freePort();
  const variables = Object.entries(user.env).map(([name, value]) => shellQuote(`${name}=${value}`));
  const files = {
    login: `cd ${shellQuote(user.home)} && exec env -i ${variables.join(' ')} /bin/sh -c "$SSH_ORIGINAL_COMMAND"`,
    known_hosts: `[${address}]:${port} ${readFileSync(file('host.pub'), 'utf8')}`,
    sshd_config: `ListenAddress ${address}:${port}
      HostKey ${file('host')}
      AuthorizedKeysFile ${file('client.pub')}
      AuthenticationMethods publickey
      ForceCommand /bin/sh ${file('login')}
      PermitUserRC no
      PidFile none
      StrictModes no`,
    ssh_config: `HostName ${address}
      Port ${port}
      IdentityFile ${file('client')}
      IdentityAgent none
      UserKnownHostsFile ${file('known_hosts')}
      BatchMode yes`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(file(name), `${text}\n`);
  // Debian's service makes this folder, which sshd needs when it runs as root.
  if (process.getuid() === 0 && process.platform === 'linux') mkdirSync('/run/sshd', { recursive: true });

  const [program, ...words] = [...there, sshd, '-D', '-e', '-f', file('sshd_config')];
  const server = spawn(program, words, {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(server, 'exit');
  onTestFinished(() => (server.kill(), exited));
  let log = '';
  server.stderr.on('data', (text) => (log += text));
  await expect.poll(() => log).toContain('Server listening');
  return `${[...here, ssh].join(' ')} -F ${file('ssh_config')} far`;
}
