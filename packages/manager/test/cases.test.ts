import { temporaryDirectory } from '@termyard/testing';
import { checkCase, commandCases, prepareHome } from '@termyard/testing/command-cases';
import { test } from 'vitest';
import { createManager } from './fixtures.js';

// The adapter's own tests run this table on every shell and channel.
test.for(commandCases('bash'))('$name', async (commandCase) => {
  const home = temporaryDirectory();
  prepareHome(home, commandCase);
  const { manager, spawn } = createManager({ home });
  const id = await spawn();
  await checkCase(commandCase, (command, options) => manager.runCommand(id, command, options));
});
