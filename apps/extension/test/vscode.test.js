// One file, because VS Code is slow to start: every suite shares one window, and they run in order.
import path from 'node:path';
import { needs } from '@termyard/testing';
import { afterAll, afterEach, beforeEach, describe } from 'vitest';
import { openWorkbench } from './harness/workbench.js';
import { adapterSuite } from './suites/adapter.js';
import { agentsSuite } from './suites/agents.js';
import { bridgeSuite } from './suites/bridge.js';
import { foldersSuite } from './suites/folders.js';
import { reloadSuite } from './suites/reload.js';
import { sessionsSuite } from './suites/sessions.js';
import { trustSuite } from './suites/trust.js';
import { viewSuite } from './suites/view.js';

let opening;

beforeEach(async (context) => {
  const program = needs(context, 'code-server');
  needs(context, 'chromium');
  context.code = await (opening ??= openWorkbench(program));
});

afterEach(async ({ code, task }) => {
  if (task.result?.state === 'fail' && process.env.TERMYARD_TEST_SCREENSHOTS) {
    await code?.page.screenshot({ path: path.join(process.env.TERMYARD_TEST_SCREENSHOTS, `${task.id}.png`) });
  }
  await code?.call(async ({ vscode, context, state }) => {
    await state.manager?.shutdown();
    for (const key of Object.keys(state)) Reflect.deleteProperty(state, key);
    for (const subscription of context.subscriptions.splice(0)) subscription.dispose();
    for (const terminal of vscode.window.terminals) terminal.dispose();
    while (vscode.window.terminals.length > 0) await new Promise((resolve) => setTimeout(resolve, 10));
    await vscode.commands.executeCommand('notifications.clearAll');
  });
  const client = await code?.agent().catch(() => undefined);
  const left = client ? [...(await client.list({ exited: true })), ...(await client.listSaved())] : [];
  for (const { id } of left) await client.stop(id);
  await client?.close();
});

afterAll(async () => (await opening)?.close());

describe('the bridge', bridgeSuite);
describe('VSCodeAdapter', adapterSuite);
describe('sessions', sessionsSuite);
describe('agents', agentsSuite);
describe('the view', viewSuite);
describe('a reload', reloadSuite);
describe('folders', foldersSuite);
describe('workspace trust', trustSuite);
