import { expect, test } from 'vitest';
import { serveWeb } from '../dist/index.js';
import { exposureWarnings, originsOf, parseOrigin } from '../src/broker/addresses.js';
import { startSite } from './support/site.js';

test('it listens on loopback, and a port in use is explained and costs nothing', async () => {
  const site = await startSite();
  const { url, warnings } = site.broker;
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#token=[\w-]{43}$/);
  expect(warnings).toEqual([]);

  await expect(serveWeb({ port: site.port, daemon: site.daemon, newToken: true })).rejects.toThrow(
    new RegExp(`Port ${site.port} .* already in use.*--port`),
  );
  await site.broker.close();
  await site.serve();
  expect(site.broker.url).toBe(url);
});

test('a bad port or host is refused by name', async () => {
  await expect(serveWeb({ port: 70_000 })).rejects.toThrow(/0 to 65535, not 70000/);
  await expect(serveWeb({ port: 0, host: '' })).rejects.toThrow(/host .* is empty/);
});

test('origins are spelled as a browser spells them', () => {
  expect(originsOf('::1', { address: '::1', port: 81 })).toEqual(['http://[::1]:81', 'http://localhost:81']);
  expect(originsOf('Box', { address: '192.0.2.1', port: 80 })).toEqual(['http://box', 'http://192.0.2.1']);
  expect(originsOf('0.0.0.0', { address: '0.0.0.0', port: 81 })).toContain('http://127.0.0.1:81');
  expect(parseOrigin('HTTPS://Box.example:443/')).toBe('https://box.example');
  for (const bad of ['box.example', 'localhost:8000', '*', 'https://box.example/path']) {
    expect(() => parseOrigin(bad)).toThrow(/An origin is/);
  }
});

test('every address but loopback gets a warning', () => {
  for (const address of ['127.0.0.2', '::1']) expect(exposureWarnings({ address })).toEqual([]);
  for (const address of ['0.0.0.0', '::', '192.0.2.1']) {
    expect(exposureWarnings({ address }).join()).toContain(`${address}, where other machines can connect`);
  }
});
