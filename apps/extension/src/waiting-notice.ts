import type { SessionInfo } from '@termyard/sessiond-client';
import * as vscode from 'vscode';
import type { DaemonLink } from './daemon-link.js';
import { withoutLinks } from './notices.js';
import type { Tabs } from './tabs/tabs.js';
import { activityOf } from './tree/describe.js';

/** Tells the person when an agent's session that has a tab begins to wait for input. */
export function noticeWaitingAgents(link: DaemonLink, tabs: Tabs): vscode.Disposable {
  const waiting = new Set<string>();
  return link.onDidChange((id) => {
    const session = link.sessions.get(id);
    if (session?.state !== 'waiting-for-input') return void waiting.delete(id);
    if (waiting.has(id)) return;
    waiting.add(id);

    const tab = tabs.get(id);
    const control = link.controlOf(session);
    if (!tab || control === 'mine') return;
    const isAgents = session.holder ? session.holder.kind === 'agent' : session.mode === 'agent';
    // An agent launched here waits after each of its answers, which is no news to someone looking at it.
    if (isAgents || (tab.kind === 'agent' && tabs.activeId !== id)) void notify(session, control === 'held');
  });
}

async function notify(session: SessionInfo, held: boolean): Promise<void> {
  const activity = activityOf(session);
  const choice = await vscode.window.showInformationMessage(
    withoutLinks(`${session.terminalId} is waiting for input${activity && `: ${activity}`}`),
    ...(held ? ['Show', 'Take Control'] : ['Show']),
  );
  if (!choice) return;
  await vscode.commands.executeCommand(
    choice === 'Show' ? 'termyard.attach' : 'termyard.takeControl',
    session.id,
  );
}
