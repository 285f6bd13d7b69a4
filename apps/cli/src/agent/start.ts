import path from 'node:path';
import { TerminalSpawnError } from '@termyard/core';
import { workspaceFor, type SessiondClient, type Size } from '@termyard/sessiond-client';
import { freeName } from '@termyard/sessiond-client/internal';
import { changeDirectory } from '../arguments/directory.js';
import { missingAgent, type AgentName } from './agents.js';

export interface AgentOptions {
  agent: AgentName;
  id: string | undefined;
  cwd: string | undefined;
  isLocal: boolean;
}

/** Gives the id of the session in which the agent now runs. */
export async function startAgent(
  client: SessiondClient,
  options: AgentOptions & { size: Size },
): Promise<string> {
  const { agent, cwd, isLocal, size } = options;
  const id = options.id ?? (await defaultId(client, options));
  const { session, created } = await client
    .create(id, { program: agent, cwd, size, restore: false })
    .catch((error: unknown) => {
      throw error instanceof TerminalSpawnError && error.details.program === agent
        ? missingAgent(agent)
        : error;
    });
  if (!created && session.state === 'idle' && session.foreground === null) {
    // The session is a shell at its prompt.
    await client.send(id, cwd === undefined ? agent : `${changeDirectory(cwd, isLocal)} && ${agent}`, [
      'Enter',
    ]);
  }
  return session.id;
}

/** `folder::agent`, with a number where another folder of the same name has taken that. */
async function defaultId(client: SessiondClient, { agent, cwd, isLocal }: AgentOptions): Promise<string> {
  const directory = isLocal ? path.resolve(cwd ?? '.') : (cwd ?? '');
  const roots = new Map((await client.list()).map(({ id, root }) => [id, root]));
  return freeName(
    `${workspaceFor(directory)}::${agent}`,
    (id) => isLocal && (roots.get(id) ?? directory) !== directory,
  );
}
