import { spawnSync } from 'node:child_process';
import os from 'node:os';

const VERSION_OPTIONS = { tmux: '-V', ttyd: '--version' };

function firstLine(program, ...args) {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8' });
  return status === 0 ? stdout.split('\n')[0] : null;
}

/** Each peer's version, or null if it is not on PATH. */
export function findPeers() {
  return Object.fromEntries(
    Object.entries(VERSION_OPTIONS).map(([name, option]) => [name, firstLine(name, option)]),
  );
}

export function describeMachine(peers) {
  const memory = `${(os.totalmem() / 2 ** 30).toFixed(0)} GiB`;
  const bash = `bash ${firstLine('bash', '-c', 'echo "$BASH_VERSION"')}`;
  const missing = Object.keys(peers).filter((name) => !peers[name]);
  return [
    `Hardware: ${os.cpus()[0]?.model}, ${os.availableParallelism()} cores, ${memory}, ${os.machine()}`,
    `Software: ${[`Linux ${os.release()}`, `Node ${process.versions.node}`, bash, ...Object.values(peers).filter(Boolean)].join(', ')}`,
    `Load average at the start: ${os.loadavg()[0].toFixed(2)}`,
    ...missing.map((name) => `Skipped: ${name}, which is not on PATH.`),
  ].join('\n');
}
