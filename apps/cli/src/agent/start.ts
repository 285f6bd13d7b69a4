import path from 'node:path';
import { TerminalSpawnError } from '@termyard/core';
import { shellQuote } from '@termyard/core/adapter';
import { workspaceFor, type CreateOptions, type SessiondClient } from '@termyard/sessiond-client';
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
  options: AgentOptions & { args: string[]; env: Record<string, string>; terminal: CreateOptions },
): Promise<string> {
  const { agent, args, env, cwd, isLocal, terminal } = options;
  const id = options.id ?? (await defaultId(client, options));
  const { session, created } = await client
    .create(id, { ...terminal, program: agent, args, env, cwd, restore: false })
    .catch((error: unknown) => {
      throw error instanceof TerminalSpawnError && error.details.program === agent
        ? missingAgent(agent)
        : error;
    });
  if (!created && session.state === 'idle' && session.foreground === null) {
    // The session is a shell at its prompt.
    if (args.some((word) => /\p{Cc}/u.test(word)))
      throw new Error(
        `${session.id} is a shell, where an argument with a line break or a tab would act as keys.`,
      );
    const variables = Object.entries(env).map(([name, value]) => `${name}=${shellQuote(value)}`);
    const line = [...variables, agent, ...args.map(shellQuote)].join(' ');
    await client.send(id, cwd === undefined ? line : `${changeDirectory(cwd, isLocal)} && ${line}`, [
      'Enter',
    ]);
  } else if (!created && args.length > 0) {
    throw new Error(
      `${session.id} is running already, so the agent cannot be given arguments. ` +
        'Leave them out to attach to it, or name another session before the --.',
    );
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
