import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { daemonPaths } from '@termyard/config/paths';
import type { CreateOptions, SessiondClient } from '@termyard/sessiond-client';
import { isInside, refuseFromInside, viaOf } from '../connection.js';
import { warn } from '../output/print.js';
import type { Role } from './view.js';

interface PreparedAttach {
  /** What a session that is started for this terminal should know of it. */
  describe: () => Promise<Pick<CreateOptions, 'size' | 'colors' | 'features'>>;
  /** With no session, it offers a choice. */
  attach: (client: SessiondClient, sessionId: string | undefined, role: Role) => Promise<void>;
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
  const [{ askTerminal, attach, terminalSize }, { loadConfig }] = await Promise.all([
    import('./attach.js'),
    import('@termyard/config'),
  ]);
  // The key belongs to this keyboard, so it comes from this machine's file, also with --via.
  const { config, warnings } = loadConfig(daemonPaths().configFile);
  for (const warning of warnings) warn(warning);
  let hasAsked = false;
  return {
    async describe() {
      hasAsked = true;
      return { ...(await askTerminal()), size: terminalSize() };
    },
    async attach(client, sessionId, role) {
      if (sessionId !== undefined) refuseFromInside(command, sessionId);
      process.exitCode = await attach(client, sessionId, {
        ...role,
        hasAsked,
        keys: config,
        isLocal: viaOf(command) === undefined,
        isInside: (id) => isInside(command, id),
      });
    },
  };
}
