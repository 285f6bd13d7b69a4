import { homedir } from 'node:os';
import { TerminalError } from '@termyard/core';
import { PROTOCOL_VERSION } from '@termyard/sessiond-protocol';
import type { Handlers } from './handler.js';

export const daemonRequests: Handlers<'info' | 'config' | 'shutdown' | 'restart'> = {
  info: (_, { daemon }) => ({
    pid: process.pid,
    keeperPid: daemon.keeper.pid ?? null,
    keeperProblem: daemon.keeper.problem ?? null,
    version: daemon.settings.version,
    protocolVersion: PROTOCOL_VERSION,
    socket: daemon.paths.socket,
    stateDirectory: daemon.paths.stateDirectory,
    home: homedir(),
    startedAt: daemon.startedAt,
    sessions: daemon.sessions.all().filter((session) => session.listed && !session.exit).length,
    clients: daemon.peers.size,
    memoryBytes: process.memoryUsage.rss(),
    warnings: daemon.warnings.recent,
  }),

  config(_, { daemon }) {
    daemon.reloadConfig();
    const { idleTimeoutMs, transcript, history, record, protocolLog, debugOverlay, agent } = daemon.config;
    return { idleTimeoutMs, transcript, history, record, protocolLog, debugOverlay, agent };
  },

  restart({ command }, caller) {
    const { daemon, peer } = caller;
    const own = daemon.keeper.command;
    if (!own || daemon.keeper.pid === undefined) {
      const message = `This daemon cannot restart and keep its sessions, because it has no keeper: ${daemon.keeper.problem ?? ''}.`;
      throw new TerminalError(message, { code: 'TERMINAL_UNSUPPORTED' });
    }
    // A client behind a relay may be on another machine, where its paths mean nothing.
    const next = (peer.relayOrigin ? undefined : command) ?? own;
    caller.afterReply = () => void daemon.restart(next).catch((error: unknown) => peer.close(error));
  },

  shutdown(_, caller) {
    caller.afterReply = () => caller.daemon.shutDown();
  },
};
