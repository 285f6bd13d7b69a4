import type { CreateOptions, SessiondClient, SessionInfo } from '@termyard/sessiond-client';
import { link } from '../daemon/link.svelte.js';
import { lastRoom } from '../terminal/fitting.js';
import { describeTerminal } from '../terminal/profile.js';
import { heldByMe, heldByOther } from './describe.js';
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
  layout.show(id);
}

/** Starts a shell, or else `options.program`, under the workspace's next free name such as `shell-2`. */
export async function startNumberedTerminal(workspaceId: string, options: CreateOptions): Promise<void> {
  if (!link.mayControl) return;
  const stem = `${workspaceId}::${options.program ?? 'shell'}`;
  layout.show((await daemon().createNumbered(stem, { ...defaultsIn(workspaceId), ...options })).id);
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

/** Asks first if that would end someone's work. */
export function closeTerminal(session: SessionInfo): void {
  const atWork = session.state !== 'exited' && (session.state !== 'idle' || heldByOther(session));
  if (atWork) overlays.closingId = session.id;
  else stopTerminal(session.id);
}

export function stopTerminal(id: string): void {
  link.client?.stop(id).catch(report);
}

export function restartTerminal({ workspaceId, terminalId, root }: SessionInfo): void {
  startWorkspaceTerminal(workspaceId, terminalId, { cwd: root }).catch(report);
}

/** Takes the lease from its holder, or hands it back. */
export function toggleControl(session: SessionInfo): void {
  if (!session.holder) return;
  dismiss();
  link.client?.[heldByMe(session) ? 'release' : 'take'](session.id).catch(report);
  layout.show(session.id);
}
