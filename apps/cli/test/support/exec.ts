import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { isRunning } from '@termyard/testing';
import { expect, onTestFinished, vi } from 'vitest';
import { newUser } from './user.js';

export const SESSION = 'default::shown';
export const EXEC = ['termyard', 'exec', '--session', SESSION, '--'];

/** A user with a daemon, who starts programs as an agent does: each leads a session that has no terminal. */
export async function watcher() {
  const user = newUser({ SHLVL: '1' });
  const client = await user.connect({ kind: 'person' });

  function start([program, ...args], options = {}) {
    const run = user.start(program, args, { detached: true, ...options });
    onTestFinished(() => void run.child.kill('SIGKILL'));
    return run;
  }
  const history = async () => (await client.history()).entries;
  return {
    ...user,
    client,
    start,
    history,
    exec: (script, options) => start([...EXEC, 'bash', '-c', script], options),
    shows: (text, id = SESSION) =>
      expect.poll(() => client.screen(id).then((screen) => screen.text, String)).toMatch(text),
    /** The pid that a script has written to this file in the home. It is killed when the test ends. */
    async pidIn(name) {
      const file = path.join(user.home, name);
      const pid = await vi.waitUntil(() => existsSync(file) && Number(readFileSync(file, 'utf8')), {
        timeout: 30_000,
      });
      onTestFinished(() => void (isRunning(pid) && process.kill(pid, 'SIGKILL')));
      return pid;
    },
  };
}
