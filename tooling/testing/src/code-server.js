import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

/** conda-forge's launcher takes `node` from PATH, and under Node 20 extensions silently fail to load. */
function commandLine(program, { userData, extensions }, args) {
  const prefix = path.resolve(realpathSync(program), '../..');
  const entry = path.join(prefix, 'share/code-server/out/node/entry.js');
  const all = ['--user-data-dir', userData, '--extensions-dir', extensions, ...args];
  return existsSync(entry) ? [path.join(prefix, 'bin/node'), [entry, ...all]] : [program, all];
}

export async function installExtension(program, folders, env, vsix) {
  await promisify(execFile)(...commandLine(program, folders, ['--install-extension', vsix]), { env });
}

/** Starts code-server on a free loopback port, in a process group of its own. */
export async function startCodeServer(program, folders, env) {
  const args = ['--bind-addr', '127.0.0.1:0', '--auth', 'none'];
  args.push('--disable-telemetry', '--disable-update-check', '--disable-proxy');
  // It ends by itself if the test run is killed.
  args.push('--idle-timeout-seconds', '120');
  const child = spawn(...commandLine(program, folders, args), {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  await once(child, 'spawn');
  const kill = () => {
    try {
      process.kill(-child.pid, 'SIGKILL');
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  };
  process.once('exit', kill);
  const exited = once(child, 'exit');
  const url = await new Promise((resolve, reject) => {
    createInterface({ input: child.stdout }).on('line', (line) => {
      const address = /listening on (http:\S+)/.exec(line)?.[1];
      if (address) resolve(address);
    });
    exited.then(([code]) => reject(new Error(`code-server exited with code ${code}: ${errors}`)));
  });
  return {
    url,
    async stop() {
      process.off('exit', kill);
      kill();
      await exited;
    },
  };
}
