import type { ProgramStatus } from '@termyard/screen/internal';
import type { Session } from '../sessions/session.js';
import { isViewed } from './looks.js';
import { isShell, isShellPrompt } from './shell-prompt.js';

/** Gemini CLI has no status sequence. Its title is a sign, two spaces and some words, padded to 80 characters. */
const GEMINI_TITLE = /^(?=.{78,80}$)([◇✦⏲✋]) {2}\S/u;

function statusInTitle(title: string, wasIdle: boolean): ProgramStatus | undefined {
  const sign = GEMINI_TITLE.exec(title)?.[1];
  if (sign === undefined) return undefined;
  const status = { app: 'gemini', blockedOn: 'permission', message: '' };
  if (sign === '◇') return { ...status, state: wasIdle ? 'idle' : 'done' };
  return { ...status, state: sign === '✋' ? 'blocked' : 'working' };
}

/** Follows what a coding agent says of itself. Nothing is added to its settings, and nothing is answered for it. */
export function watchAgent(session: Session): void {
  const { events, needs, terminal } = session;

  function take({ state, blockedOn, app = '', message }: ProgramStatus): void {
    const before = needs.state.agent;
    if (state === 'clear') return forget();
    const text = message || app;
    if (state === 'blocked') {
      needs.setAgent('blocked');
      const reason = (blockedOn ?? 'permission') === 'permission' ? 'approval' : 'question';
      if (before === 'blocked' && needs.state.blocker?.reason === reason) needs.reword('blocker', text);
      else needs.block(reason, text);
      return;
    }
    needs.unblock();
    needs.setAgent(state === 'working' ? 'working' : 'idle');
    // That its last turn had finished is no longer true.
    if (state === 'working' && needs.state.news?.reason === 'finished') needs.markSeen();
    const wasInTurn = before === 'working' || before === 'blocked';
    if (wasInTurn && (state === 'done' || state === 'error') && !isViewed(session))
      needs.tell(state === 'done' ? 'finished' : 'failed', text);
  }

  function forget(): void {
    if (needs.state.agent === 'blocked') needs.unblock();
    needs.setAgent(undefined);
  }

  events.signal.add((signal) => signal.kind === 'status' && take(signal.status));
  events.title.add((title) => {
    const status = statusInTitle(title, needs.state.agent !== 'working');
    if (status) take(status);
  });

  // An agent that is killed or suspended takes nothing back.
  for (const ended of [events.prompt, events.exit])
    ended.add(() => {
      terminal.flush();
      forget();
    });
  // The same in a shell that does not tell us of its prompts.
  session.status.follow({
    isInterested: () => needs.state.agent !== undefined && terminal.isLatelyActive,
    checked() {
      const { foreground, waiting } = terminal.lastInspected;
      if (foreground === undefined) return forget();
      if (isShell(foreground) && waiting?.asks === 'line' && isShellPrompt(waiting.prompt, terminal))
        forget();
    },
  });
}
