import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { request } from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { SessiondClient, webSocketTransport } from '@termyard/sessiond-client';
import { encodeFrame } from '@termyard/sessiond-protocol';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { startSite, tokenOf } from './support/site.js';

const UPGRADE = {
  connection: 'Upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': 'AAAAAAAAAAAAAAAAAAAAAA==',
};
const originOf = (site) => `http://127.0.0.1:${site.port}`;

/** A header that is undefined is left out. */
function ask(site, target, headers = {}, method = 'GET') {
  const sent = Object.fromEntries(Object.entries(headers).filter(([, value]) => value !== undefined));
  return new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port: site.port, path: target, method, headers: sent, agent: false })
      .on('response', async (answer) =>
        resolve({ status: answer.statusCode, headers: answer.headers, body: await text(answer) }),
      )
      .on('upgrade', (answer, socket) => resolve({ status: 101, headers: answer.headers, socket }))
      .on('error', reject)
      .end();
  });
}

const access = (site, token, headers = {}) =>
  ask(
    site,
    '/api/access',
    { origin: originOf(site), authorization: token && `Bearer ${token}`, ...headers },
    'POST',
  );

const upgrade = (site, token, headers = {}, target = '/api/relay') =>
  ask(site, target, {
    ...UPGRADE,
    origin: originOf(site),
    'sec-websocket-protocol': token ? `termyard, token.${token}` : 'termyard',
    ...headers,
  });

const open = (site, url) =>
  new WebSocket(`ws://127.0.0.1:${site.port}/api/relay`, ['termyard', `token.${tokenOf(url)}`], {
    origin: originOf(site),
  });
const dial = (site, url, options = {}) =>
  SessiondClient.connect(webSocketTransport(open(site, url)), options);

test.for([
  ['the API', access, 200],
  ['the upgrade', upgrade, 101],
])('%s needs the token, the Host and the Origin', async ([, knock, accepted]) => {
  const site = await startSite();
  const { port } = site;
  const token = tokenOf(site.broker.url);
  const status = async (...args) => (await knock(site, ...args)).status;

  expect(await status(token)).toBe(accepted);
  expect(await status(token, { host: `localhost:${port}`, origin: `http://localhost:${port}` })).toBe(
    accepted,
  );
  for (const wrong of [undefined, 'x', token.slice(0, -1), `${token}x`, token.toLowerCase()]) {
    expect(await status(wrong), wrong).toBe(401);
  }
  const origins = [
    undefined,
    'null',
    'http://other.example',
    'http://127.0.0.1',
    `https://127.0.0.1:${port}`,
  ];
  for (const origin of [
    ...origins,
    `http://127.0.0.1:${port + 1}`,
    `http://127.0.0.1:${port}.other.example`,
  ]) {
    expect(await status(token, { origin }), origin).toBe(403);
  }
  for (const host of [`other.example:${port}`, '127.0.0.1', `localhost.other.example:${port}`]) {
    expect(await status(token, { host }), host).toBe(403);
    expect(await status(token, { host, origin: `http://${host}` }), host).toBe(403);
  }
});

test('no address skips the gate, and only the page is served without a token', async () => {
  const site = await startSite();
  const token = tokenOf(site.broker.url);
  const origin = originOf(site);

  expect((await ask(site, '/')).status).toBe(200);
  expect((await ask(site, '/', { host: 'other.example' })).status).toBe(403);
  expect((await ask(site, '/', { origin }, 'PUT')).status).toBe(401);
  for (const target of ['/api', '/api/other', `/api/access?token=${token}`]) {
    expect((await ask(site, target, { origin })).status, target).toBe(401);
  }
  for (const target of ['/../index.js', '/%2e%2e/index.js', '/..%2findex.js', '//api/access', '/%', '/%00']) {
    expect((await ask(site, target)).status, target).toBe(404);
  }
  expect((await upgrade(site, undefined, {}, '/')).status).toBe(401);
  expect((await upgrade(site, token, {}, '/')).status).toBe(404);
  expect((await upgrade(site, token)).headers['sec-websocket-protocol']).toBe('termyard');
});

test('every response carries the security headers', async () => {
  const site = await startSite();
  for (const { headers } of [
    await ask(site, '/'),
    await ask(site, '/missing'),
    await access(site, 'wrong'),
  ]) {
    expect(headers['content-security-policy']).toMatch(
      /default-src 'none'; script-src 'self' 'wasm-unsafe-eval';.*frame-ancestors 'none'/,
    );
    expect(headers).toMatchObject({ 'x-frame-options': 'DENY', 'referrer-policy': 'no-referrer' });
  }
});

