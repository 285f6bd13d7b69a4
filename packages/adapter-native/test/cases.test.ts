import { checkCase, commandCases } from '@termyard/testing/command-cases';
import { describe, test } from 'vitest';
import { moreCases } from './more-cases.js';
import { plainShellCases } from './plain-shell-cases.js';
import { openTerminal, shells } from './terminal.js';

const needsTerminal = ({ steps }) => steps.some(({ command }) => /\/dev\/tty|test -t/.test(command));
const table = [
  ...shells.flatMap((shell) => ['a PTY', 'pipes'].map((channel) => [shell, channel])),
  // With no terminal, busybox 1.35 takes the end of a background job for the end of its input, and exits.
  ['ash', 'a PTY'],
];

describe.for(table)('%s on %s', ([shell, channel]) => {
  const pty = channel === 'a PTY';
  const own = [...moreCases, ...plainShellCases].filter((each) => each.shells?.includes(shell) ?? true);
  const cases = [...commandCases(shell), ...own];
  for (const testCase of cases.filter((each) => pty || !needsTerminal(each))) {
    test(testCase.name, async (context) => {
      const { terminal } = await openTerminal(context, shell, { rc: testCase.rc, pty });
      await checkCase(testCase, (command, options) => terminal.runCommand(command, options));
    });
  }
});
