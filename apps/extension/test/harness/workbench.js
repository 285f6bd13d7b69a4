import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { homeEnv } from '@termyard/testing';
import { launchBrowser } from '@termyard/testing/browser';
import { installExtension, startCodeServer } from '@termyard/testing/code-server';
import { connect } from '@termyard/sessiond-client/node';
import { installDriver, listenForDriver } from './driver.js';

const SETTINGS = {
  // With the DOM renderer a test can read the screen.
  'terminal.integrated.gpuAcceleration': 'off',
  'security.workspace.trust.enabled': false,
  'security.workspace.trust.startupPrompt': 'never',
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'git.enabled': false,
  'remote.autoForwardPorts': false,
};

/** A real VS Code in a temporary home, open in Chromium, with the `.vsix` and the driver installed. */
export async function openWorkbench(program) {
  const home = realpathSync(mkdtempSync(path.join(tmpdir(), 'ty-code-')));
  const folders = { userData: path.join(home, 'data'), extensions: path.join(home, 'extensions') };
  const project = path.join(home, 'project');
  const bin = path.join(home, 'bin');
  for (const folder of [project, bin, path.join(folders.userData, 'User')]) {
    mkdirSync(folder, { recursive: true });
  }
  // VS Code gives extensions the environment of a login shell.
  writeFileSync(path.join(home, '.profile'), 'PATH=~/bin:$PATH\nFROM=profile\n');
  const env = {
    ...homeEnv(home),
    // Not the test's own PATH: the extension must bring all that it needs.
    PATH: '/usr/bin:/bin',
    SHELL: '/bin/bash',
    EXTENSIONS_GALLERY: '{}',
    TERMYARD_TEST_DRIVER: path.join(home, 'driver.sock'),
  };

  /** A client of the daemon that the extension has started. */
  const agent = () => connect({ env, autoStart: false, name: 'Robot', kind: 'agent' });

  const cleanUps = [() => rm(home, { recursive: true, force: true, maxRetries: 10 })];
  const close = async () => {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  };
  try {
    writeFileSync(path.join(folders.userData, 'User/settings.json'), JSON.stringify(SETTINGS));
    await installDriver(folders.extensions);
    const vsix = path.join(home, 'termyard.vsix');
    await promisify(execFile)('npm', ['run', 'package', '--', '--out', vsix], {
      cwd: path.resolve(import.meta.dirname, '../..'),
    });
    await installExtension(program, folders, env, vsix);
    cleanUps.push(async () => (await agent().catch(() => undefined))?.shutdown());
    const driver = await listenForDriver(env.TERMYARD_TEST_DRIVER);
    cleanUps.push(driver.close);
    const server = await startCodeServer(program, folders, env);
    cleanUps.push(server.stop);
    const browser = await launchBrowser();
    cleanUps.push(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.setDefaultTimeout(120_000);
    await page.route(
      (url) => url.hostname !== '127.0.0.1',
      (route) => route.abort(),
    );
    await Promise.all([driver.nextConnection(), page.goto(`${server.url}?folder=${project}`)]);

    const { call } = driver;
    return {
      home,
      project,
      bin,
      env,
      page,
      call,
      /** Changes a user setting; without a value, resets it. */
      configure: (key, value) =>
        call(
          ({ vscode }, key, value) =>
            vscode.workspace.getConfiguration().update(key, value ?? undefined, true),
          key,
          value,
        ),
      agent,
      close,
      /** Runs a command, without waiting for it: it may be asking a question. */
      command: (id, ...args) =>
        call(({ vscode }, id, args) => void vscode.commands.executeCommand(id, ...args), id, args),
      tabs: () => call(({ vscode }) => vscode.window.terminals.map(({ name }) => name)),
      /** The rows of the session tree, each as `name: state`. */
      tree: () =>
        page
          .locator('.sidebar .monaco-list-row')
          .evaluateAll((rows) =>
            rows.map((row) =>
              [...row.querySelectorAll('.label-name, .label-description')]
                .map((part) => part.textContent)
                .join(': '),
            ),
          ),
      /** A row of the session tree, or of the Explorer. */
      row: (text) => page.locator('.sidebar .monaco-list-row', { hasText: text }),
      /** An entry of the quick pick that is open. */
      choice: (text) => page.locator('.quick-input-list .monaco-list-row', { hasText: text }),
      /** The notification that has this text. */
      notice: (text) => page.locator('.notification-list-item', { hasText: text }),
      /** What the visible terminal shows. */
      screen: async () => {
        const rows = await page
          .locator('.terminal-wrapper.active .xterm-rows')
          .last()
          .locator('> div')
          .allTextContents();
        return rows
          .map((row) => row.replaceAll('\u00a0', ' ').trimEnd())
          .join('\n')
          .trimEnd();
      },
      /** Types on the keyboard, into the visible terminal. */
      type: async (text) => {
        await page.locator('.terminal-wrapper.active .xterm-helper-textarea').last().focus();
        await page.keyboard.type(text);
      },
      activeTab: () => call(({ vscode }) => vscode.window.activeTerminal?.name),
      /** Opens a `.code-workspace` file in the window. */
      openWorkspace: (file) =>
        Promise.all([driver.nextConnection(), page.goto(`${server.url}?workspace=${file}`)]),
      /** `meanwhile` runs after the old window has shut down, and before the new one loads. */
      reload: async (meanwhile) => {
        const connected = driver.nextConnection();
        await page.route(
          (url) => url.pathname === '/',
          async (route) => {
            await meanwhile?.();
            await route.continue();
          },
          { times: 1 },
        );
        void call(({ vscode }) => vscode.commands.executeCommand('workbench.action.reloadWindow')).catch(
          () => undefined,
        );
        await connected;
      },
    };
  } catch (error) {
    await close();
    throw error;
  }
}
