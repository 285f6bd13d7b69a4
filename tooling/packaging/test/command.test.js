import { chmodSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { needs, temporaryDirectory } from '@termyard/testing';
import { launchBrowser } from '@termyard/testing/browser';
import { execa } from 'execa';
import pty from 'node-pty';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { installGlobally, installProject, userEnv } from '../src/project.js';
import { followWalkThrough } from '../src/walk-through.js';
import { readWalkThrough } from '../src/walk-through-page.js';
import { copyRepository, readManifest, REPOSITORY } from '../src/workspace.js';

/** Each installs into `folder`, and says where the command and its dependencies are. */
const sources = {
  async 'its tarball'(folder) {
    await installProject(folder, [inject('tarballs').termyard]);
    return { bin: path.join(folder, 'node_modules/.bin'), modules: path.join(folder, 'node_modules') };
  },
  async git(folder, clone) {
    await copyRepository(clone);
    await installGlobally(folder, readWalkThrough().next('sh'), clone);
    const modules = path.join(folder, 'lib/node_modules', readManifest(REPOSITORY).name, 'node_modules');
    return { bin: path.join(folder, 'bin'), modules };
  },
};

describe.each(Object.keys(sources))('termyard, installed from %s', (source) => {
  let bin, modules;

  beforeAll(async () => {
    const folders = ['ty-project-', 'ty-clone-'].map((prefix) => mkdtempSync(path.join(tmpdir(), prefix)));
    // The walk-through is followed by another user.
    chmodSync(folders[0], 0o755);
    ({ bin, modules } = await sources[source](...folders));
    return () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true }));
  });

  function newUser() {
    const cwd = temporaryDirectory();
    const env = userEnv(bin, cwd);
    const run = execa({ cwd, env, extendEnv: false });
    onTestFinished(() => run`termyard daemon stop`);
    return { cwd, env, run };
  }

  test('brings koffi and node-pty, at the pinned versions, and nothing else', () => {
    const folders = readdirSync(modules).filter((name) => !name.startsWith('.') && name !== 'termyard');
    expect(folders).toEqual(['@koromix', 'koffi', 'node-addon-api', 'node-pty']);
    for (const name of ['koffi', 'node-pty']) {
      expect(readManifest(path.join(modules, name)).version).toBe(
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

  test('does all that the walk-through says', (context) =>
    followWalkThrough(context, path.join(bin, 'termyard')));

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
