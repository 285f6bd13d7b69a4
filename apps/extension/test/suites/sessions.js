import { isRunning } from '@termyard/testing';
import { freezeDaemon } from '@termyard/testing/daemon';
import { expect, onTestFinished, test } from 'vitest';

/** Starts a session and gives its shell's pid, as read off the screen. */
async function newShell(code, start = () => code.command('termyard.create')) {
  await start();
  await expect.poll(code.screen).toMatch(/[$#]$/);
  return shellPid(code, 'first');
}

async function shellPid(code, label) {
  await code.type(`echo ${label}=$$.\n`);
  const pattern = new RegExp(`${label}=(\\d+)\\.`);
  await expect.poll(code.screen).toMatch(pattern);
  return Number(pattern.exec(await code.screen())[1]);
}

/** Gives the id under which the window then holds the session. */
async function takeControl(code, id) {
  await code.call(({ vscode }, id) => vscode.commands.executeCommand('termyard.takeControl', id), id);
  const client = await code.agent();
  const { holder } = await client.get(id);
  await client.close();
  return holder.id;
}

export function sessionsSuite() {
  test('the terminal profile starts the daemon and a shell in the workspace', async ({ code }) => {
    await expect(code.agent()).rejects.toThrow('No daemon');
    await newShell(code, async () => {
      await code.command('workbench.action.terminal.newWithProfile');
      await code.page.locator('.quick-input-list .monaco-list-row', { hasText: 'Termyard' }).click();
    });
    await code.type('clear; echo "$WORKSET_WORKSPACE $PWD $(env | grep -c -E "^(VSCODE_|ELECTRON_RUN)")"\n');
    await expect.poll(code.screen).toContain(`project ${code.project} 0`);
    expect(await code.tabs()).toEqual(['shell-1']);
    await code.type('exit\n');
    await expect.poll(code.tabs).toEqual([]);
  });

  test('closing a tab only detaches, and stopping ends the shell', async ({ code }) => {
    const pid = await newShell(code);
    await code.command('workbench.action.terminal.kill');
    await expect.poll(code.tabs).toEqual([]);

    await code.command('termyard.attach');
    await code.page.locator('.quick-input-list .monaco-list-row', { hasText: 'project::shell-1' }).click();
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

  test('a command runs in view', async ({ code }) => {
    await newShell(code);
    await code.command('termyard.run', 'project::shell-1');
    await code.page.locator('.quick-input-box input').fill('echo ran-$((6*7)); (exit 3)');
    await code.page.keyboard.press('Enter');
    await expect.poll(code.screen).toContain('ran-42');
    await code.page.locator('.statusbar-item', { hasText: 'exit code 3' }).waitFor();
  });

  test('Ctrl-C stops a flood', async ({ code }) => {
    const pid = await newShell(code);
    await code.type('yes\n');
    await expect.poll(code.screen).toMatch(/^(y\n){5}/);
    await code.page.keyboard.press('Control+C');
    await expect.poll(code.screen).toMatch(/[$#]$/);
    expect(await shellPid(code, 'after')).toBe(pid);
  });

  test('open tabs come back after a reload, with the same shell and screen', async ({ code }) => {
    await newShell(code);
    await code.command('workbench.action.terminal.kill');
    await expect.poll(code.tabs).toEqual([]);
    const pid = await newShell(code);
    const holder = await takeControl(code, 'project::shell-2');
    await code.type('half-typed');
    await expect.poll(code.screen).toMatch(/half-typed$/);
    const before = await code.screen();

    await code.reload();
    await expect.poll(code.screen).toBe(before);
    expect((await code.tabs()).filter((name) => name.startsWith('shell-'))).toEqual([
      expect.stringMatching(/^shell-2/),
    ]);
    await code.type('; ');
    expect(await shellPid(code, 'after')).toBe(pid);
    // The daemon keeps a lease for a client that comes back under the same id.
    expect(await takeControl(code, 'project::shell-2')).toBe(holder);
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

  test('after the daemon stops, Enter starts the shell again where it was', async ({ code }) => {
    await newShell(code);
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
