import { expect, onTestFinished, test } from 'vitest';
import { newShell, shellPid } from '../harness/shells.js';

export function viewSuite() {
  test('those that need someone come first, and shells that have exited go', async ({ code }) => {
    await newShell(code);
    const client = await code.agent();
    onTestFinished(() => client.close());
    for (const id of ['a::calm', 'y::news', 'z::asking']) await client.create(id, { mode: 'agent' });
    await client.notify('y::news', 'Built');
    await client.start('z::asking', 'read -p "Go on? "');
    await code.command('termyard.sessions.focus');
    const others = ['asking: asks: Go on? · read -p "Go on? "', 'news: calls: Built', 'calm: idle'];
    await expect.poll(code.tree).toEqual([...others, 'shell-1: idle']);
    await code.page
      .locator('.activitybar [aria-label*="Sessions that need you"]', { hasText: '2' })
      .first()
      .waitFor();
    await code.type('exit\n');
    await expect.poll(code.tree).toEqual(others);
    await client.finish('a::calm', { failure: 'Tests are red' });
    await expect.poll(code.tree).toContain('calm: failed: Tests are red');
  });

  test('a session opens to its recent commands, and a command to its output', async ({ code }) => {
    await newShell(code);
    const client = await code.agent();
    onTestFinished(() => client.close());
    await client.create('a::worker', { mode: 'agent' });
    await client.run('a::worker', 'seq 300000');
    await code.command('termyard.sessions.focus');
    await code.row('worker').locator('.monaco-tl-twistie').click();
    await code.row('seq 300000').waitFor();
    await client.run('a::worker', '(exit 3)');
    const running = await client.start('a::worker', 'echo one; read; echo two');
    await expect
      .poll(async () => (await code.tree()).slice(1, 4))
      .toEqual([
        'echo one; read; echo two: running · Robot',
        '(exit 3): exit code 3 · Robot',
        'seq 300000: exit code 0 · Robot',
      ]);

    const shown = () => code.call(({ vscode }) => vscode.window.activeTextEditor?.document.getText());
    onTestFinished(() => code.command('workbench.action.closeAllEditors'));
    await code.row('running · Robot').click();
    await expect.poll(shown).toBe('one\n');
    running.write('\n');
    await expect.poll(shown).toBe('one\n\ntwo\n');
    await code.row('seq 300000').click();
    const whole = Array.from({ length: 300_000 }, (_, index) => `${index + 1}\n`).join('');
    await expect.poll(async () => (await shown()) === whole).toBe(true);
  });

  test('saved sessions are listed without a daemon, and can be restored or forgotten', async ({ code }) => {
    await newShell(code);
    await code.type('cd /usr; ');
    const pid = await shellPid(code, 'moved');
    await code.command('workbench.action.terminal.kill');
    const client = await code.agent();
    await client.create('a::other', { mode: 'agent' });
    await client.run('a::other', 'echo last');
    await code.command('termyard.sessions.focus');
    await client.shutdown();
    await expect
      .poll(async () => (await code.tree()).sort())
      .toEqual(['other: saved · echo last', 'shell-1: saved · cd /usr; echo moved=$$.']);
    await expect(code.agent()).rejects.toThrow('No daemon');

    await code.row('shell-1').click();
    await expect.poll(code.screen).toMatch(new RegExp(`moved=${pid}\\.[^]*/usr[$#]$`));
    await code.command('termyard.stop', 'a::other');
    await expect.poll(code.tree).toEqual(['shell-1: idle']);
  });
}
