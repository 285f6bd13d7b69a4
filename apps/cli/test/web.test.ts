import { readFileSync } from 'node:fs';
import path from 'node:path';
import { SessiondClient, webSocketTransport } from '@termyard/sessiond-client';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { COMMAND, newUser } from './support/user.js';

async function serve(user, ...args) {
  const run = user.start(COMMAND, ['web', '--port', '0', ...args]);
  onTestFinished(async () => {
    run.child.kill();
    await run.ended;
  });
  await expect.poll(() => run.stdout).toContain('#token=');
  return run;
}

async function admission(link) {
  const { origin, hash } = new URL(link);
  const headers = { origin, authorization: `Bearer ${hash.replace('#token=', '')}` };
  return (await fetch(`${origin}/api/access`, { method: 'POST', headers })).json();
}

test('it prints one URL, serves the bundled page, and leaves the daemon running at Ctrl-C', async () => {
  const user = newUser();
  const run = await serve(user, '--no-open');
  expect(run.stdout).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#token=[\w-]+\n$/);
  const url = new URL(run.stdout);
  const [script] = /\/assets\/[\w-]+\.js/.exec(await (await fetch(url)).text());
  expect((await fetch(new URL(script, url))).status).toBe(200);

  const second = await user.termyard('web', '--no-open', '--port', url.port);
  expect(second).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('already in use') });

  run.child.kill('SIGINT');
  const { code, stderr } = await run.ended;
  expect(code).toBe(0);
  expect(stderr).not.toContain(url.hash);
  expect(stderr).not.toContain('warning');
  expect(await user.json('daemon', 'status', '--json')).toMatchObject({ running: true });
});

test('the browser gets a stand-in for the token, and --json gives both URLs', async () => {
  const user = newUser();
  for (const opener of ['xdg-open', 'open']) user.write(`bin/${opener}`, '#!/bin/sh\necho "$1" > ~/opened\n');
  const { url, watchUrl } = JSON.parse((await serve(user, '--json')).stdout);
  const opened = () => readFileSync(path.join(user.home, 'opened'), 'utf8').trim();
  await expect.poll(opened).toContain('#token=');

  expect(opened()).not.toBe(url);
  expect(url).toContain((await admission(opened())).token);
  expect(await admission(watchUrl)).toMatchObject({ role: 'watch' });
});

test("under npx, the page's shells do not inherit npm's settings", async () => {
  const user = newUser({ npm_execpath: 'npm-cli.js', npm_config_yes: 'true', MINE: 'kept' });
  const { origin, hash } = new URL((await serve(user, '--no-open')).stdout);
  const protocols = ['termyard', `token.${hash.replace('#token=', '')}`];
  const socket = new WebSocket(`${origin}/api/relay`, protocols, { origin });
  const page = await SessiondClient.connect(webSocketTransport(socket));
  await page.create('shell');
  expect((await page.run('shell', 'echo "$MINE:$npm_config_yes"')).output).toBe('kept:\n');
});

test('it warns when other machines can connect, and exits when idle', async () => {
  const user = newUser();
  user.write('.termyard/config.yaml', 'defaults:\n  terminal_idle_timeout: 1s\n');
  const { code, stderr } = await user.termyard('web', '--no-open', '--port', '0', '--host', '0.0.0.0');
  expect(stderr).toMatch(/warning: Listening on 0\.0\.0\.0[^]*terminal_idle_timeout/);
  expect(code).toBe(0);
});

test.for([
  ['--port', 'eighty', /whole number/],
  ['--port', '70000', /not 70000/],
  ['--origin', 'box.example', /An origin is/],
])('%s %s is refused', async ([option, value, message]) => {
  const { code, stderr } = await newUser().termyard('web', '--no-open', option, value);
  expect(stderr).toMatch(message);
  expect(code).not.toBe(0);
});
