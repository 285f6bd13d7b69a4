// The first process in new network and process namespaces, so everything that it starts ends with it. It runs etcd, the
// API server and the stand-in node until its stdin ends, and passes a Unix socket on to the API server.
import { execFileSync, spawn } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { openSync, readFileSync, writeFileSync } from 'node:fs';
import { createConnection, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { adminApi } from './api.js';
import { startNode } from './node.js';

const API_PORT = 6443;
const { home, token, programs } = JSON.parse(process.argv[2]);
process.stdin.on('close', () => process.exit()).resume();
execFileSync(programs.ip, ['link', 'set', 'lo', 'up']);

function start(name, flags) {
  const log = `${home}/${name}.log`;
  const args = Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`);
  spawn(programs[name], args, { env: { HOME: home }, stdio: ['ignore', 'ignore', openSync(log, 'w')] }).on(
    'exit',
    () => {
      throw new Error(`${name} ended: ${readFileSync(log, 'utf8').slice(-2000)}`);
    },
  );
}

const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
writeFileSync(`${home}/accounts.key`, privateKey.export({ type: 'sec1', format: 'pem' }));
writeFileSync(`${home}/tokens.csv`, `${token},admin,admin,system:masters\n`);
const etcd = 'http://127.0.0.1:2379';
start('etcd', {
  'data-dir': `${home}/etcd`,
  'listen-client-urls': etcd,
  'advertise-client-urls': etcd,
  'listen-peer-urls': 'http://127.0.0.1:2380',
  'unsafe-no-fsync': true,
});
start('kube-apiserver', {
  'etcd-servers': etcd,
  'cert-dir': home,
  'bind-address': '127.0.0.1',
  'advertise-address': '127.0.0.1',
  'endpoint-reconciler-type': 'none',
  'secure-port': API_PORT,
  'service-cluster-ip-range': '10.0.0.0/24',
  'authorization-mode': 'RBAC',
  'token-auth-file': `${home}/tokens.csv`,
  'service-account-issuer': 'https://cluster.test',
  'service-account-key-file': `${home}/accounts.key`,
  'service-account-signing-key-file': `${home}/accounts.key`,
  'kubelet-preferred-address-types': 'InternalIP',
  // So that the node is spoken to over WebSockets, and not SPDY.
  'feature-gates': 'TranslateStreamCloseWebsocketRequests=false',
});

let api;
for (let isReady = false; !isReady; await delay(100)) {
  try {
    api = adminApi({ port: API_PORT, ca: readFileSync(`${home}/apiserver.crt`) }, token);
    isReady = (await api.text('/readyz')) === 'ok';
  } catch {
    // It is still starting.
  }
}
const tls = { cert: readFileSync(`${home}/apiserver.crt`), key: readFileSync(`${home}/apiserver.key`) };
await startNode(api, tls, programs);
const gateway = createServer((client) => {
  pipeline(
    client,
    createConnection({ port: API_PORT, host: '127.0.0.1', noDelay: true }),
    client,
    () => undefined,
  );
});
await once(gateway.listen(`${home}/api.sock`), 'listening');
console.log('ready');