test('the watch token cannot write, whatever its client says', async () => {
  const site = await startSite();
  const owner = await dial(site, site.broker.url);
  await owner.create('cat', { program: 'cat' });
  const transport = webSocketTransport(open(site, site.broker.watchUrl));
  const params = { origin: { env: {} }, readOnly: false };
  transport.send(encodeFrame({ type: 'control', message: { jsonrpc: '2.0', method: 'relay', params } }));
  const watcher = await SessiondClient.connect(transport, { readOnly: false });

  const attempts = [
    watcher.send('cat', 'from the watcher'),
    watcher.create('other'),
    watcher.run('cat', 'true'),
    watcher.resize('cat', { cols: 20, rows: 5 }),
    watcher.take('cat'),
    watcher.interrupt('cat'),
    watcher.stop('cat'),
    watcher.shutdown(),
  ];
  const codes = await Promise.all(attempts.map((attempt) => attempt.catch((error) => error.code)));
  expect(codes).toEqual(attempts.map(() => 'TERMINAL_READ_ONLY'));
  const viewer = await watcher.attach('cat', { onData() {}, watch: false, size: { cols: 20, rows: 5 } });
  viewer.write('from the watcher');
  await watcher.list();

  await owner.send('cat', 'from the owner');
  expect(await watcher.waitForScreen('cat', /owner/)).toMatchObject({ text: 'from the owner', cols: 120 });
  expect((await access(site, tokenOf(site.broker.watchUrl))).body).not.toContain(tokenOf(site.broker.url));
});

test("a watcher that borrows a holder's id does not end its lease", async () => {
  const site = await startSite();
  const agent = await site.client();
  await agent.create('held', { program: 'cat', lease: true });
  await (await dial(site, site.broker.watchUrl, { id: agent.id })).close();
  await dial(site, site.broker.watchUrl);
  expect((await agent.get('held')).holder).toMatchObject({ id: agent.id, connected: true });
});

test('the link for the command line works once, and is traded for the token', async () => {
  const site = await startSite();
  const ticket = tokenOf(site.broker.oneTimeUrl());
  expect(ticket).not.toBe(tokenOf(site.broker.url));
  expect(JSON.parse((await access(site, ticket)).body).token).toBe(tokenOf(site.broker.url));
  expect((await access(site, ticket)).status).toBe(401);
});

test('the token is private, lasts until it is replaced, and reaches no shell or log', async () => {
  const site = await startSite({ defaults: { terminal_protocol_log: true } });
  const { url, watchUrl } = site.broker;
  const client = await dial(site, url);
  await client.create('env');
  const { output } = await client.run('default::env', 'env');
  expect(output).toContain(`HOME=${site.home}`);
  expect(output).not.toContain(tokenOf(url));
  await client.shutdown();

  const files = readdirSync(site.env.TERMYARD_HOME, { recursive: true })
    .map((name) => path.join(site.env.TERMYARD_HOME, name))
    .filter(
      (file) =>
        statSync(file, { throwIfNoEntry: false })?.isFile() &&
        readFileSync(file, 'utf8').includes(tokenOf(url)),
    );
  expect(files.map((file) => [path.basename(file), statSync(file).mode & 0o777])).toEqual([
    ['web-token', 0o600],
  ]);

  await site.broker.close();
  await site.serve();
  expect(site.broker.url).toBe(url);
  await site.broker.close();
  await site.serve({ newToken: true });
  for (const old of [url, watchUrl]) expect((await access(site, tokenOf(old))).status).toBe(401);
});

test('a page that sends nonsense or too much loses only its own connection', async () => {
  const site = await startSite();
  const bystander = await dial(site, site.broker.url);
  for (const message of ['not a frame', Buffer.alloc(3_000_000)]) {
    const socket = open(site, site.broker.url).on('error', () => undefined);
    await once(socket, 'open');
    socket.send(message);
    await new Promise((resolve) => socket.on('close', resolve));
  }
  expect(await bystander.list()).toEqual([]);
});

test('watchers are limited, and leave room for the owner', async () => {
  const site = await startSite();
  const watch = () => upgrade(site, tokenOf(site.broker.watchUrl));
  const [first] = await Promise.all(Array.from({ length: 64 }, watch));
  expect(await watch()).toMatchObject({ status: 503, body: expect.stringContaining('64 pages') });
  expect((await upgrade(site, tokenOf(site.broker.url))).status).toBe(101);
  first.socket.destroy();
  await expect.poll(async () => (await watch()).status).toBe(101);
});

test('the idle timeout stops the broker only once no browser is connected', async () => {
  const site = await startSite({ defaults: { terminal_idle_timeout: '5s' } });
  const page = await dial(site, site.broker.url);
  // A second broker's clock starts later, so when it runs out the first one's would have too.
  const first = { broker: site.broker, port: site.port };
  site.port = 0;
  await site.serve();
  expect(await site.broker.closed).toBe('idle');
  expect((await ask(first, '/')).status).toBe(200);

  await page.close();
  expect(await first.broker.closed).toBe('idle');
});
