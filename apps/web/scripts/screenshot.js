// Takes docs/images/web.png: the page in Chromium while the pooled-agents example runs on a copy of this repository.
// After `pnpm build`: node apps/web/scripts/screenshot.js
import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { connect } from '@termyard/sessiond-client/node';
import { launchBrowser } from '@termyard/testing/browser';
import { serveWeb } from '../dist/index.js';

const repository = path.resolve(import.meta.dirname, '../../..');
const home = realpathSync(mkdtempSync(path.join(tmpdir(), 'termyard-')));
const cwd = path.join(home, 'termyard');
const env = { PATH: process.env.PATH, HOME: home, SHELL: 'bash', LANG: 'C.UTF-8' };
execFileSync('git', ['clone', '--quiet', repository, cwd]);
writeFileSync(path.join(home, '.bashrc'), "alias ls='ls --color=auto'\n");

const daemonCommand = [process.execPath, path.join(repository, 'apps/daemon/dist/main.js')];
const client = await connect({ env, daemonCommand });
const broker = await serveWeb({ port: 0, daemon: { env } });
const browser = await launchBrowser();
let example;
try {
  await client.create('termyard::shell-1', { cwd });
  const viewport = { width: 1480, height: 860 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 1.5, colorScheme: 'dark' });
  page.setDefaultTimeout(120_000);
  await page.goto(broker.url);
  example = spawn(process.execPath, [path.join(repository, 'examples/pooled-agents.js'), '10'], { cwd, env });

  await page.getByLabel('Grid', { exact: true }).click();
  await page.getByRole('region', { name: 'termyard::shell-1' }).getByLabel('Hide from the grid').click();
  await page.getByRole('button', { name: /release.*Ship it/ }).click();
  await page.getByText('✓').nth(5).waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: path.join(repository, 'docs/images/web.png') });
} finally {
  example?.kill();
  await browser.close();
  await broker.close();
  await client.shutdown();
  rmSync(home, { recursive: true, maxRetries: 5 });
}
