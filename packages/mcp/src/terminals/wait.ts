import { setTimeout as delay } from 'node:timers/promises';
import type { Asks } from '@termyard/core';
import type { SessionInfo } from '@termyard/sessiond-client';
import type { AgentTerminal } from './agent-terminal.js';
import { rival, watchHandBack } from './control.js';
import type { Budget } from './cut.js';
import type { CommandReport, FollowedCommand } from './followed-command.js';
import type { Pattern } from './pattern.js';

/** After a hand-back or typing at the prompt, the time for its effect to show. */
const SETTLE_MS = 300;

interface Wait {
  waitMs: number;
  signal: AbortSignal;
  budget: Budget;
  pattern?: Pattern | undefined;
}

/** What is typed at the prompt is not a command of ours, so it has no output of its own: only the screen. */
export interface ScreenReport {
  status: Exclude<SessionInfo['state'], 'exited'> | 'closed';
  asks?: Asks;
  output: '';
  omittedBytes: 0;
  matched: boolean;
  screen: string;
}

export type Report = (CommandReport | ScreenReport) & { handedBack?: true };

/** Waits for `command`, or without one for what was typed at the prompt. While a person has the terminal, it waits for them. */
export async function waitFor(
  terminal: AgentTerminal,
  command: FollowedCommand | undefined,
  wait: Wait,
): Promise<Report> {
  const { client, id } = terminal;
  const handedBack = new AbortController();
  const pattern = wait.pattern?.regExp;
  const signal = wait.pattern ? AbortSignal.any([wait.signal, wait.pattern.refused]) : wait.signal;
  const untilHandBack = AbortSignal.any([signal, handedBack.signal]);
  const report = (timeoutMs: number, signal: AbortSignal): Promise<Report> =>
    command
      ? command.wait({ timeoutMs, pattern, signal, budget: wait.budget })
      : waitForScreen(terminal, timeoutMs, pattern, signal);

  const watch = watchHandBack(client, id, handedBack);
  try {
    const session = await client.get(id);
    watch.update(session);
    if (rival(client, session)?.kind !== 'person') return await report(wait.waitMs, untilHandBack);
    await delay(wait.waitMs, undefined, { signal: untilHandBack });
    return await report(0, signal);
  } catch (error) {
    if (!handedBack.signal.aborted) throw error;
    return { ...(await report(SETTLE_MS, signal)), handedBack: true };
  } finally {
    watch.stop();
  }
}

async function waitForScreen(
  terminal: AgentTerminal,
  timeoutMs: number,
  pattern: RegExp | undefined,
  signal: AbortSignal,
): Promise<ScreenReport> {
  const { client, id } = terminal;
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    await delay(Math.min(SETTLE_MS, timeoutMs), undefined, { signal });
    const [{ state, asks, foreground }, { text }] = await Promise.all([client.get(id), client.screen(id)]);
    const matched = pattern !== undefined && text.search(pattern) >= 0;
    signal.throwIfAborted();
    // A listener is in the same state whatever it draws, and a question is the same while its screen is.
    const waitsFor = state === 'waiting-for-input' ? (asks === 'keys' ? foreground : text) : undefined;
    const isNews =
      waitsFor === undefined
        ? state !== 'running'
        : waitsFor !== terminal.toldWaitingFor && !(pattern && asks === 'keys');
    if (matched || isNews || performance.now() >= deadline) {
      terminal.toldWaitingFor = waitsFor ?? undefined;
      const status = state === 'exited' ? 'closed' : state;
      return { status, ...(asks && { asks }), output: '', omittedBytes: 0, matched, screen: text };
    }
  }
}
