import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { TerminalError } from '@termyard/core';
import { TerminalManager } from '@termyard/manager';
import { temporaryDirectory } from '@termyard/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { KubernetesAdapter, KubernetesError } from '../src/index.js';
import { newNamespace, ROLE } from './cluster/index.js';

// The first test also waits for the cluster.
vi.setConfig({ testTimeout: 180_000 });

async function setUp(context, { rules, ...config } = {}) {
  const space = await newNamespace(context, rules);
  const warnings = [];
  const logger = { debug() {}, info() {}, error() {}, warn: (text) => warnings.push(text) };
  const adapter = new KubernetesAdapter(
    { ...(!config.pod && { image: 'any' }), kubeconfig: space.kubeconfig, ...config },
    logger,
  );
  onTestFinished(() => adapter.shutdown());
  return { ...space, adapter, warnings };
}

async function startHost({ kubeconfig }, options) {
  const args = [
    '--expose-gc',
    path.join(import.meta.dirname, 'cluster/host.js'),
    JSON.stringify({ image: 'any', kubeconfig, ...options }),
  ];
  const child = spawn(process.execPath, args, {
    env: { HOME: temporaryDirectory() },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  for await (const line of createInterface({ input: child.stdout })) return { child, ...JSON.parse(line) };
  throw new Error('The host has ended.');
}

const failure = (kind, reason, text, code = 'TERMINAL_SPAWN_ERROR') => ({
  kind,
  reason,
  code,
  message: expect.stringContaining(text),
});
const nameOf = ({ metadata }) => metadata.name;
const template = (spec, container) => ({ spec: { ...spec, containers: [{ image: 'any', ...container }] } });

test('the pool keeps pods warm, and no pod serves two agents', async (context) => {
  const { adapter, pods, namespace, warnings } = await setUp(context, { cols: 90, rows: 30 });
  const manager = new TerminalManager({ adapter, poolSize: 2 });
  onTestFinished(() => manager.shutdown());
  await manager.initialize();
  const warm = async () => (await manager.getHealthStatus()).metrics.availableTerminals;
  await expect.poll(warm).toBe(2);
  const first = (await pods()).map(nameOf);

  const places = [];
  for (const id of ['a', 'b', 'c']) {
    const session = await manager.spawnTerminal({ id, type: 'worker', metadata: { env: { WHO: id } } });
    const result = await manager.runCommand(
      session,
      'echo $WHO >>/tmp/who; cat /tmp/who; stty size </dev/tty; (exit 3)',
    );
    expect(result).toMatchObject({ output: `${id}\n30 90\n`, exitCode: 3, cwd: '/tmp' });
    places.push(result.where);
    await manager.terminateTerminal(session);
    await expect.poll(warm).toBe(2);
  }
  expect(first.map((name) => `pod ${namespace}/${name}`)).toContain(places[0]);
  expect(new Set(places).size).toBe(3);
  await manager.shutdown();
  await expect.poll(pods).toEqual([]);
  expect(warnings).toEqual([]);
});

test.for([undefined, 'dash'])(
  'commands have exact results in shell %s, which `exit` only restarts',
  async (shell, context) => {
    const { adapter } = await setUp(context, { shell });
    const terminal = await adapter.createTerminal();
    expect(await terminal.executeCommand('echo ${BASH_VERSION:+bash}')).toBe(shell ? '' : 'bash');
    expect(await terminal.executeCommand(`cat <<'END' | wc -c\n${'a\t!'.repeat(50_000)}\nEND`)).toBe(
      '150001',
    );
    expect(
      await terminal.runCommand('echo $A; cat', { env: { A: 'a' }, input: 'b', cwd: '/usr' }),
    ).toMatchObject({ output: 'a\nb', cwd: '/usr' });
    expect(await terminal.runCommand('kept=1; sleep 60', { timeoutMs: 2000 })).toMatchObject({
      status: 'timed-out',
    });
    const asking = await terminal.startCommand('printf "Name? "; read -r name; echo "$kept $name" >/tmp/f');
    await asking.wait({ pattern: /Name/ });
    asking.write('Ada\n');
    await asking.result;
    expect(await terminal.runCommand('exit 7')).toMatchObject({ exitCode: 7, shellRestarted: true });
    expect(await terminal.executeCommand('cat /tmp/f')).toBe('1 Ada');
    await expect(terminal.runCommand('kill -KILL $$')).rejects.toThrow('exit code 137');
  },
);

test('a template is kept, with our labels and without a token', async (context) => {
  const pod = {
    metadata: { labels: { team: 'a' } },
    ...template({ restartPolicy: 'Always' }, { name: 'dev', env: [{ name: 'A', value: 'b' }] }),
  };
  const { adapter, pods } = await setUp(context, { pod });
  expect(await (await adapter.createTerminal()).executeCommand('echo $A')).toBe('b');
  const [made] = await pods();
  expect(made.metadata.labels).toEqual({
    team: 'a',
    'app.kubernetes.io/managed-by': 'termyard',
    'termyard/host': expect.any(String),
  });
  expect(made.spec.restartPolicy).toBe('Never');
  expect(made.spec.volumes).toBeUndefined();
});

describe('a pod that cannot start', () => {
  test.for([
    ['image', 'ErrImagePull', 'failed to resolve reference', { image: 'missing' }],
    [
      'unschedulable',
      'Unschedulable',
      '0/1 nodes are available',
      { pod: template({ nodeSelector: { gpu: 'yes' } }), scheduleTimeout: 100 },
    ],
    [
      'timeout',
      expect.stringMatching(/^(ContainerCreating|Pending)$/),
      'startTimeout',
      { image: 'slow', startTimeout: 1000 },
    ],
    ['rejected', 'Invalid', 'spec.containers[0].name', { pod: template({}, { name: 'Not Valid' }) }],
  ])('says why, and is deleted: %s', async ([kind, reason, text, config], context) => {
    const { adapter, pods } = await setUp(context, config);
    const manager = new TerminalManager({ adapter, poolSize: 1 });
    const error = await manager.spawnTerminal({ id: 'a', type: 'worker' }).catch((thrown) => thrown);
    await manager.shutdown();
    expect(error).toMatchObject(failure(kind, reason, text));
    expect([error instanceof KubernetesError, error instanceof TerminalError]).toEqual([true, true]);
    await expect.poll(pods).toEqual([]);
  });

  test('names the quota that it would exceed', async (context) => {
    const { adapter, api, base } = await setUp(context);
    const hard = { pods: '1' };
    await api.call('POST', `${base}/resourcequotas`, { metadata: { name: 'few' }, spec: { hard } });
    await api.call('PATCH', `${base}/resourcequotas/few/status`, { status: { hard, used: { pods: '0' } } });
    await adapter.createTerminal();
    await expect(adapter.createTerminal()).rejects.toMatchObject(
      failure('quota', 'Forbidden', 'exceeded quota: few'),
    );
  });

  test.for([
    ['pods', 'create'],
    ['pods', 'list'],
    ['pods', 'watch'],
    ['pods/exec', 'get'],
    ['pods/attach', 'get'],
  ])('names what the Role lacks: %s, %s', async ([resource, verb], context) => {
    const rules = ROLE.rules.flatMap((rule) =>
      rule.resources.map((each) => ({
        ...rule,
        resources: [each],
        verbs: rule.verbs.filter((one) => each !== resource || one !== verb),
      })),
    );
    const { adapter, pods } = await setUp(context, { rules });
    await expect(adapter.createTerminal()).rejects.toMatchObject(
      failure('forbidden', 'Forbidden', `cannot ${verb} resource "${resource}"`),
    );
    await expect.poll(pods).toEqual([]);
  });

  test('says that the token was refused, or that the server is out of reach', async (context) => {
    const { adapter, kubeconfig, token, cable } = await setUp(context);
    writeFileSync(kubeconfig, readFileSync(kubeconfig, 'utf8').replace(token, 'expired'));
    await expect(adapter.initialize()).rejects.toMatchObject(
      failure('forbidden', 'Unauthorized', 'credentials'),
    );
    cable.unplug();
    await expect(adapter.initialize()).rejects.toMatchObject(
      failure('unreachable', 'ECONNREFUSED', '127.0.0.1'),
    );
  });

  test('is deleted by a shutdown', async (context) => {
    const { adapter, pods } = await setUp(context, { image: 'slow' });
    await adapter.initialize();
    const starts = Promise.allSettled(Array.from({ length: 20 }, () => adapter.createTerminal()));
    await expect.poll(pods).not.toEqual([]);
    await adapter.shutdown();
    expect(new Set((await starts).map(({ reason }) => reason.code))).toEqual(new Set(['TERMINAL_CLOSED']));
    await expect.poll(pods).toEqual([]);
  });
});

const evict = ({ api, base }, name) =>
  api.call('POST', `${base}/pods/${name}/eviction`, {
    apiVersion: 'policy/v1',
    kind: 'Eviction',
    metadata: { name },
  });

test.for([
  ['an eviction', failure('evicted', 'EvictionByEvictionAPI', 'Eviction API', 'TERMINAL_CLOSED'), evict],
  [
    'an eviction by the node',
    failure('evicted', 'Evicted', 'low on resource', 'TERMINAL_CLOSED'),
    ({ api, base }, name) =>
      api.call('PATCH', `${base}/pods/${name}`, { metadata: { annotations: { 'stand-in/evict': 'yes' } } }),
  ],
  [
    'a deletion',
    failure('ended', 'Deleted', 'has lost pod', 'TERMINAL_CLOSED'),
    ({ api, base }, name) => api.call('DELETE', `${base}/pods/${name}`),
  ],
  [
    'a cut connection',
    failure('disconnected', expect.any(String), 'was cut', 'TERMINAL_DISCONNECTED'),
    ({ cable }) => cable.links.forEach((link) => link.cut()),
  ],
  [
    'a silent connection',
    failure('disconnected', 'Timeout', 'pings', 'TERMINAL_DISCONNECTED'),
    ({ cable }) => [...cable.links].at(-1).silence(),
    { orphanTimeout: 12_000 },
  ],
])(
  '%s fails the running, queued and next commands, and the pool goes on',
  async ([, expected, cause, config], context) => {
    const space = await setUp(context, config);
    const manager = new TerminalManager({ adapter: space.adapter, poolSize: 1 });
    onTestFinished(() => manager.shutdown());
    const session = await manager.spawnTerminal({ id: 'a', type: 'worker' });
    const running = await manager.startCommand(session, 'echo started; sleep 600');
    await running.wait({ pattern: /started/ });
    const outcomes = Promise.allSettled([running.result, manager.runCommand(session, 'true')]);
    const [name] = (await space.pods()).map(nameOf);
    await cause(space, name);
    expect(await outcomes).toMatchObject([{ reason: expected }, { reason: expected }]);
    await expect(manager.runCommand(session, 'true')).rejects.toMatchObject(expected);
    await expect.poll(async () => (await space.pods()).map(nameOf)).not.toContain(name);
    await manager.terminateTerminal(session);
    expect(
      await manager.executeCommand(await manager.spawnTerminal({ id: 'b', type: 'worker' }), 'echo new'),
    ).toBe('new');
  },
);

test("a killed host's pod ends by itself and the next host removes it, while a living host's goes on", async (context) => {
  const orphanTimeout = 12_000;
  const living = await setUp(context, { orphanTimeout });
  const terminal = await living.adapter.createTerminal();
  // All but the shell's own connection: the watch, and the heartbeat's.
  for (const link of [...living.cable.links].slice(0, -1)) link.cut();

  const { child } = await startHost(living, { count: 1, orphanTimeout });
  child.kill('SIGKILL');
  const phases = async () => (await living.pods()).map(({ status }) => status.phase).sort();
  await expect.poll(phases, { interval: 250 }).toEqual(['Running', 'Succeeded']);
  const next = new KubernetesAdapter({ image: 'any', kubeconfig: living.kubeconfig });
  await next.initialize();
  await next.shutdown();
  expect(await phases()).toEqual(['Running']);
  expect(await terminal.executeCommand('echo alive')).toBe('alive');
});

test('a server that answers 429 is given time, and is never asked how a pod is doing', async (context) => {
  const { adapter, api, namespace, base, token, ca, cable } = await setUp(context);
  const flow = '/apis/flowcontrol.apiserver.k8s.io/v1';
  const limited = {
    nominalConcurrencyShares: 0,
    borrowingLimitPercent: 0,
    limitResponse: { type: 'Reject' },
  };
  await api.call('POST', `${flow}/prioritylevelconfigurations`, {
    metadata: { name: namespace },
    spec: { type: 'Limited', limited },
  });
  const subjects = [{ kind: 'ServiceAccount', serviceAccount: { name: 'host', namespace } }];
  const resourceRules = [
    { verbs: ['create'], apiGroups: [''], resources: ['pods'], namespaces: [namespace] },
  ];
  const spec = {
    priorityLevelConfiguration: { name: namespace },
    matchingPrecedence: 2,
    rules: [{ subjects, resourceRules }],
  };
  await api.call('POST', `${flow}/flowschemas`, { metadata: { name: namespace }, spec });
  await expect
    .poll(async () => (await api.call('GET', `${flow}/flowschemas/${namespace}`)).status.conditions)
    .toMatchObject([{ status: 'False' }]);

  const count = async (pattern) =>
    (await api.text('/metrics'))
      .split('\n')
      .filter((line) => pattern.test(line))
      .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
  const reads = () => count(/^apiserver_request_total.*resource="pods".*subresource="",verb="(GET|LIST)"/);
  await adapter.initialize();
  await expect.poll(reads, { interval: 250 }).toBeGreaterThan(0);
  const before = await reads();

  // The level lets one request through at a time, and this one never ends.
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const slow = request({
    host: '127.0.0.1',
    port: cable.port,
    ca,
    method: 'POST',
    path: `${base}/pods`,
    headers,
  });
  slow.on('error', () => undefined).write('{');
  const ofLevel = (name) =>
    count(new RegExp(`^apiserver_flowcontrol_${name}.*priority_level="${namespace}"`));
  await expect.poll(() => ofLevel('current_executing_requests'), { interval: 250 }).toBe(1);
  const starts = Promise.all(Array.from({ length: 6 }, () => adapter.createTerminal()));
  await expect.poll(() => ofLevel('rejected_requests_total'), { interval: 250 }).toBeGreaterThanOrEqual(6);
  slow.destroy();
  await api.call('DELETE', `${flow}/flowschemas/${namespace}`);
  expect(await starts).toHaveLength(6);
  expect(await reads()).toBe(before);
});

test('the example runs', async (context) => {
  const { kubeconfig, pods } = await newNamespace(context);
  const example = path.join(import.meta.dirname, '../../../examples/kubernetes/agents.js');
  const { stdout } = await promisify(execFile)(process.execPath, [example, kubeconfig], {
    env: { HOME: temporaryDirectory() },
  });
  expect(stdout.match(/^pod test-\d+\/termyard-\w+: I am agent-\d, alone here$/gm)).toHaveLength(3);
  await expect.poll(pods).toEqual([]);
});

test('200 terminals at once', { timeout: 600_000 }, async (context) => {
  const space = await newNamespace(context);
  const idleMs = Number(process.env.TERMYARD_IDLE_MS ?? 0);
  const { child, results, empty, each } = await startHost(space, {
    count: 200,
    shell: 'dash',
    idleMs,
    startTimeout: 600_000,
  });
  if (idleMs > 0) console.log({ empty, each });
  expect(results.map(({ output }) => output)).toEqual(results.map((_, index) => `agent-${index}\n`));
  expect(new Set(results.map(({ where }) => where)).size).toBe(200);
  expect(Math.round(each.descriptors)).toBe(2);
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
  await expect.poll(space.pods, { interval: 500, timeout: 120_000 }).toEqual([]);
});
