import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { connect } from '@termyard/sessiond-client/node';
import { daemonCommand, startDaemon } from '@termyard/testing/daemon';
import { expect, onTestFinished } from 'vitest';

export const SERVER = [path.join(import.meta.dirname, 'server.js'), JSON.stringify(daemonCommand)];
export const LONG = 50_000;

/** The server in a folder of the home, behind the official client. */
export async function serve({ home, env }, folder = 'project', clientName = 'test') {
  const cwd = path.join(home, folder);
  mkdirSync(cwd, { recursive: true });
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: SERVER,
    env,
    cwd,
  });
  const client = new Client({ name: clientName, version: '1' });
  await client.connect(transport);
  onTestFinished(() => client.close());
  const raw = (name, input = {}, options?) =>
    client.callTool({ name: `terminal_${name}`, arguments: input }, options);
  return {
    client,
    cwd,
    raw,
    pid: transport.pid,
    async call(name, input?) {
      const result = await raw(name, input);
      expect(result.isError, result.content[0].text).toBeFalsy();
      const { output = '', screen = '' } = result.structuredContent;
      for (const shown of [output.trimEnd(), screen]) expect(result.content[0].text).toContain(shown);
      return result.structuredContent;
    },
    async refusal(name, input?) {
      const result = await raw(name, input);
      expect(result.isError, result.content[0].text).toBe(true);
      return result.content[0].text;
    },
  };
}

export async function start() {
  const daemon = await startDaemon();
  const person = await connect({ env: daemon.env, kind: 'person', name: 'Ada' });
  onTestFinished(() => person.close());
  return { daemon, person, ...(await serve(daemon)) };
}
