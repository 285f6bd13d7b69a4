import { Option, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { daemonPaths } from '@termyard/config/paths';
import { TerminalError } from '@termyard/core';
import { DaemonLink, parseSessionId, type SessiondClient } from '@termyard/sessiond-client';
import { HELLO_TIMEOUT_MS, SILENCE_MS, unlessLinkIsSilent } from '@termyard/sessiond-client/internal';
import { connect } from '@termyard/sessiond-client/node';
import { viaCommand } from './hosts.js';
import { DAEMON_COMMAND } from './installation.js';
import { warn } from './output/print.js';

export function viaOption(): Option<'--via <command>'> {
  return new Option(
    '--via <command>',
    "reach another machine: a name from hosts in config.yaml, or a command such as 'ssh HOST'",
  );
}

/** `--via` may stand before or after the command's name. */
export function viaOf(command: CommandUnknownOpts): string | undefined {
  return (command.optsWithGlobals() as { via?: string }).via;
}

interface UseOptions {
  autoStart?: boolean;
  socket?: string | undefined;
  /** Whether there is reason to run the --via command again after it has been cut off. */
  mustReturn?: () => boolean;
}

/** Connects, starting the daemon if need be, for as long as `use` takes. */
export async function withClient<Result>(
  command: CommandUnknownOpts,
  use: (client: SessiondClient, link: DaemonLink) => Promise<Result>,
  { autoStart, socket, mustReturn }: UseOptions = {},
): Promise<Result> {
  const via = await viaCommand(viaOf(command));
  const name = `termyard ${command.name()} (pid ${process.pid})`;
  // A command's --timeout holds even if the daemon has been stopped. Only --via may have a password to ask for first.
  const { timeout } = command.opts() as { timeout?: number };
  const helloTimeoutMs =
    via === undefined ? Math.min((timeout ?? Infinity) + SILENCE_MS, HELLO_TIMEOUT_MS) : undefined;
  const link = new DaemonLink(
    (dialled) =>
      connect({
        ...dialled,
        name,
        kind: 'person',
        via,
        socket,
        helloTimeoutMs,
        daemonCommand: DAEMON_COMMAND,
      }),
    {
      subscribe: false,
      // A --via command may ask for a password, so one that has failed is not run again unasked.
      mayResume: (reason) =>
        via === undefined ||
        (mustReturn?.() ?? false) ||
        (farDaemonEnded(reason) && client.supports('successor')),
    },
  );
  const client: SessiondClient = await link.connect({ autoStart });
  client.on('warning', warn);
  try {
    return await unlessLinkIsSilent(link, timeout, use(client, link));
  } finally {
    await link.close();
  }
}

/** `termyard stdio` exits with 0 when its daemon goes, while ssh fails when the network does. */
function farDaemonEnded({ cause }: TerminalError): boolean {
  return (cause as { exitCode?: unknown } | undefined)?.exitCode === 0;
}

/** Like `withClient`, but where no local daemon runs it starts none and gives undefined. */
export async function withRunningDaemon<Result>(
  command: CommandUnknownOpts,
  use: (client: SessiondClient) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await withClient(command, use, { autoStart: false });
  } catch (error) {
    if (isDisconnected(error) && viaOf(command) === undefined) return undefined;
    throw error;
  }
}

/** From the daemon, and not a far shell from its terminal. */
export function isDisconnected(error: unknown): boolean {
  return error instanceof TerminalError && error.code === 'TERMINAL_DISCONNECTED' && !error.details.far;
}

/** Whether this process runs in that very session. */
export function isInside(command: CommandUnknownOpts, sessionId: string): boolean {
  const { TERMYARD_SESSION: ownId, TERMYARD_SESSION_SOCKET: ownSocket } = process.env;
  return (
    viaOf(command) === undefined &&
    ownId === parseSessionId(sessionId).id &&
    ownSocket === daemonPaths().socket
  );
}

/** Throws inside the session, where this process would show its own output or wait for itself. */
export function refuseFromInside(command: CommandUnknownOpts, sessionId: string): void {
  if (!isInside(command, sessionId)) return;
  throw new Error(`Cannot ${command.name()} here: this is already inside the session ${sessionId}.`);
}

/** For a command that only works on this machine. */
export function refuseVia(command: CommandUnknownOpts): void {
  if (viaOf(command) !== undefined) throw new Error(`--via cannot be used with ${command.name()}.`);
}
