import type { SessionInfo } from '@termyard/sessiond-client';
import * as vscode from 'vscode';
import type { WindowLink } from './window-link.js';
import { withoutLinks } from './notices.js';
import type { Tabs } from './tabs/tabs.js';
import { activityOf } from './tree/describe.js';

/** An agent that answers its own program at once needs nobody. */
const PATIENCE_MS = 1000;

/** Tells the person, once for each wait, when an agent's session that has a tab waits for input. */
export function noticeWaitingAgents(link: WindowLink, tabs: Tabs): vscode.Disposable {
  const waits = new Map<string, NodeJS.Timeout>();
  const consider = (id: string): void => {
    const session = link.sessions.get(id);
    const tab = tabs.get(id);
    if (!session || !tab || link.controlOf(session) === 'mine') return;
    const isAgents = session.holder ? session.holder.kind === 'agent' : session.mode === 'agent';
    // An agent launched here waits after each of its answers, which is no news to someone looking at it.
    if (isAgents || (tab.kind === 'agent' && tabs.activeId !== id)) void notify(session);
  };
  const subscription = link.onDidChange((id) => {
    if (link.sessions.get(id)?.state !== 'waiting-for-input') {
      clearTimeout(waits.get(id));
      waits.delete(id);
    } else if (!waits.has(id)) {
      waits.set(id, setTimeout(consider, PATIENCE_MS, id));
    }
  });
  return new vscode.Disposable(() => {
    subscription.dispose();
    for (const timer of waits.values()) clearTimeout(timer);
  });
}

async function notify(session: SessionInfo): Promise<void> {
  const activity = activityOf(session);
  const choice = await vscode.window.showInformationMessage(
    withoutLinks(`${session.label ?? session.terminalId} is waiting for input${activity && `: ${activity}`}`),
    ...(session.holder ? ['Show', 'Take Control'] : ['Show']),
  );
  if (!choice) return;
  await vscode.commands.executeCommand(
    choice === 'Show' ? 'termyard.attach' : 'termyard.takeControl',
    session.id,
  );
}
