import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

/** An agent with a session of its own, which has no tab. */
async function workingAgent(code) {
  await code.command('termyard.create');
  await expect.poll(code.tabs).toEqual(['shell-1']);
  const agent = await code.agent();
  onTestFinished(() => agent.close());
  await agent.create('robot::build', { mode: 'agent', lease: true, cwd: code.project });
  await agent.run('robot::build', 'echo earlier-$((6*7))');
  await code.command('termyard.sessions.focus');
  await code.row('build').waitFor();
  // The tree is redrawn a little late, and the next test must not take this row for its own.
  onTestFinished(() => code.row('build').waitFor({ state: 'detached' }));
  return agent;
}

/** The same, watched in a tab. */
async function watchedAgent(code, open = () => code.command('termyard.attach', 'robot::build')) {
  const agent = await workingAgent(code);
  await open();
  await expect.poll(code.screen).toContain('earlier-42');
  await expect.poll(code.tabs).toContain('build (watching)');
  return agent;
}

export function agentsSuite() {
  test('a person is told that an agent with no tab needs them, takes control, answers and hands back', async ({
    code,
  }) => {
    const agent = await workingAgent(code);
    const running = await agent.start('robot::build', 'read -sp "Token: " n; echo "hi $n"');
    const notice = code.notice('build asks for a secret: Token:');
    await notice.getByRole('link', { name: 'Take Control' }).click();
    await expect.poll(code.tabs).toContain('build (in control)');
    await notice.waitFor({ state: 'detached' });
    await expect.poll(code.screen).toMatch(/Token:$/);
    await code.type('Ada\n');
    expect((await running.result).output).toBe('Token: hi Ada\n');
    await expect(agent.run('robot::build', 'true')).rejects.toThrow('VS Code');

    await code.command('termyard.handBack');
    await expect.poll(code.tabs).toContain('build (watching)');
    expect((await agent.run('robot::build', 'stty size </dev/tty')).output).toBe('40 120\n');
  });

  test('a notice ends with its wait, can be dismissed, and shows a prompt as text', async ({ code }) => {
    const agent = await workingAgent(code);
    const prompt = '[Run](command:termyard.create) [key:';
    const running = await agent.start(
      'robot::build',
      `read -sp '${prompt}'; echo; read -sp Second:; echo; read -p Third:`,
    );
    const notice = code.notice('build asks for a secret');
    await notice.waitFor();
    expect(await notice.getByRole('link').allTextContents()).toEqual(['Show', 'Take Control']);
    const oldLink = await notice.getByRole('link', { name: 'Take Control' }).getAttribute('href');
    running.write('\n');
    await code.notice('Second:').getByRole('button', { name: 'Dismiss' }).click();
    await notice.waitFor({ state: 'detached' });

    // As a click does that was already on its way.
    const [, command, query] = /^command:(.*)\?(.*)$/.exec(oldLink);
    const args = JSON.parse(decodeURIComponent(query));
    await code.call(({ vscode }, ...call) => vscode.commands.executeCommand(...call), command, ...args);
    expect((await agent.get('robot::build')).holder.id).toBe(agent.id);

    // A plain question is the agent's to answer at first.
    running.write('\n');
    await expect.poll(code.tree).toContainEqual(expect.stringMatching(/^build: asks: Third:/));
    expect(await code.notice('build').count()).toBe(0);
  });

  test('news from a tab behind another is told until the tab is in front', async ({ code }) => {
    const agent = await watchedAgent(code);
    await code.command('termyard.attach', 'project::shell-1');
    await expect.poll(code.activeTab).toBe('shell-1');
    await agent.start('robot::build', `printf '\\e]7501;state=%s:app=robot\\a' working done; sleep 600`);
    const notice = code.notice('build finished');
    await notice.waitFor();
    await code.command('termyard.attach', 'robot::build');
    await notice.waitFor({ state: 'detached' });
    expect((await agent.get('robot::build')).attention).toBeNull();
  });

  test('typing or running a command in an agent’s terminal offers Take Control, and the command then runs', async ({
    code,
  }) => {
    await watchedAgent(code, async () => {
      await expect.poll(code.tree).toEqual(['shell-1: idle', 'build: idle · held by Robot']);
      await code.row('build').click();
    });
    await code.type('x');
    await code.notice('Robot').waitFor();
    await code.command('notifications.clearAll');
    await code.notice('Robot').waitFor({ state: 'detached' });
    await code.command('termyard.run', 'robot::build', 'echo mine-$((6*7))');
    await code.notice('Robot').getByRole('button', { name: 'Take Control' }).click();
    await expect.poll(code.screen).toContain('mine-42');
  });

  test('the tree stays live while an agent runs command after command', async ({ code }) => {
    const agent = await watchedAgent(code);
    let busy = true;
    const work = (async () => {
      while (busy) await agent.run('robot::build', 'sleep 0.06');
    })();
    try {
      await agent.create('robot::shell-1');
      await expect.poll(code.tree).toContain('robot::shell-1: idle');
    } finally {
      busy = false;
      await work;
    }
  });

  test('closing a tab hands control back', async ({ code }) => {
    const agent = await watchedAgent(code);
    await code.command('termyard.takeControl');
    await expect.poll(code.tabs).toContain('build (in control)');
    await code.command('workbench.action.terminal.kill');
    await expect.poll(async () => (await agent.get('robot::build')).holder?.id).toBe(agent.id);
  });

  test('a full-screen program larger than the tab is cropped, and a watcher keeps up with a flood', async ({
    code,
  }) => {
    const agent = await watchedAgent(code);
    const draw = "printf '\\e[?1049h'; for r in {1..40}; do printf '\\e[%d;1Hrow %d' $r $r; done";
    const running = await agent.start('robot::build', `${draw}; read; printf '\\e[?1049l'`);
    await expect.poll(code.screen).toMatch(/row 38\nrow 39\nrow 40$/);
    running.write('\n');
    await running.result;
    await expect.poll(code.screen).toContain('earlier-42');

    await agent.run('robot::build', 'seq 2000000');
    await expect.poll(code.screen).toMatch(/\n1999999\n2000000\n.*[$#]$/);
  });

  test('the default agent is launched, and a missing one is named', async ({ code }) => {
    await code.command('termyard.launchAgent');
    await code.notice('codex').waitFor();
    expect(await code.tabs()).toEqual([]);

    writeFileSync(path.join(code.bin, 'codex'), '#!/bin/sh\necho "stand-in in $PWD"; read a; exit 7\n', {
      mode: 0o755,
    });
    await code.command('termyard.launchAgent');
    await expect.poll(code.screen).toBe(`stand-in in ${code.project}`);
    await code.type('\n');
    await expect.poll(code.screen).toContain('exited with code 7');
    await code.command('termyard.sessions.focus');
    await expect.poll(code.tree).toContain('codex-1: exited with code 7');
    await code.type('\n');
    await expect.poll(code.tree).toEqual([]);
  });
}
