// A program that fills a pool with pods, runs a command in each, prints what that cost it, and waits for its stdin to end.
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { TerminalManager } from '@termyard/manager';
import { listDescriptors } from '@termyard/testing/proc';
import { KubernetesAdapter } from '../../dist/index.js';

const { count, idleMs = 0, ...config } = JSON.parse(process.argv[2]);
const adapter = new KubernetesAdapter(config);
await adapter.initialize();

function usage() {
  globalThis.gc();
  const { rss, heapUsed } = process.memoryUsage();
  return {
    residentKiB: rss / 1024,
    heapKiB: heapUsed / 1024,
    descriptors: listDescriptors(process.pid).length,
  };
}
async function cpuMsOf(work) {
  const before = process.cpuUsage();
  const value = await work();
  const { user, system } = process.cpuUsage(before);
  return [(user + system) / 1000 / count, value];
}

const empty = usage();
const manager = new TerminalManager({ adapter, poolSize: count, acquireTimeout: Infinity });
const agents = Array.from({ length: count }, (_, index) => ({ id: `agent-${index}`, type: 'worker' }));
const [startCpuMs, ids] = await cpuMsOf(() =>
  Promise.all(agents.map((agent) => manager.spawnTerminal(agent))),
);
const [commandCpuMs, results] = await cpuMsOf(() =>
  Promise.all(ids.map((id) => manager.runCommand(id, 'echo $CLAUDE_FLOW_AGENT >>/tmp/who; cat /tmp/who'))),
);
const [idleCpuMs] = await cpuMsOf(() => delay(idleMs));
const held = Object.entries(usage()).map(([name, value]) => [name, (value - empty[name]) / count]);
const each = { startCpuMs, commandCpuMs, ...(idleMs > 0 && { idleCpuMs }), ...Object.fromEntries(held) };
console.log(JSON.stringify({ empty, each, results }));
await once(process.stdin.resume(), 'end');
await manager.shutdown();
