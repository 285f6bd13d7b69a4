import { setTimeout as delay } from 'node:timers/promises';
import { TerminalError } from '@termyard/core';
import { parseSessionId, type SessionInfo } from '@termyard/sessiond-protocol';
import type { Daemon } from '../daemon.js';
import { oneLine } from '../sessions/needs.js';
import type { Handlers } from './handler.js';
import { nextEvent } from './next-event.js';

const LONGEST_SCREEN_WAIT_MS = 30_000;
/**
 * A request that waits for the screen to change takes at least this long. Each read makes the emulator catch up,
 * which a client could otherwise ask for without pause during a flood.
 */
const SCREEN_INTERVAL_MS = 25;
const TRANSCRIPT_PAGE_BYTES = 512 * 1024;

function describeAll(daemon: Daemon, withExited: boolean): SessionInfo[] {
  return daemon.sessions
    .all()
    .filter((session) => session.listed && (withExited || !session.exit))
    .map((session) => session.describe());
}

export const sessionRequests: Handlers<
  'get' | 'list' | 'saved.list' | 'subscribe' | 'label' | 'jobs' | 'finish' | 'stop' | 'screen' | 'transcript'
> = {
  get: ({ sessionId }, { daemon }) => daemon.sessions.get(sessionId).describe(),

  list: ({ exited = false }, { daemon }) => describeAll(daemon, exited),

  'saved.list': (_, { daemon }) => daemon.storage.listSaved(daemon.sessions.all().map(({ id }) => id)),

  subscribe(_, { daemon, peer }) {
    daemon.announcer.subscribe(peer);
    return describeAll(daemon, true);
  },

  label({ sessionId, label }, { daemon }) {
    const session = daemon.sessions.get(sessionId);
    session.setLabel(label);
    return session.describe();
  },

  async jobs({ sessionId }, { daemon }) {
    const { terminal, exit, guests } = daemon.sessions.get(sessionId);
    if (exit || guests?.isRunning === false) return [];
    const { shell } = terminal;
    const own = terminal.runs === 'program' ? [{ pid: shell.pid, name: shell.name, argv: [] }] : [];
    return [...own, ...(await shell.jobs())].map(({ pid, name, argv }) => ({
      pid,
      name: oneLine(name),
      command: oneLine(argv.join(' ') || name),
    }));
  },

  async finish({ sessionId, failure }, { daemon, client }) {
    const session = daemon.sessions.get(sessionId);
    await (session.listed ? session.finish(client, failure) : daemon.sessions.stop(session));
  },

  async stop({ sessionId }, { daemon, client }) {
    const { id } = parseSessionId(sessionId);
    if (!daemon.sessions.has(id) && (await daemon.storage.forget(id))) return;
    const session = daemon.sessions.get(sessionId);
    // Its viewers are left with its last screen, and should know who did that.
    if (session.audience.size > 0) session.setEnding({ how: 'stopped', by: client.name, text: '' });
    await daemon.sessions.stop(session);
  },

  async screen({ sessionId, scrollback, after, timeoutMs = Infinity }, { daemon, peer }) {
    const session = daemon.sessions.get(sessionId);
    const { terminal } = session;
    if (after !== undefined && !session.exit) {
      const waitMs = Math.min(timeoutMs, LONGEST_SCREEN_WAIT_MS);
      await Promise.all([
        terminal.screen.revision === after && nextEvent([terminal.screen.changed, peer.closed], waitMs),
        delay(Math.min(waitMs, SCREEN_INTERVAL_MS)),
      ]);
    }
    return terminal.read(
      (screen) => ({
        text: screen.text({ scrollback }),
        ...terminal.screen.size,
        cursor: { row: screen.cursor.y, col: screen.cursor.x },
        alternateScreen: screen.modes.alternateScreen,
        revision: terminal.screen.revision,
        exited: session.exit !== undefined,
      }),
      { kind: 'text', scrollback },
    );
  },

  async transcript({ sessionId, offset = 0 }, { daemon }) {
    const { id } = parseSessionId(sessionId);
    const live = daemon.sessions.findLive(id);
    live?.terminal.flush();
    const page = await daemon.storage.readTranscript(id, offset, TRANSCRIPT_PAGE_BYTES);
    if (!page) {
      if (live && daemon.config.transcript) return { data: '', nextOffset: 0, done: true };
      const why = daemon.config.transcript
        ? ''
        : `: defaults.terminal_transcript is off in ${daemon.paths.configFile}`;
      throw new TerminalError(`There is no transcript of ${id}${why}.`, { code: 'TERMINAL_NOT_FOUND' });
    }
    const nextOffset = page.offset + page.bytes.length;
    const all = await daemon.storage.readTranscriptSizes(id);
    const sizes = all.filter(
      (size, index) => size.offset < nextOffset && (all[index + 1]?.offset ?? Infinity) > page.offset,
    );
    return {
      data: Buffer.from(page.bytes).toString('base64'),
      nextOffset,
      done: nextOffset >= page.end,
      sizes,
    };
  },
};
