import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { connect } from '@termyard/sessiond-client/node';
import { homeEnv, isRunning, temporaryDirectory } from '@termyard/testing';
import { onTestFinished, vi } from 'vitest';

export const COMMAND = path.resolve(import.meta.dirname, '../../dist/termyard.cjs');

/** Someone with an empty home and the built command on PATH. Their daemon is stopped when the test ends. */
export function newUser(extraEnv = {}) {
  const home = temporaryDirectory();
  const bin = path.join(home, 'bin');
  mkdirSync(bin);
  mkdirSync(path.join(home, '.termyard'), { mode: 0o700 });
  symlinkSync(COMMAND, path.join(bin, 'termyard'));
  symlinkSync(process.execPath, path.join(bin, 'node'));
  writeFileSync(path.join(home, '.bashrc'), "PS1='ready> '\n");
  const variables = {
    ...homeEnv(home),
    PATH: `${bin}:${process.env.PATH}`,
    SHELL: 'bash',
    TERM: 'xterm-256color',
    ...extraEnv,
  };
  const env = Object.fromEntries(Object.entries(variables).filter(([, value]) => value !== undefined));

  /** `stdout` and `stderr` grow as it runs. */
  function start(program, args, options = {}) {
    const child = spawn(program, args, { cwd: home, env, ...options });
    const run = {
      child,
      stdout: '',
      stderr: '',
      ended: once(child, 'close').then(([code, signal]) => ({
        code: code ?? signal,
        stdout: run.stdout,
        stderr: run.stderr,
      })),
    };
    for (const name of ['stdout', 'stderr'])
      child[name].setEncoding('utf8').on('data', (text) => (run[name] += text));
    return run;
  }

  const termyard = (...args) => start(COMMAND, args).ended;
  const json = async (...args) => JSON.parse((await termyard(...args)).stdout);
  onTestFinished(async () => {
    const { pid } = await json('daemon', 'status', '--json');
    await termyard('daemon', 'stop');
    if (pid) await vi.waitUntil(() => !isRunning(pid), { timeout: 30_000 });
  });

  return {
    home,
    bin,
    env,
    termyard,
    json,
    start,
    shell: (script) => start('bash', ['-c', script]).ended,
    write: (file, text) => writeFileSync(path.join(home, file), text, { mode: 0o700 }),
    /** A client of the running daemon, to stand for an agent. */
    async connect(options = {}) {
      const client = await connect({
        env,
        name: 'robot',
        daemonCommand: [COMMAND, 'daemon', 'run'],
        ...options,
      });
      onTestFinished(() => client.close());
      return client;
    },
  };
}
