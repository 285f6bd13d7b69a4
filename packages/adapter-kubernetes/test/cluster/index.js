import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createConnection, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { loadYaml } from '@kubernetes/client-node';
import { lacks, needs, temporaryDirectory } from '@termyard/testing';
import { afterAll, expect, onTestFinished } from 'vitest';
import { adminApi } from './api.js';

const TOOLS = process.env.TERMYARD_CI_TOOLS ?? '/var/cache/termyard-ci';
const ISOLATION = ['--net', '--pid', '--fork', '--kill-child', '--mount-proc'];
const RBAC = '/apis/rbac.authorization.k8s.io/v1';
export const ROLE = loadYaml(readFileSync(new URL('../../role.yaml', import.meta.url), 'utf8'));

let cluster;
let stop;
let count = 0;
afterAll(() => stop?.());

function findPrograms(context) {
  const programs = Object.fromEntries(
    ['unshare', 'nsenter', 'setsid', 'ip', 'bwrap'].map((name) => [name, needs(context, name)]),
  );
  // Only the copies that .ci/install-programs made, and never one from PATH.
  for (const name of ['etcd', 'kube-apiserver']) {
    programs[name] = path.join(TOOLS, 'kubernetes/bin', name);
    if (!existsSync(programs[name])) lacks(context, programs[name]);
  }
  if (spawnSync(programs.unshare, [...ISOLATION, programs.ip, 'link']).status !== 0)
    lacks(context, 'a network namespace');
  return programs;
}

/** A real API server with RBAC on, where there is no network but loopback. One serves a whole test file. */
async function startCluster(programs) {
  const home = mkdtempSync(path.join(tmpdir(), 'ty-cluster-'));
  const token = randomUUID();
  const main = [
    process.execPath,
    path.join(import.meta.dirname, 'main.js'),
    JSON.stringify({ home, token, programs }),
  ];
  const child = spawn(programs.unshare, [...ISOLATION, ...main], {
    env: { HOME: home },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  stop = async () => {
    child.stdin.end();
    await exited;
    rmSync(home, { recursive: true, force: true });
  };
  for await (const line of createInterface({ input: child.stdout })) {
    if (line !== 'ready') continue;
    const [socketPath, caFile] = [path.join(home, 'api.sock'), path.join(home, 'apiserver.crt')];
    return { socketPath, caFile, api: adminApi({ socketPath, ca: readFileSync(caFile) }, token) };
  }
  throw new Error('The cluster did not start.');
}

/** A port that leads to the API server, and whose connections the test can break. They are in the order of their opening. */
async function startCable(socketPath) {
  const links = new Set();
  const server = createServer({ noDelay: true }, (near) => {
    const far = createConnection(socketPath);
    const link = { cut: () => (near.destroy(), far.destroy()), silence: () => (near.unpipe(), far.unpipe()) };
    links.add(link);
    near.pipe(far).pipe(near);
    near.on('error', link.cut).on('close', () => (links.delete(link), far.end()));
    far.on('error', link.cut);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const unplug = () => (server.close(), links.forEach((link) => link.cut()));
  onTestFinished(unplug);
  return { port: server.address().port, links, unplug };
}

/** A new namespace, and the kubeconfig of a service account that has these rules in it. */
export async function newNamespace(context, rules = ROLE.rules) {
  const { api, socketPath, caFile } = await (cluster ??= startCluster(findPrograms(context)));
  const namespace = `test-${++count}`;
  const base = `/api/v1/namespaces/${namespace}`;
  await api.call('POST', '/api/v1/namespaces', { metadata: { name: namespace } });
  for (const name of ['default', 'host'])
    await api.call('POST', `${base}/serviceaccounts`, { metadata: { name } });
  await api.call('POST', `${RBAC}/namespaces/${namespace}/roles`, { ...ROLE, rules });
  await api.call('POST', `${RBAC}/namespaces/${namespace}/rolebindings`, {
    metadata: { name: 'host' },
    roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'Role', name: ROLE.metadata.name },
    subjects: [{ kind: 'ServiceAccount', name: 'host', namespace }],
  });
  // The server takes a moment to act on a binding.
  const spec = {
    user: `system:serviceaccount:${namespace}:host`,
    resourceAttributes: { namespace, resource: 'pods', verb: rules[0].verbs[0] },
  };
  const review = () => api.call('POST', '/apis/authorization.k8s.io/v1/subjectaccessreviews', { spec });
  await expect.poll(async () => (await review()).status.allowed).toBe(true);

  const { token } = (await api.call('POST', `${base}/serviceaccounts/host/token`, { spec: {} })).status;
  const cable = await startCable(socketPath);
  const kubeconfig = path.join(temporaryDirectory(), 'kubeconfig');
  const config = {
    clusters: [
      {
        name: 'test',
        cluster: { server: `https://127.0.0.1:${cable.port}`, 'certificate-authority': caFile },
      },
    ],
    users: [{ name: 'host', user: { token } }],
    contexts: [{ name: 'test', context: { cluster: 'test', user: 'host', namespace } }],
    'current-context': 'test',
  };
  writeFileSync(kubeconfig, JSON.stringify(config));
  return {
    api,
    base,
    namespace,
    kubeconfig,
    token,
    ca: readFileSync(caFile),
    cable,
    pods: async () => (await api.call('GET', `${base}/pods`)).items,
  };
}
