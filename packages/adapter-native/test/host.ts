import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { homeEnv, temporaryDirectory } from '@termyard/testing';
import { onTestFinished } from 'vitest';

const built = new URL('../dist/index.js', import.meta.url).href;

/** Runs `body` in a Node process of its own, with the built `NativeAdapter` in scope. */
export function startHost(body, { flags = [], env, launcher = [] } = {}) {
  const home = temporaryDirectory();
  const temporary = temporaryDirectory();
  const code = `import { NativeAdapter } from ${JSON.stringify(built)};\n${body}`;
  const [program, ...args] = [...launcher, process.execPath, ...flags, '--input-type=module', '-e', code];
  const host = spawn(program, args, {
    cwd: home,
    env: { ...process.env, ...homeEnv(home), TMPDIR: temporary, ...env },
  });
  onTestFinished(() => host.kill('SIGKILL'));
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) host[name].on('data', (bytes) => (printed[name] += bytes));
  return {
    host,
    home,
    temporary,
    printed,
    closed: once(host, 'close').then(([code]) => ({ code, ...printed })),
  };
}
