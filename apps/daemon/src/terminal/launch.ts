import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { DEFAULT_COLS, DEFAULT_ROWS } from '@termyard/core/adapter';
import { inherit, type RcRecord, type ShellOptions } from '@termyard/runner/internal';
import type { TerminalProfile } from '@termyard/screen/internal';
import type { CreateOptions, Origin, SessionId, Size } from '@termyard/sessiond-protocol';
import type { SavedSession } from '../storage/storage.js';

const FOREIGN_SHELLS = /^(t?csh|nu|xonsh|elvish|pwsh)$/;

export interface Launch {
  root: string;
  /**
   * The name of a shell that we have no hooks for. It cannot tell us that it is at its prompt, so it counts as idle
   * whenever it is itself in the foreground.
   */
  foreignShell: string | undefined;
  /** It starts nothing, and shows programs that clients run themselves. */
  forGuests?: boolean | undefined;
  profile?: TerminalProfile;
  shell: ShellOptions & Size & { cwd: string };
}

export interface LaunchRequest {
  name: SessionId;
  options: CreateOptions;
  origin: Origin;
  socket: string;
  saved?: SavedSession | undefined;
  rcRecord?: RcRecord | undefined;
}

/** The variables that name a session inside it. */
export function nameVariables({ id, workspaceId }: SessionId): Record<string, string> {
  return { WORKSET_WORKSPACE: workspaceId, TERMYARD_SESSION: id };
}

/** Decides a new session's directory, size and environment. */
export function planLaunch({ name, options, origin, socket, saved, rcRecord }: LaunchRequest): Launch {
  const home = origin.env.HOME ?? homedir();
  const root = path.resolve(
    origin.cwd ?? home,
    (options.cwd ?? '').replace(/^~(?=\/|$)/, () => home),
  );
  const cwd = saved && isDirectory(saved.cwd) ? saved.cwd : root;
  const { cols, rows } = options.size ?? saved ?? { cols: DEFAULT_COLS, rows: DEFAULT_ROWS };
  const overlay = Object.entries(options.env ?? {}).map(([key, value]) => [key, value ?? undefined] as const);
  const { env, loggedIn } = inherit(origin.env, {
    TERM: 'xterm-256color',
    COLORTERM: 'truecolor',
    PWD: cwd,
    WORKSET_ROOT: root,
    TERMYARD_SESSION_SOCKET: socket,
    ...nameVariables(name),
    ...Object.fromEntries(overlay),
  });
  const { mode = 'person', program, args, loadRc } = options;
  const { umask, limits } = origin;
  const far = options.in ?? saved?.in;
  const programName = path.basename(program ?? (mode === 'person' ? (origin.env.SHELL ?? '') : ''));
  const foreignShell = FOREIGN_SHELLS.test(programName) && !args?.length ? programName : undefined;
  return {
    root,
    foreignShell,
    profile: { colors: options.colors, features: options.features },
    shell: {
      mode,
      program,
      args: args && [...args],
      loadRc,
      cwd,
      cols,
      rows,
      env,
      loggedIn,
      rcRecord,
      umask,
      limits,
      lost: saved?.entered,
      ...(far !== undefined && { far, program: '/bin/sh', args: ['-c', far] }),
    },
  };
}

function isDirectory(directory: string): boolean {
  try {
    return statSync(directory).isDirectory();
  } catch {
    return false;
  }
}
