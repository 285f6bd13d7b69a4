// A session outlasts the login that made it, and with that login go its ssh agent and its display.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, realpathSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import type { Origin } from '@termyard/sessiond-protocol';

const LOGIN_VARIABLES = [
  'DISPLAY',
  'WAYLAND_DISPLAY',
  'XAUTHORITY',
  'KRB5CCNAME',
  'SSH_CONNECTION',
  'SSH_CLIENT',
  'SSH_AUTH_SOCK',
];
/** The longest path of a socket on macOS. Linux allows four more bytes. */
const MAX_SOCKET_PATH_BYTES = 103;

/**
 * The variables by which a session reaches the caller's login. A forwarded agent is named by a link of the session's own,
 * which this points at it, so that programs that already run follow too.
 */
export function followLogin(
  { env }: Origin,
  sessionId: string,
  stateDirectory: string,
): Record<string, string> {
  const { SSH_AUTH_SOCK: agent, SSH_CONNECTION: isRemote } = env;
  // The caller is itself left over from a login that has ended.
  if (agent && isRemote && !existsSync(agent)) return {};
  const values = new Map(LOGIN_VARIABLES.flatMap((name) => (env[name] ? [[name, env[name]] as const] : [])));
  if (agent && !existsSync(agent)) values.delete('SSH_AUTH_SOCK');
  else if (agent) {
    const link = linkAgent(agent, sessionId, path.join(stateDirectory, 'ssh'));
    if (link && isRemote) values.set('SSH_AUTH_SOCK', link);
  }
  return Object.fromEntries(values);
}

let sweptFor: string | undefined;

/** Undefined if there can be no link. The session then names the agent's own socket. */
function linkAgent(agent: string, sessionId: string, folder: string): string | undefined {
  const link = path.join(folder, createHash('sha256').update(sessionId).digest('hex').slice(0, 12));
  if (Buffer.byteLength(link) > MAX_SOCKET_PATH_BYTES) return undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const target = realpathSync(agent);
    // Once for each login. For each session, a thousand of them would look at half a million links.
    if (sweptFor !== target) removeDeadLinks(folder);
    sweptFor = target;
    rmSync(`${link}.new`, { force: true });
    symlinkSync(target, `${link}.new`);
    renameSync(`${link}.new`, link);
    return link;
  } catch {
    return undefined;
  }
}

/** A link goes with its agent and not with its session: an rc file may have pointed a link of the person's at it. */
function removeDeadLinks(folder: string): void {
  for (const name of readdirSync(folder)) {
    if (name.endsWith('.new') || !existsSync(path.join(folder, name))) rmSync(path.join(folder, name));
  }
}
