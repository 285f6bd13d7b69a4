import { randomUUID } from 'node:crypto';
import { resolveDirectory } from '@termyard/core/adapter';
import type { MethodName, Params } from '@termyard/sessiond-protocol';
import type { Command } from '../commands/command.js';
import { Follower } from '../commands/follower.js';
import { searchOutput } from '../search/search-output.js';
import type { Caller, Handlers } from './handler.js';
import { pastOpenTo } from './open-past.js';

const DEFAULT_PAGE_BYTES = 1024 * 1024;

function start(params: Params<'run'>, stdin: 'closed' | 'terminal', { daemon, client }: Caller): Command {
  const session = daemon.sessions.getLive(params.sessionId);
  return session.commands.start(client, {
    ...params,
    commandId: params.commandId ?? randomUUID(),
    stdin: params.stdin ?? stdin,
    // The session's root means nothing to a far shell.
    cwd: session.terminal.shell.isFar ? params.cwd : params.cwd && resolveDirectory(params.cwd, session.root),
  });
}

export const commandRequests: Handlers<'run' | Extract<MethodName, `command.${string}`>> = {
  run: (params, caller) => start(params, 'closed', caller).result(),

  'command.start'({ streamId, lossless, redraws, ...params }, caller) {
    if (streamId !== undefined) caller.peer.checkNewStream(streamId);
    const command = start(params, 'terminal', caller);
    command.commit();
    if (streamId !== undefined)
      caller.afterReply = () => new Follower(command, caller.peer, { streamId, lossless, redraws });
    return command.describe();
  },

  'command.follow'({ commandId, ...stream }, caller) {
    const command = caller.daemon.commands.get(commandId);
    caller.peer.checkNewStream(stream.streamId);
    caller.afterReply = () => new Follower(command, caller.peer, stream);
    return command.describe();
  },

  'command.wait': ({ commandId }, { daemon }) => daemon.commands.get(commandId).result(),

  'command.write'({ commandId, data }, { daemon, client }) {
    daemon.commands.get(commandId).write(client, Buffer.from(data, 'base64'));
  },

  'command.interrupt': ({ commandId }, { daemon, client }) =>
    daemon.commands.get(commandId).interrupt(client),

  async 'command.read'({ commandId, offset: from = 0, maxBytes = DEFAULT_PAGE_BYTES, lastFrames }, caller) {
    const command = await caller.daemon.outputs.find(commandId, pastOpenTo(caller).isOpen);
    const page = lastFrames ? command.log.readLastFrames(from, maxBytes) : command.log.read(from, maxBytes);
    const { offset, bytes, nextOffset } = { nextOffset: page.offset + page.bytes.length, ...page };
    const unfinished = nextOffset === command.log.length ? command.unfinished : '';
    return { text: bytes.toString(), offset, nextOffset, unfinished, command: command.describe() };
  },

  async 'command.search'(query, caller) {
    const command = await caller.daemon.outputs.find(query.commandId, pastOpenTo(caller).isOpen);
    return { ...(await searchOutput(command.log, command.unfinished, query)), command: command.describe() };
  },

  'command.last': ({ sessionId }, { daemon }) =>
    daemon.sessions.get(sessionId).commands.last?.describe() ?? null,
};
