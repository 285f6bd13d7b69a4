import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { daemonPaths } from '@termyard/config/paths';
import type { SessiondClient, Size } from '@termyard/sessiond-client';
import { refuseFromInside } from '../connection.js';
import { warn } from '../output/print.js';
import type { Role } from './attach.js';

interface PreparedAttach {
  size: Size;
  attach: (client: SessiondClient, sessionId: string, role: Role) => Promise<void>;
}

/** Checks all that could keep this terminal from attaching, before a session is started for it. */
export async function prepareAttach(
  command: CommandUnknownOpts,
  id: string | undefined,
): Promise<PreparedAttach> {
  if (id !== undefined) refuseFromInside(command, id);
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new Error(
      'Attaching needs a terminal. From a script, use `termyard run`, `send`, `screen` and `wait`.',
    );
  }
  const [{ attach, terminalSize }, { loadConfig }] = await Promise.all([
    import('./attach.js'),
    import('@termyard/config'),
  ]);
  // The key belongs to this keyboard, so it comes from this machine's file, also with --via.
  const { config, warnings } = loadConfig(daemonPaths().configFile);
  for (const warning of warnings) warn(warning);
  return {
    size: terminalSize(),
    async attach(client, sessionId, role) {
      refuseFromInside(command, sessionId);
      process.exitCode = await attach(client, sessionId, role, config.detachKey);
    },
  };
}
