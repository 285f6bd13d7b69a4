import { TerminalError } from '@termyard/core';
import { parseSessionId, type SessionInfo } from '@termyard/sessiond-client';
import * as vscode from 'vscode';
import type { Control } from '../window-link.js';
import { withoutIcons } from '../plain-text.js';
import { describeSession } from '../tree/describe.js';
import { listedSessions } from '../tree/listed.js';
import type { Services } from '../services.js';

interface Choice {
  title: string;
  /** Which sessions the command applies to. The default is all. */
  among?: readonly Control[];
  /** What to say when there are none. */
  none?: string;
  /** Takes the active tab's session without asking, where the command applies to it. */
  preferActive?: boolean;
}

/** The session that a command is for: the one given by the tree or a key binding, else the person's choice. */
export async function pickSession(
  { link, tabs }: Services,
  given: unknown,
  { title, among, none = 'No sessions are running.', preferActive }: Choice,
): Promise<SessionInfo | undefined> {
  await link.runningClient();
  if (typeof given === 'string') {
    const { id } = parseSessionId(given);
    const session = link.sessions.get(id);
    if (!session) throw new TerminalError(`There is no session ${id}.`, { code: 'TERMINAL_NOT_FOUND' });
    return session;
  }

  const sessions = listedSessions({ link, tabs }).filter(
    (each) => among?.includes(link.controlOf(each)) ?? true,
  );
  if (sessions.length === 0) {
    void vscode.window.showInformationMessage(none);
    return undefined;
  }
  const active = sessions.find(({ id }) => id === tabs.activeId);
  if (active && preferActive) return active;
  const items = [...new Set([active ?? [], sessions].flat())].map((session) => ({
    label: withoutIcons(session.id),
    description: withoutIcons(describeSession(session, link.controlOf(session))),
    session,
  }));
  return (await vscode.window.showQuickPick(items, { title, matchOnDescription: true }))?.session;
}
