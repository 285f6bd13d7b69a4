import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { homeEnv, needs, temporaryDirectory } from '@termyard/testing';
import { stopDaemonAt } from '@termyard/testing/daemon-processes';
import { onTestFinished } from 'vitest';

const ARGUMENTS = { bun: ['--no-install'], deno: ['run', '--allow-all'] };
export const RUNTIMES = Object.keys(ARGUMENTS);

/** Starts `guest.js` under a runtime, in a temporary home, for the length of the test. */
export function startGuest(context, runtime, { flags = [], env: extra } = {}) {
  const home = temporaryDirectory();
  const quiet = { DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };
  const env = { ...process.env, ...homeEnv(home), ...quiet, SHELL: 'bash', ...extra };
  const args = [...ARGUMENTS[runtime], ...flags, path.join(import.meta.dirname, 'guest.js')];
  const child = spawn(needs(context, runtime), args, { env, cwd: home });
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await closed;
    await stopDaemonAt(path.join(env.TERMYARD_HOME, 'sessiond.sock'));
  });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    home,
    pid: child.pid,
    /** Runs `action(scope, ...args)` there, one call at a time. Arguments and result travel as JSON. */
    async call(action, ...args) {
      child.stdin.write(`${JSON.stringify({ source: String(action), args })}\n`);
      const { value: line, done } = await answers.next();
      if (done) throw new Error(`${runtime} ended with ${await closed}: ${stderr}`);
      const { value, error } = JSON.parse(line);
      if (error) throw Object.assign(new Error(), error);
      return value;
    },
    /** Resolves once the runtime has found nothing left to wait for, and has exited by itself. */
    async end() {
      child.stdin.end();
      const [exitCode] = await closed;
      return { exitCode, stderr };
    },
  };
}
