import { workspaceDirectory } from '@termyard/adapter-vscode/internal';
import { workspaceFor, type CreateOptions } from '@termyard/sessiond-client';
import type { Services } from './services.js';

/** Starts a session in the workspace's folder, as `folder::prefix-N` with the first free N, and gives its id. */
export async function newSession(
  { link, tabs }: Services,
  prefix: string,
  options: CreateOptions = {},
): Promise<string> {
  const client = await link.client();
  const cwd = workspaceDirectory();
  const stem = `${workspaceFor(cwd, link.sessions.values())}::${prefix}`;
  // A tab that has lost its daemon still has a claim on its id, and on the screen saved under it.
  const session = await client.createNumbered(stem, { ...options, cwd, isTaken: (id) => tabs.claims(id) });
  return session.id;
}
