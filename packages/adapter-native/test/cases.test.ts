import { checkCase, commandCases } from '@termyard/testing/command-cases';
import { describe, test } from 'vitest';
import { openTerminal, shells } from './terminal.js';

const needsTerminal = ({ steps }) => steps.some(({ command }) => /\/dev\/tty|test -t/.test(command));

describe.for(
  shells.flatMap((shell) => [
    [shell, 'a PTY'],
    [shell, 'pipes'],
  ]),
)('%s on %s', ([shell, channel]) => {
  const pty = channel === 'a PTY';
  for (const testCase of commandCases(shell).filter((each) => pty || !needsTerminal(each))) {
    test(testCase.name, async (context) => {
      const { terminal } = await openTerminal(context, shell, { rc: testCase.rc, pty });
      await checkCase(testCase, (command, options) => terminal.runCommand(command, options));
    });
  }
});
