import { temporaryDirectory } from '@termyard/testing';
import { checkCase, commandCases, prepareHome } from '@termyard/testing/command-cases';
import { sandboxArgv, shellArgv, sshArgv } from '@termyard/testing/far';
import { describe, onTestFinished, test } from 'vitest';
import { RemoteAdapter } from '../src/index.js';

const table = [
  ['bash', 'ssh'],
  ['zsh', 'bwrap'],
  ['dash', 'bwrap'],
  ['ash', 'bwrap'],
];

/** docs/remote.md gives the reason for each. */
const isException = ({ name }, shell, way) =>
  name === 'terminal query with nobody watching' ||
  (name === 'exec replaces the shell' && (way === 'ssh' || shell === 'dash'));

describe.for(table)('%s through %s', ([shell, way]) => {
  for (const testCase of commandCases(shell === 'ash' ? 'dash' : shell)) {
    if (isException(testCase, shell, way)) continue;
    test(testCase.name, async (context) => {
      const home = temporaryDirectory();
      prepareHome(home, testCase);
      const carrier = way === 'ssh' ? await sshArgv(context, home) : sandboxArgv(context, home);
      const adapter = new RemoteAdapter({ command: [...carrier, ...shellArgv(context, shell)] });
      onTestFinished(() => adapter.shutdown());
      const terminal = await adapter.createTerminal();
      await checkCase(testCase, (command, options) => terminal.runCommand(command, options));
    });
  }
});
