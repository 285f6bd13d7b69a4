import path from 'node:path';
import { workspaceDirectory } from '@termyard/adapter-vscode/internal';
import type { CreateOptions } from '@termyard/sessiond-client';
import type { Services } from './services.js';

/** Starts a session in the workspace's folder, as `folder::prefix-N` with the first free N, and gives its id. */
export async function newSession(
  { link, tabs }: Services,
  prefix: string,
  options: CreateOptions = {},
): Promise<string> {
  const client = await link.client();
  const cwd = workspaceDirectory();
  const workspace =
    path
      .basename(cwd)
      .replace(/[:\p{Cc}]/gu, '-')
      .slice(0, 100) || 'default';
  for (let number = 1; ; number++) {
    const id = `${workspace}::${prefix}-${number}`;
    // A tab that has lost its daemon still has a claim on its id, and on the screen saved under it.
    if (link.sessions.has(id) || tabs.claims(id)) continue;
    // Another window may be just ahead.
    const { created } = await client.create(id, { ...options, cwd, restore: false });
    if (created) return id;
  }
}
