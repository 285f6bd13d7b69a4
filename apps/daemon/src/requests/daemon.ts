import { homedir } from 'node:os';
import { PROTOCOL_VERSION } from '@termyard/sessiond-protocol';
import type { Handlers } from './handler.js';

export const daemonRequests: Handlers<'info' | 'config' | 'shutdown'> = {
  info: (_, { daemon }) => ({
    pid: process.pid,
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

  shutdown(_, caller) {
    caller.afterReply = () => caller.daemon.shutDown();
  },
};
