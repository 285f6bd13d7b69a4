import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { isRunning, temporaryDirectory } from '@termyard/testing';
import { execa } from 'execa';
import pty from 'node-pty';
import { onTestFinished, vi } from 'vitest';

/** A home in which any build can be used, as by someone who upgrades. All that it starts ends with the test. */
export function newUser({ config } = {}) {
  const home = temporaryDirectory();
  const state = path.join(home, '.termyard');
  const env = { HOME: home, PATH: process.env.PATH, SHELL: 'bash', LANG: 'C.UTF-8', TERM: 'xterm-256color' };
  mkdirSync(state, { mode: 0o700 });
  writeFileSync(path.join(home, '.bashrc'), "PS1='$ '\n");
  if (config) writeFileSync(path.join(state, 'config.yaml'), config);

  /** That build's `termyard`, as a function of its arguments. It gives execa's result, and does not reject. */
  const cli =
    ({ command: [node, file] }) =>
    (...args) =>
      execa(node, [file, ...args], { cwd: home, env, extendEnv: false, reject: false });

  return {
    home,
    state,
    cli,

    /** Returns its `pid`, and `stop`. */
    async startDaemon(build) {
      const started = await cli(build)('daemon', 'start', '--json');
      if (started.failed) throw started;
      const { pid } = JSON.parse(started.stdout);
      const stop = async () => {
        if (!isRunning(pid)) return;
        await cli(build)('daemon', 'stop');
        await vi.waitUntil(() => !isRunning(pid), { timeout: 30_000 });
      };
      onTestFinished(stop);
      return { pid, stop };
    },

    async connect(build, options) {
      const client = await (await build.loadClient()).connect({ env, autoStart: false, ...options });
      onTestFinished(() => client.close());
      return client;
    },

    /** The official client, talking to that build's `termyard mcp`. */
    async mcp({ command: [node, file] }) {
      const client = new Client({ name: 'compatibility', version: '1' });
      await client.connect(new StdioClientTransport({ command: node, args: [file, 'mcp'], cwd: home, env }));
      onTestFinished(() => client.close());
      return client;
    },

    /** That build's `termyard` on a terminal. `shown` grows as it prints. */
    onTerminal({ command: [node, file] }, ...args) {
      const child = pty.spawn(node, [file, ...args], { cwd: home, env });
      const exited = new Promise((resolve) => child.onExit(resolve));
      const terminal = { shown: '', type: (text) => child.write(text), exited };
      child.onData((text) => (terminal.shown += text));
      onTestFinished(() => (child.destroy(), exited));
      return terminal;
    },

    /** Starts that build's `termyard web`. Returns its `url`, `watchUrl` and `stop`. */
    async web(build) {
      const run = cli(build)('web', '--port', '0', '--no-open', '--json');
      const stop = () => (run.kill(), run);
      onTestFinished(stop);
      let printed = '';
      run.stdout.on('data', (text) => (printed += text));
      await vi.waitUntil(() => printed.includes('}'), { timeout: 30_000 });
      return { ...JSON.parse(printed), stop };
    },
  };
}

/** A user whose daemon is one build, and whose `termyard`, `connect` and `tool` are another's. */
export async function mix({ client, daemon }) {
  const user = newUser();
  const { pid } = await user.startDaemon(daemon);
  let mcp;
  return {
    user,
    pid,
    termyard: user.cli(client),
    connect: (options) => user.connect(client, options),
    async tool(name, input = {}) {
      return (await (mcp ??= user.mcp(client))).callTool({ name, arguments: input });
    },
  };
}
