import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { SessiondClient, webSocketTransport } from '@termyard/sessiond-client';
import { isRunning } from '@termyard/testing';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { startSite, tokenOf } from './support/site.js';

// With real machines, these are tested through the command, in apps/cli.

function dial(site, url, machine) {
  const address = `127.0.0.1:${site.port}`;
  const socket = new WebSocket(
    `ws://${address}/api/relay/${machine}`,
    ['termyard', `token.${tokenOf(url)}`],
    {
      origin: `http://${address}`,
    },
  );
  return SessiondClient.connect(webSocketTransport(socket));
}

test('only the owner is told why a machine is down, and it is not asked again at once', async () => {
  const site = await startSite({
    defaults: { hosts: { build: 'echo >> ~/tries; echo "me@10.0.0.9: refused" >&2; exit 255; :' } },
  });
  const { url, watchUrl } = site.broker;
  const attempts = 12;
  for (let count = 0; count < attempts; count++)
    await expect(dial(site, url, 'build')).rejects.toThrow('me@10.0.0.9: refused');
  expect(readFileSync(path.join(site.home, 'tries')).length).toBeLessThan(attempts / 2);
  await expect(dial(site, watchUrl, 'build')).rejects.toThrow(/^It cannot be reached\.$/);
  await expect(dial(site, url, 'other')).rejects.toThrow('the WebSocket failed');
});

test("a silent machine's command is ended with the broker, with all that it started", async () => {
  const site = await startSite({ defaults: { hosts: { build: 'sleep 600 & echo $! > ~/pid; wait; :' } } });
  const file = path.join(site.home, 'pid');
  writeFileSync(file, '');
  const outcome = dial(site, site.broker.url, 'build').catch(({ code }) => code);
  await expect.poll(() => readFileSync(file, 'utf8')).toMatch(/\d\n/);
  await site.broker.close();
  expect(await outcome).toBe('TERMINAL_DISCONNECTED');
  await expect.poll(() => isRunning(Number(readFileSync(file, 'utf8')))).toBe(false);
});
