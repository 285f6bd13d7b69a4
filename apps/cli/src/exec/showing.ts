import { readlinkSync } from 'node:fs';
import path from 'node:path';
import { MAX_SESSION_ID_CHARACTERS } from '@termyard/sessiond-client/internal';
import { workspaceFor } from '@termyard/sessiond-client';
import { shellLine } from '@termyard/core/internal';
import { attempt } from './inheritance.js';
import type { Showing } from './shown-program.js';
import { commandIn } from './wrappers.js';

export interface ExecOptions {
  session?: string | undefined;
  /** The agent whose shell tool this is. */
  agent?: string | undefined;
}

/** Where and how a program is shown. */
export function planShowing(argv: readonly string[], { session, agent }: ExecOptions): Showing {
  const cwd = attempt(() => process.cwd()) ?? process.env.PWD ?? '/';
  if (agent === undefined) {
    const text = shellLine(argv);
    const sessionId = session ?? besideOwn() ?? `${workspaceFor(cwd)}::exec`;
    return { sessionId, text, program: path.basename(argv[0] ?? ''), cwd, by: 'termyard exec' };
  }
  // The agent's directory, since its commands move about.
  const project = attempt(() => readlinkSync(`/proc/${process.ppid}/cwd`)) ?? cwd;
  const text = commandIn(agent, argv.at(-1) ?? '');
  const sessionId = session ?? besideOwn() ?? `${workspaceFor(project)}::${agent}-shell`;
  const turnsJobControlOn =
    agent === 'claude' && path.basename(argv[0] ?? '') === 'bash' && argv.length === 3;
  return { sessionId, text, program: programOf(text), cwd, by: agent, turnsJobControlOn };
}

/** The name for a line of shell code in lists. */
export function programOf(text: string): string {
  return path.basename(/\S+/.exec(text)?.[0] ?? '');
}

function besideOwn(): string | undefined {
  const own = process.env.TERMYARD_SESSION;
  return own ? `${own.slice(0, MAX_SESSION_ID_CHARACTERS - 6)}-shell` : undefined;
}
