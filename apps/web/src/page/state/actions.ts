import type { CreateOptions, SessiondClient, SessionInfo } from '@termyard/sessiond-client';
import { link } from '../daemon/link.svelte.js';
import { lastRoom } from '../terminal/fitting.js';
import { describeTerminal } from '../terminal/profile.js';
import { takeOrHandBack } from './control.js';
import { heldByOther } from './describe.js';
import { layout } from './layout.svelte.js';
import { overlays } from './overlays.svelte.js';
import { dismiss, report } from './toast.svelte.js';

function daemon(): SessiondClient {
  if (!link.client) throw new Error('The page is disconnected.');
  return link.client;
}

/** Creates or finds the session, and gives it a pane, which attaches and feeds its data to xterm.js. */
export async function startWorkspaceTerminal(
  workspaceId: string,
  terminalId: string,
  options: CreateOptions = {},
): Promise<void> {
  const id = `${workspaceId}::${terminalId}`;
  if (link.mayControl) await daemon().create(id, { ...defaultsIn(workspaceId), ...options });
  dismiss();
  layout.show(id);
}

/** Starts a shell, or else `options.program`, under the workspace's next free name such as `shell-2`. */
export async function startNumberedTerminal(workspaceId: string, options: CreateOptions): Promise<void> {
  if (!link.mayControl) return;
  const stem = `${workspaceId}::${options.program ?? 'shell'}`;
  const { id } = await daemon().createNumbered(stem, { ...defaultsIn(workspaceId), ...options });
  dismiss();
  layout.show(id);
}

function defaultsIn(workspaceId: string): CreateOptions {
  return {
    cwd: layout.workspaces.find(({ id }) => id === workspaceId)?.root,
    size: lastRoom(),
    ...describeTerminal(),
  };
}

/** Starts a shell, or else `program`, by default in the focused terminal's workspace. */
export function newTerminal(workspaceId = layout.focused?.workspaceId ?? 'default', program?: string): void {
  startNumberedTerminal(workspaceId, { program }).catch(report);
}

export function launchAgent(): void {
  if (link.config) newTerminal(undefined, link.config.agent);
}

/** Asks first if that would end any process but an idle shell, or if someone else holds it. */
export async function closeTerminal(session: SessionInfo): Promise<void> {
  const { id, createdAt, state } = session;
  if (state === 'exited') return stopTerminal(id);
  // An older daemon cannot tell.
  const jobs = await link.client?.listJobs(id).catch(() => undefined);
  if (jobs?.length === 0 && state === 'idle' && !heldByOther(session)) stopTerminal(id);
  else overlays.closing = { id, createdAt, jobs };
}

export function stopTerminal(id: string): void {
  const isListed = link.find(id) !== undefined;
  if (isListed && !link.client) return report('Nothing was closed: the page is disconnected.');
  layout.close(id);
  if (isListed) link.client?.stop(id).catch(report);
}

/** Closes those of the workspace's terminals that have ended, and so ends no process. */
export function clearEnded(sessions: SessionInfo[]): void {
  const ended = sessions.filter(({ state }) => state === 'exited');
  const staying = layout.ordered.find((session) => !ended.includes(session));
  if (staying && ended.some(({ id }) => id === layout.focused?.id)) layout.show(staying.id);
  for (const { id } of ended) stopTerminal(id);
}

export function restartTerminal({ workspaceId, terminalId, root }: SessionInfo): void {
  startWorkspaceTerminal(workspaceId, terminalId, { cwd: root }).catch(report);
}

/** Takes the lease from its holder, or hands it back. */
export function toggleControl(session: SessionInfo): void {
  if (!session.holder || !link.client) return;
  dismiss();
  takeOrHandBack(link.client, session).catch(report);
  layout.show(session.id);
}
