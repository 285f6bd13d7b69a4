import { freeName, type SessionInfo } from '@termyard/sessiond-protocol';

const MAX_FOLDER_CHARACTERS = 100;
const MAX_PREFIX_CHARACTERS = 40;

/**
 * The workspace for an absolute directory: its folder's name. If `sessions` show that another directory has that
 * workspace, the name gets a number, as in `api-2`.
 */
export function workspaceFor(directory: string, sessions: Iterable<SessionInfo> = []): string {
  const path = partsOf(directory).join('/');
  const stem =
    folderOf(directory)
      .replace(/[\p{Cc}:]/gu, '_')
      .slice(0, MAX_FOLDER_CHARACTERS) || 'default';
  const [ours, others] = [new Set<string>(), new Set<string>()];
  for (const { workspaceId, root } of sessions)
    (partsOf(root).join('/') === path ? ours : others).add(workspaceId);
  // A directory keeps its number after the one with the plain name has gone.
  const numbered = [...ours].find((id) => id.startsWith(stem) && /^(-\d+)?$/.test(id.slice(stem.length)));
  return numbered ?? freeName(stem, (id) => others.has(id));
}

/**
 * The workspace in which MCP keeps a project's terminals, as in `api-3fa29c`. It depends on the directory alone, so
 * that a later server finds the same terminals and their saved files. `sha256` is the directory's, in hex.
 */
export function projectWorkspaceFor(directory: string, sha256: string): string {
  const prefix = folderOf(directory)
    .slice(0, MAX_PREFIX_CHARACTERS)
    .replace(/[^\p{L}\p{N}._]+/gu, '-')
    .replace(/^-|-$/g, '');
  return `${prefix || 'root'}-${sha256.slice(0, 6)}`;
}

function folderOf(directory: string): string {
  return partsOf(directory).at(-1) ?? '';
}

/** Resolves `.` and `..` without Node's `path`, which a browser lacks. */
function partsOf(directory: string): string[] {
  const parts: string[] = [];
  for (const part of directory.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts;
}
