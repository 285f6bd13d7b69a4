import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { needs, temporaryDirectory } from '@termyard/testing';
import { launchBrowser } from '@termyard/testing/browser';
import { execa } from 'execa';
import pty from 'node-pty';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { installProject, userEnv } from '../src/project.js';
import { copyRepository, readManifest, REPOSITORY } from '../src/workspace.js';

const sources = {
  'its tarball': () => inject('tarballs').termyard,
  git: (scratch) => copyRepository(scratch).then(() => `git+file://${scratch}`),
};

describe.each(Object.keys(sources))('termyard, installed from %s', (source) => {
  let project;

  beforeAll(async () => {
    const folders = ['ty-project-', 'ty-clone-'].map((prefix) => mkdtempSync(path.join(tmpdir(), prefix)));
    project = folders[0];
    await installProject(project, [await sources[source](folders[1])]);
    return () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true }));
  });

  function newUser() {
    const cwd = temporaryDirectory();
    const env = userEnv(project, cwd);
    const run = execa({ cwd, env, extendEnv: false });
    onTestFinished(() => run`termyard daemon stop`);
    return { cwd, env, run };
  }

  test('brings koffi and node-pty, at the pinned versions, and nothing else', () => {
    const folders = readdirSync(path.join(project, 'node_modules')).filter((name) => !name.startsWith('.'));
    expect(folders).toEqual([
      '@koromix',
      'koffi',
      'node-addon-api',
      'node-pty',
      expect.stringMatching(/^termyard/),
    ]);
    for (const name of ['koffi', 'node-pty']) {
      expect(readManifest(path.join(project, 'node_modules', name)).version).toBe(
        readManifest(path.join(REPOSITORY, 'packages/adapter-native/node_modules', name)).version,
      );
    }
  });

  test('runs commands in one shell', async () => {
    const { run } = newUser();
    await run`termyard run dev ${'answer=42'}`;
    expect(await run({ reject: false })`termyard run dev ${'echo $answer; (exit 3)'}`).toMatchObject({
      stdout: '42',
      exitCode: 3,
    });
  });

  test('keeps that shell through a restart of the daemon', async () => {
    const { run } = newUser();
    await run`termyard run dev ${'answer=42'}`;
    await run`termyard daemon restart`;
    expect((await run`termyard run dev ${'echo $answer'}`).stdout).toBe('42');
  });

  test('attaches', async () => {
    const { cwd, env } = newUser();
    const terminal = pty.spawn('termyard', ['attach', 'dev'], { cwd, env });
    let shown = '';
    terminal.onData((text) => (shown += text));
    const exited = new Promise((resolve) => terminal.onExit(resolve));
    await expect.poll(() => shown).toMatch(/[$#]/);
    terminal.write('echo $((6 * 7))nd\r');
    await expect.poll(() => shown).toContain('42nd');
    terminal.write('exit 7\r');
    expect(await exited).toMatchObject({ exitCode: 7 });
  });

  test('serves the page, with a live shell', async (context) => {
    needs(context, 'chromium');
    const { run } = newUser();
    await run`termyard new dev`;
    const web = run({ reject: false })`termyard web --port 0 --no-open`;
    onTestFinished(() => (web.kill(), web));
    let printed = '';
    web.stdout.on('data', (text) => (printed += text));
    await expect.poll(() => printed).toMatch(/http:\S+\s/);

    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(/http:\S+/.exec(printed)[0]);
    await page.locator('.xterm-rows', { hasText: /[$#]/ }).click({ force: true });
    await page.keyboard.type('echo $((6 * 7))nd\n');
    await run`termyard wait dev --for 42nd --timeout 1m`;
  });

  test('serves MCP', async () => {
    const { cwd, env } = newUser();
    const client = new Client({ name: 'packaging', version: '0' });
    onTestFinished(() => client.close());
    await client.connect(new StdioClientTransport({ command: 'termyard', args: ['mcp'], cwd, env }));
    const result = await client.callTool({
      name: 'terminal_run',
      arguments: { command: 'echo $((6 * 7))', waitMs: 50_000 },
    });
    expect(result.structuredContent).toMatchObject({ exitCode: 0, output: '42\n' });
  });
});
