import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { lacks, needs } from './programs.js';

/** A new network namespace, which lasts until the test has ended and nothing runs in it. */
async function newNamespace(context) {
  const [unshare, nsenter, ip] = ['unshare', 'nsenter', 'ip'].map((name) => needs(context, name));
  const holder = spawn(unshare, ['--net', '/bin/sh', '-c', 'echo; read -r _']);
  const [errors, closed] = [text(holder.stderr), once(holder, 'close')];
  onTestFinished(() => (holder.stdin.destroy(), closed));
  await Promise.race([once(holder.stdout, 'data'), closed]);
  if (holder.exitCode !== null) lacks(context, `a network namespace (${(await errors).trim()})`);
  const enter = [nsenter, `--net=/proc/${holder.pid}/ns/net`];
  return {
    pid: holder.pid,
    enter,
    ip: (words) => execFileSync(nsenter, [enter[1], ip, ...words.split(' ')]),
  };
}

/**
 * A network apart from this machine's. Gives the function that adds a host: a namespace with a cable to the client's.
 * A host has its `address`, and the argv that runs a program `there`, or at the client's end (`here`).
 */
export async function startNetwork(context) {
  const client = await newNamespace(context);
  let count = 0;
  return async function addHost() {
    const [device, subnet] = [`cable${++count}`, `10.0.${count}`];
    const host = await newNamespace(context);
    client.ip(`link add ${device} type veth peer name ${device} netns ${host.pid}`);
    for (const [index, end] of [client, host].entries()) {
      end.ip(`address add ${subnet}.${index + 1}/24 dev ${device}`);
      end.ip(`link set ${device} up`);
    }
    return {
      address: `${subnet}.2`,
      here: client.enter,
      there: host.enter,
      /** Loses all that the host sends, and tells the client nothing. */
      cut: () => host.ip(`route add blackhole ${subnet}.1/32`),
      mend: () => host.ip(`route del blackhole ${subnet}.1/32`),
    };
  };
}
