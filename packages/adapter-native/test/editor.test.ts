import { mkdirSync } from 'node:fs';
import { temporaryDirectory } from '@termyard/testing';
import { expect, test } from 'vitest';
import { startHost } from './host.js';
import { openTerminal, shells } from './terminal.js';

const settings = shells.flatMap((shell) => [true, false].map((pty) => ({ shell, pty })));

test.for(settings)(
  '$shell (pty: $pty) tells of a skipped editor, also after a restart',
  async (given, context) => {
    const { terminal } = await openTerminal(context, given.shell, { pty: given.pty });
    for (const command of ['"$EDITOR" +3 "dir/my notes"', 'exit', `sh -c "$VISUAL 'my notes'"`]) {
      const { output, exitCode, notices } = await terminal.runCommand(command);
      if (command === 'exit') continue;
      expect({ output, exitCode }).toEqual({ output: '', exitCode: 0 });
      expect(notices).toEqual([expect.stringMatching(/skipped, so "my notes".*EDITOR=vim/)]);
    }
    expect(await terminal.runCommand('true')).not.toHaveProperty('notices');
  },
);

test('an editor is still skipped where the temporary folder has a space in its path', async () => {
  const folder = `${temporaryDirectory()}/my files`;
  mkdirSync(folder);
  const { closed } = startHost(
    `const adapter = new NativeAdapter();
    console.log((await (await adapter.createTerminal()).runCommand('$EDITOR a && "$EDITOR" b')).exitCode);
    await adapter.shutdown();`,
    { env: { TMPDIR: folder } },
  );
  expect((await closed).stdout).toBe('0\n');
});
