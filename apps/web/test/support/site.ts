import { appendFileSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { TerminalManager } from '@termyard/manager';
import { SessiondAdapter } from '@termyard/sessiond-client';
import { connect } from '@termyard/sessiond-client/node';
import { isRunning } from '@termyard/testing';
import { daemonCommand, daemonHome } from '@termyard/testing/daemon';
import { expect, onTestFinished } from 'vitest';
import { serveWeb } from '../../dist/index.js';

export const tokenOf = (url) => new URL(url).hash.replace('#token=', '');

/** A real broker in a temporary home, with the real daemon that it starts. Both stop when the test ends. */
export async function startSite({ defaults = {}, path: PATH = process.env.PATH, ...options } = {}) {
  const { home, env } = daemonHome({ config: JSON.stringify({ defaults }) });
  env.PATH = `${path.join(home, 'bin')}:${PATH}`;
  const daemon = { env, daemonCommand };
  mkdirSync(path.join(home, 'bin'));
  appendFileSync(path.join(home, '.bashrc'), 'cd ~\n');

  const site = {
    home,
    env,
    daemon,
    broker: undefined,
    client: (more = {}) => connect({ ...daemon, name: 'tester', ...more }),
    /** Starts the broker, on its earlier port if it had one. */
    async serve(more = {}) {
      const port = site.port ?? options.port ?? 0;
      site.broker = await serveWeb({ ...options, port, daemon, ...more });
      site.port = port || Number(new URL(site.broker.url).port);
    },
  };
  onTestFinished(async () => {
    await site.broker?.close();
    const client = await site.client({ autoStart: false }).catch(() => undefined);
    await client?.shutdown();
    if (client) await expect.poll(() => isRunning(client.daemon.pid)).toBe(false);
  });
  await site.serve();
  return site;
}

/** An agent of the library, with its terminal in the site's daemon. */
export async function startAgent(site, name = 'fixer') {
  const manager = new TerminalManager({ adapter: new SessiondAdapter(site.client), poolSize: 1 });
  onTestFinished(() => manager.shutdown());
  return { manager, id: await manager.spawnTerminal({ id: name, type: 'worker' }) };
}
