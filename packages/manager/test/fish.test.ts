import { homeEnv, needs, temporaryDirectory } from '@termyard/testing';
import { prepareFishHome } from '@termyard/testing/fish';
import { expect, onTestFinished, test } from 'vitest';
import { TerminalManager } from '../src/index.js';

test('a session in fish gets its variables and directory, and keeps them past `exit`', async (context) => {
  const home = temporaryDirectory();
  const env = { ...homeEnv(home), ...prepareFishHome(home), GONE: 'here' };
  const manager = new TerminalManager({ type: 'native', shell: needs(context, 'fish'), env });
  onTestFinished(() => manager.shutdown());
  const value = "it's\na \\\\ = b\\";
  const metadata = { workingDirectory: '/usr', env: { VALUE: value, GONE: undefined } };
  const id = await manager.spawnTerminal({ id: 'a', type: 'worker', metadata });
  const look = 'printenv VALUE GONE; pwd; functions -q unset';
  const first = await manager.runCommand(id, look);
  expect(first).toMatchObject({ output: `${value}\n/usr\n`, exitCode: 1 });
  await manager.runCommand(id, 'exit');
  expect((await manager.runCommand(id, look)).output).toBe(first.output);
  expect((await manager.runCommand(id, ['printf', '%s', value])).output).toBe(value);
});
