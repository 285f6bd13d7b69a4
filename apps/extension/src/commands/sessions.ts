import { parseSessionId, type SavedSessionInfo, type SessiondClient } from '@termyard/sessiond-client';
import * as vscode from 'vscode';
import { oneLine } from '../plain-text.js';
import type { Services } from '../services.js';
import { restoreSession } from '../start/new-session.js';
import { activityOf } from '../tree/describe.js';
import { pickSession } from './pick-session.js';

const MAX_JOBS_NAMED = 8;
const MAX_JOB_LENGTH = 80;

export async function attach(services: Services, given: unknown): Promise<void> {
  const saved = await findSaved(services, given);
  if (saved) await restoreSession(services.link, saved.id, saved);
  const session = saved ?? (await pickSession(services, given, { title: 'Attach to Session' }));
  if (session) services.tabs.show(session.id);
}

export async function rename(services: Services, given: unknown, text: unknown): Promise<void> {
  const title = 'Rename Session';
  const among = ['free', 'mine', 'held'] as const;
  const session = await pickSession(services, given, { title, among, preferActive: true });
  if (!session) return;
  const options = { title, value: session.label ?? '', placeHolder: session.terminalId };
  const label = typeof text === 'string' ? text : await vscode.window.showInputBox(options);
  if (label !== undefined) await (await services.link.client()).setLabel(session.id, label);
}

export async function stop(services: Services, given: unknown): Promise<void> {
  const session =
    (await findSaved(services, given)) ?? (await pickSession(services, given, { title: 'Stop Session' }));
  if (!session) return;
  const client = await services.link.client();
  const detail =
    session.state === 'saved' || session.state === 'exited' ? undefined : await lossIn(client, session.id);
  if (detail !== undefined) {
    if (!(await vscode.window.showWarningMessage(`Stop ${session.id}?`, { modal: true, detail }, 'Stop')))
      return;
  }
  await client.stop(session.id);
  services.tabs.get(session.id)?.terminal?.dispose();
}

async function findSaved({ link }: Services, given: unknown): Promise<SavedSessionInfo | undefined> {
  if (typeof given !== 'string') return undefined;
  const { id } = parseSessionId(given);
  return link.sessions.has(id) ? undefined : (await link.saved()).find((saved) => saved.id === id);
}

/** What stopping would end beside an idle shell. Undefined if nothing. */
async function lossIn(client: SessiondClient, id: string): Promise<string | undefined> {
  if (!client.supports('jobs')) return 'This ends all that runs in it, also in the background.';
  const [session, jobs] = await Promise.all([client.get(id), client.listJobs(id)]);
  const lines = jobs.map(({ command, name }) => oneLine(command || name, MAX_JOB_LENGTH));
  // A loop of builtins has no process of its own.
  if (lines.length === 0 && session.state !== 'idle') lines.push(activityOf(session));
  if (lines.length === 0) return undefined;
  const more = lines.length > MAX_JOBS_NAMED ? [`and ${lines.length - MAX_JOBS_NAMED} more`] : [];
  return ['This ends what is running in it:', ...lines.slice(0, MAX_JOBS_NAMED), ...more].join('\n');
}
