import { existsSync } from 'node:fs';
import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { daemonPaths } from '@termyard/config/paths';
import type { SavedSessionInfo } from '@termyard/sessiond-client';
import { withRunningDaemon } from './connection.js';

/** After a reboot no daemon runs, and looking must not start one, so the state folder is then read from here. */
export async function savedSessions(command: CommandUnknownOpts): Promise<SavedSessionInfo[]> {
  const listed = await withRunningDaemon(command, async (client) =>
    client.supports('saved.list') ? client.listSaved() : [],
  );
  const { stateDirectory } = daemonPaths();
  if (listed || !existsSync(stateDirectory)) return listed ?? [];
  return (await import('@termyard/daemon/internal/saved')).listSaved(stateDirectory);
}
