import { homeEnv, temporaryDirectory } from '@termyard/testing';
import { expect, onTestFinished } from 'vitest';
import { TerminalManager } from '../src/index.js';

/** A manager whose shells live in a temporary home, and which is shut down when the test ends. */
export function createManager(config = {}, ...rest) {
  const home = config.home ?? temporaryDirectory();
  const manager = new TerminalManager(
    { poolSize: 1, shell: 'bash', ...config, env: { ...homeEnv(home), ...config.env } },
    ...rest,
  );
  onTestFinished(() => manager.shutdown());
  const spawn = (metadata = {}, id = 'agent') =>
    manager.spawnTerminal({ id, type: 'worker', metadata: { workingDirectory: home, ...metadata } });
  return { manager, home, spawn };
}

export const failure = (promise) =>
  promise.then(
    () => expect.unreachable('It did not fail.'),
    (error) => error,
  );
