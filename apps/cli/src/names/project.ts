import { createHash } from 'node:crypto';
import { homedir } from 'node:os';
import path from 'node:path';
import type { SessionInfo } from '@termyard/sessiond-client';
import { projectWorkspaceFor } from '@termyard/sessiond-client/internal';

/** This directory and those above it, nearest first. The home and what is above it are nobody's project. */
function projectDirectories(): string[] {
  let directory: string;
  try {
    directory = process.cwd();
  } catch {
    // It has been deleted.
    return [];
  }
  const directories = [directory];
  const isAboveHome = (other: string): boolean => `${homedir()}/`.startsWith(path.join(other, '/'));
  while (!isAboveHome((directory = path.dirname(directory)))) directories.push(directory);
  return directories;
}

/** The sessions of other workspaces that were started in this project, in a group for each directory, nearest first. */
export function sessionsOfProject(
  sessions: SessionInfo[],
): { sessions: SessionInfo[]; workspaceId: string }[] {
  return projectDirectories().map((directory) => {
    const workspaceId = projectWorkspaceFor(directory, createHash('sha256').update(directory).digest('hex'));
    const isOurs = (session: SessionInfo): boolean =>
      session.workspaceId === workspaceId ||
      (session.workspaceId !== 'default' && session.root === directory);
    return { sessions: sessions.filter(isOurs), workspaceId };
  });
}
