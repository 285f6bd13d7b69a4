import { once } from 'node:events';
import { createServer } from 'node:net';
import path from 'node:path';
import { temporaryDirectory } from '@termyard/testing';
import { expect, test } from 'vitest';
import { openSocket } from '../src/node/socket.js';

test('a listener that goes before it has accepted the connection is no listener', async () => {
  const server = createServer().listen(path.join(temporaryDirectory(), 'dying.sock'));
  await once(server, 'listening');
  const opening = openSocket(server.address());
  server.close();
  expect(await opening).toBeUndefined();
});
