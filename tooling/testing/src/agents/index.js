import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readlinkSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';
import { temporaryDirectory } from '../home.js';
import { ORDINARY_ID, ordinaryUser } from '../ordinary-user.js';
import { isRunning } from '../processes.js';
import { lacks, needs } from '../programs.js';
import { ScriptedModel } from './model.js';
import { profiles } from './profiles.js';

export { LAST_WORDS } from './model.js';
export { PASSWORD } from '../ordinary-user.js';
export const AGENTS = Object.keys(profiles);

const TOOLS = process.env.TERMYARD_CI_TOOLS ?? '/var/cache/termyard-ci';
const CLI = path.resolve(import.meta.dirname, '../../../../apps/cli/dist/termyard.cjs');

/** Only the copy that `.ci/install-programs` made. One from PATH could be somebody's own, and signed in. */
const installed = (agent) => path.join(TOOLS, 'agents/node_modules/.bin', agent);
const quote = (word) => `'${word.replaceAll("'", `'\\''`)}'`;

function networkOf(pid) {
  try {
    return readlinkSync(`/proc/${pid}/ns/net`);
  } catch {
    return undefined;
  }
}

/** Codex leaves a detached server behind. Whatever is in the test's own namespace was started by the test. */
function endOthersBeside(gateway) {
  const network = networkOf(gateway);
  if (network === undefined || network === networkOf('self')) return;
  for (const pid of readdirSync('/proc').map(Number)) {
    if (pid > 1 && pid !== gateway && networkOf(pid) === network && isRunning(pid))
      process.kill(pid, 'SIGKILL');
  }
}

/** Makes a network namespace that has loopback alone. Returns the model's URL in it, and the argv that enters it. */
async function isolate(context, socket) {
  const [unshare, nsenter, ip] = ['unshare', 'nsenter', 'ip'].map((name) => needs(context, name));
  const gateway = spawn(
    unshare,
    ['-n', process.execPath, path.join(import.meta.dirname, 'gateway.js'), ip, socket],
    { env: {} },
  );
  const [errors, closed] = [text(gateway.stderr), once(gateway, 'close')];
  onTestFinished(() => (gateway.stdin.end(), closed));
  for await (const port of createInterface({ input: gateway.stdout })) {
    onTestFinished(() => endOthersBeside(gateway.pid));
    return {
      url: `http://127.0.0.1:${port}`,
      enter: [nsenter, `--net=/proc/${gateway.pid}/ns/net`],
      network: networkOf(gateway.pid),
    };
  }
  return lacks(context, `a network namespace (${(await errors).trim()})`);
}

