import { existsSync } from 'node:fs';
import { daemonPaths } from '@termyard/config/paths';
import type { SavedSessionInfo, SessiondClient } from '@termyard/sessiond-client';

/** After a reboot no daemon runs, and looking must not start one. So without a client, the state folder is read here. */
export async function savedSessions(client: SessiondClient | undefined): Promise<SavedSessionInfo[]> {
  if (client) return client.supports('saved.list') ? client.listSaved() : [];
  const { stateDirectory } = daemonPaths();
  if (!existsSync(stateDirectory)) return [];
  return (await import('@termyard/daemon/internal/saved')).listSaved(stateDirectory);
}
