import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { listDescriptors, listProcesses } from '@termyard/testing/proc';
import { reachableBytes } from './memory-probe.cjs';

/** Room for caches that fill late. One forgotten session that showed a flood is about as large. */
const MEMORY_SLACK_BYTES = 3e6;
/** The daemon remembers a vanished client for 10 s. */
const REST_MS = 11_000;
const SETTLE_MS = 60_000;

async function eventually(check) {
  for (const deadline = performance.now() + SETTLE_MS; performance.now() < deadline; await delay(250)) {
    try {
      return await check();
    } catch (error) {
      if (!(error instanceof assert.AssertionError)) throw error;
    }
  }
  return check();
}

/** Whatever a session starts has its directory in the sandbox, so orphans are found too. */
export function expectNothingLeft({ home, env, daemon }) {
  return eventually(() => {
    const left = listProcesses().filter(
      ({ pid, parent, cwd }) =>
        ![daemon.pid, daemon.keeperPid].includes(pid) &&
        ([process.pid, daemon.pid, daemon.keeperPid].includes(parent) || `${cwd}/`.startsWith(`${home}/`)),
    );
    assert.deepEqual(left, [], `Processes are left: ${JSON.stringify(left)}`);
    const files = readdirSync(env.TMPDIR);
    assert.deepEqual(files, [], `Temporary files are left: ${files.join(' ')}`);
  });
}

/** What later rounds are held to. It is taken after a rest, or what has yet to be freed would hide a leak. */
export async function measureBaseline(world) {
  await delay(REST_MS);
  return measureUse(world);
}

async function measureUse({ daemon }) {
  daemon.child.send('measure');
  const [bytes] = await once(daemon.child, 'message');
  return {
    daemon: { bytes, descriptors: listDescriptors(daemon.pid) },
    client: { bytes: reachableBytes(), descriptors: listDescriptors(process.pid) },
  };
}

export function expectSameUse(world, first) {
  return eventually(async () => {
    const use = await measureUse(world);
    for (const [who, { bytes, descriptors }] of Object.entries(use)) {
      const began = first[who];
      assert.ok(
        descriptors.length <= began.descriptors.length,
        `The ${who} had ${began.descriptors.length} descriptors, and has ${descriptors.length}: ${descriptors.join(' ')}`,
      );
      assert.ok(
        bytes <= began.bytes + MEMORY_SLACK_BYTES,
        `The ${who} held ${began.bytes} bytes, and holds ${bytes}.`,
      );
    }
    return use;
  });
}
