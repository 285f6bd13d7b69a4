import { setTimeout as delay } from 'node:timers/promises';
import type { SessionInfo } from '@termyard/sessiond-client';
import type { AgentTerminal } from './agent-terminal.js';
import { rival, watchHandBack } from './control.js';
import type { CommandReport, FollowedCommand } from './followed-command.js';
import { compilePattern } from './pattern.js';

/** After a hand-back or typing at the prompt, the time for its effect to show. */
const SETTLE_MS = 300;

interface Wait {
  waitMs: number;
  signal: AbortSignal;
  pattern?: string | undefined;
}

/** What is typed at the prompt is not a command of ours, so it has no output of its own: only the screen. */
export interface ScreenReport {
  status: Exclude<SessionInfo['state'], 'exited'> | 'closed';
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
  const [refused, handedBack] = [new AbortController(), new AbortController()];
  const pattern = wait.pattern === undefined ? undefined : compilePattern(wait.pattern, refused);
  const signal = AbortSignal.any([wait.signal, refused.signal]);
  const untilHandBack = AbortSignal.any([signal, handedBack.signal]);
  const report = (timeoutMs: number, signal: AbortSignal): Promise<Report> =>
    command
      ? command.wait({ timeoutMs, pattern, signal })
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
  { client, id }: AgentTerminal,
  timeoutMs: number,
  pattern: RegExp | undefined,
  signal: AbortSignal,
): Promise<ScreenReport> {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    await delay(Math.min(SETTLE_MS, timeoutMs), undefined, { signal });
    const [{ state }, { text }] = await Promise.all([client.get(id), client.screen(id)]);
    const matched = pattern !== undefined && text.search(pattern) >= 0;
    signal.throwIfAborted();
    if (matched || state !== 'running' || performance.now() >= deadline) {
      return {
        status: state === 'exited' ? 'closed' : state,
        output: '',
        omittedBytes: 0,
        matched,
        screen: text,
      };
    }
  }
}