/** A new user who has Termyard and the real agents, all set to use a scripted model. README.md shows its use. */
export async function agentUser(context, { env: extra, ordinary = false, command = CLI } = {}) {
  for (const agent of AGENTS) if (!existsSync(installed(agent))) lacks(context, installed(agent));
  const home = temporaryDirectory();
  const [bin, project, tmp] = ['bin', 'project', 'tmp'].map((name) => path.join(home, name));
  for (const folder of [bin, project, tmp]) mkdirSync(folder);
  const handOver = (file) => execFileSync('chown', ['-hR', `${ORDINARY_ID}:${ORDINARY_ID}`, file]);
  let isHandedOver = false;
  const write = (file, content) => {
    const folder = mkdirSync(path.dirname(path.join(home, file)), { recursive: true });
    writeFileSync(path.join(home, file), content, { mode: 0o700 });
    if (isHandedOver) handOver(folder ?? path.join(home, file));
  };

  const model = new ScriptedModel();
  await model.listen(path.join(home, 'model.sock'));
  onTestFinished(() => model.close());
  const { url, enter, network } = await isolate(context, path.join(home, 'model.sock'));

  const become = ordinary ? ordinaryUser(context, home) : [];
  const env = {
    HOME: home,
    TMPDIR: tmp,
    PATH: `${bin}:/usr/bin:/bin`,
    SHELL: '/bin/bash',
    LANG: 'C.UTF-8',
    TERM: 'xterm-256color',
  };
  symlinkSync(command, path.join(bin, 'termyard'));
  symlinkSync(process.execPath, path.join(bin, 'node'));
  write('.bashrc', "PS1='$ '\n");
  // /etc/profile gives a login shell a new PATH.
  write('.profile', `PATH=${quote(env.PATH)}\n`);
  for (const [agent, profile] of Object.entries(profiles)) {
    Object.assign(env, profile.env(url));
    for (const [file, content] of Object.entries(profile.files(url, project))) write(file, content);
    // Termyard starts an agent by its name. Whoever does so gets the installed copy, in the namespace.
    // An ordinary user cannot enter it, and so has to be inside already.
    const way = ordinary
      ? `[ "$(readlink /proc/self/ns/net)" = ${quote(network)} ] && exec`
      : `exec ${enter.map(quote).join(' ')}`;
    write(`bin/${agent}`, `#!/bin/sh\n${way} ${quote(installed(agent))} "$@"\n`);
  }
  Object.assign(env, typeof extra === 'function' ? extra(home) : extra);

  if (ordinary) handOver(home);
  isHandedOver = ordinary;

  const inside = [...enter, ...become];
  const running = new Map();
  async function run([program, ...args], options = {}) {
    const child = spawn(inside[0], [...inside.slice(1), program, ...args], {
      cwd: options.cwd ?? project,
      env: { ...env, ...options.env },
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: true,
    });
    running.set(
      child,
      once(child, 'close').finally(() => running.delete(child)),
    );
    const [stdout, stderr, [code, signal]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      running.get(child),
    ]);
    return { code: code ?? signal, stdout, stderr };
  }
  const termyard = (...args) => run([command, ...args]);

  onTestFinished(async () => {
    // Each leads a process group of its own, which holds the program behind an agent's launcher too.
    for (const { pid } of running.keys()) if (isRunning(pid)) process.kill(-pid, 'SIGKILL');
    const { pid } = JSON.parse((await termyard('daemon', 'status', '--json')).stdout);
    await termyard('daemon', 'stop');
    if (pid) await vi.waitUntil(() => !isRunning(pid), { timeout: 30_000 });
    if (model.errors.length > 0) throw model.errors[0];
  });

  async function turn(agent, steps, { approve = true, args = [], ...options } = {}) {
    const profile = profiles[agent];
    model.script(steps);
    const outcome = await run(
      [path.join(bin, agent), ...profile.turn, ...(approve ? profile.approve : []), ...args],
      options,
    );
    if (model.errors.length > 0) throw model.errors.shift();
    if (outcome.code !== 0)
      throw new Error(`${agent} ended with ${outcome.code}: ${outcome.stdout}${outcome.stderr}`);
    return { ...outcome, results: model.results };
  }

  async function sees(id, pattern) {
    const { code } = await termyard('wait', id, '--for', pattern, '--timeout', '40s');
    if (code !== 0)
      throw new Error(`${id} does not show ${pattern}:\n${(await termyard('screen', id)).stdout}`);
  }

  async function prompt(id, agent, steps) {
    model.script(steps);
    await sees(id, profiles[agent].ready);
    // Marked as a paste. After unmarked text that came all at once, Codex takes an Enter for more of the text.
    await termyard('send', id, '\x1b[200~follow the script\x1b[201~');
    await sees(id, 'follow the script');
    await termyard('send', id, '--key', 'Enter');
  }

  /** Claude Code ignores a key that comes just as its question appears, so this presses until the question goes. */
  async function answer(id, question, key = 'Enter') {
    await sees(id, question);
    const hasGone = async () => !new RegExp(question, 'm').test((await termyard('screen', id)).stdout);
    const press = async () => {
      await (typeof key === 'function' ? key() : termyard('send', id, '--key', key));
      await vi.waitUntil(hasGone, { timeout: 3000 });
    };
    await vi.waitFor(press, { timeout: 40_000 });
  }

  return { home, project, bin, env, inside, model, write, run, termyard, turn, prompt, sees, answer };
}
