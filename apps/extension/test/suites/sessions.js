import { isRunning } from '@termyard/testing';
import { freezeDaemon } from '@termyard/testing/daemon';
import { expect, onTestFinished, test } from 'vitest';
import { newShell, shellPid, takeControl } from '../harness/shells.js';

export function sessionsSuite() {
  test('the terminal profile starts the daemon and a shell in the workspace', async ({ code }) => {
    await expect(code.agent()).rejects.toThrow('No daemon');
    await newShell(code, async () => {
      // The list is empty in a window that has only just opened, and does not fill while it is up.
      await expect
        .poll(
          async () => {
            await code.command('workbench.action.terminal.newWithProfile');
            await code.page.locator('.quick-input-box input').waitFor();
            return code.choice('Termyard').count();
          },
          { interval: 1000 },
        )
        .toBe(1);
      await code.choice('Termyard').click();
    });
    await code.type(
      'clear; echo "$WORKSET_WORKSPACE $PWD "$(env | grep -o -E "^(VSCODE_|ELECTRON_RUN)[^=]*").\n',
    );
    await expect.poll(code.screen).toContain(`project ${code.project} VSCODE_IPC_HOOK_CLI.`);
    expect(await code.tabs()).toEqual(['shell-1']);
    await code.type('exit\n');
    await expect.poll(code.tabs).toEqual([]);
  });

  test('closing a tab only detaches, and stopping ends the shell', async ({ code }) => {
    const pid = await newShell(code);
    await code.command('workbench.action.terminal.kill');
    await expect.poll(code.tabs).toEqual([]);

    await code.command('termyard.attach');
    await code.choice('project::shell-1').click();
    await expect.poll(code.screen).toContain(`first=${pid}.`);
    expect(await shellPid(code, 'again')).toBe(pid);

    await code.type('sleep 600\n');
    await code.command('termyard.sessions.focus');
    await expect.poll(code.tree).toEqual(['shell-1: running · sleep']);
    await code.command('termyard.stop', 'project::shell-1');
    await code.page.getByRole('dialog').getByRole('button', { name: 'Stop', exact: true }).click();
    await expect.poll(code.tabs).toEqual([]);
    await expect.poll(code.tree).toEqual([]);
    expect(isRunning(pid)).toBe(false);
  });

  test('stopping asks about a background job, and about nothing when there is none', async ({ code }) => {
    await newShell(code);
    await code.type('sleep 4321 &\n');
    const pid = await shellPid(code, 'after');
    await code.command('termyard.stop', 'project::shell-1');
    const dialog = code.page.getByRole('dialog').filter({ hasText: 'sleep 4321' });
    await dialog.getByRole('button', { name: 'Cancel' }).click();
    await code.type('kill %1; wait; ');
    expect(await shellPid(code, 'still')).toBe(pid);
    await code.command('termyard.stop', 'project::shell-1');
    await expect.poll(code.tabs).toEqual([]);
  });

  test('a command runs in view, and the status bar follows the latest', async ({ code }) => {
    const status = () => code.page.locator('.statusbar-item[id$="termyard.run"]').innerText();
    await newShell(code);
    await code.command('termyard.run', 'project::shell-1');
    await code.page.locator('.quick-input-box input').fill('echo ran-$((6*7)); (exit 3)');
    await code.page.keyboard.press('Enter');
    await expect.poll(code.screen).toContain('ran-42');
    await expect.poll(status).toContain('shell-1: echo ran-$((6*7)); (exit 3) · exit code 3');

    await code.command('termyard.run', 'project::shell-1', 'echo $(date); read');
    await expect.poll(status).toMatch(/shell-1: echo \$\(date\); read$/);
    await expect.poll(code.screen).toMatch(/\d\d:\d\d/);
    await code.type('\n');
    await expect.poll(status).toContain('read · exit code 0');
  });

  test('Ctrl-C stops a flood', async ({ code }) => {
    const pid = await newShell(code);
    await code.type('yes\n');
    await expect.poll(code.screen).toMatch(/^(y\n){5}/);
    await code.page.keyboard.press('Control+C');
    await expect.poll(code.screen).toMatch(/[$#]$/);
    expect(await shellPid(code, 'after')).toBe(pid);
  });

  test('a tab carries on over a killed and a restarted daemon, and keys in doubt are reported', async ({
    code,
  }) => {
    const pid = await newShell(code);
    const holder = await takeControl(code, 'project::shell-1');
    await code.type('true half-typed');
    await expect.poll(code.screen).toMatch(/half-typed$/);
    const before = await code.screen();
    const isViewed = async () => {
      const client = await code.agent();
      await expect
        .poll(() => client.get('project::shell-1'))
        .toMatchObject({ viewers: 1, holder: { id: holder } });
      await client.close();
    };

    const kill = await freezeDaemon(`${code.env.TERMYARD_HOME}/sessiond.sock`);
    await code.type('x');
    await kill();
    await code.notice(/keys may not have arrived|Nothing was typed/).waitFor();
    await isViewed();
    await expect.poll(code.screen).toBe(before);
    await (await code.agent()).restart();
    await isViewed();
    await code.type('; ');
    expect(await shellPid(code, 'after')).toBe(pid);
  });

  test('as the default profile, it makes every new terminal a session', async ({ code }) => {
    await code.configure('terminal.integrated.defaultProfile.linux', 'Termyard');
    onTestFinished(() => code.configure('terminal.integrated.defaultProfile.linux'));
    await newShell(code, () => code.command('workbench.action.terminal.new'));
    expect(await code.tabs()).toEqual(['shell-1']);
  });

  test('after the daemon stops, Enter starts the shell again where it was, also in a tab that was closed once', async ({
    code,
  }) => {
    await newShell(code);
    await code.command('workbench.action.terminal.kill');
    await expect.poll(code.tabs).toEqual([]);
    await code.command('termyard.attach', 'project::shell-1');
    await expect.poll(code.screen).toContain('first=');
    await code.type('cd /usr\n');
    const pid = await shellPid(code, 'moved');
    await (await code.agent()).shutdown();
    await expect.poll(code.screen).toContain('Press Enter to start the shell again');
    await code.command('termyard.create');
    await expect.poll(code.tabs).toEqual(['shell-1', 'shell-2']);
    await code.call(({ vscode }) => vscode.window.terminals[1].dispose());
    await expect.poll(code.tabs).toEqual(['shell-1']);
    await expect.poll(code.screen).toContain('Press Enter');
    await code.type('\n');
    await expect.poll(code.screen).toMatch(/\/usr[$#]$/);
    expect(await shellPid(code, 'after')).not.toBe(pid);
  });
}
