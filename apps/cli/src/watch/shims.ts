import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { shellQuote } from '@termyard/core/adapter';
import which from 'which';
import writeFileAtomic from 'write-file-atomic';
import type { AgentName } from '../agent/agents.js';
import { OWN_COMMAND } from '../installation.js';
import { warn } from '../output/print.js';
import { settingsFolder } from '../setup/settings-file.js';
import claude from './scripts/claude.bash';
import gemini from './scripts/gemini.bash';
import handOver from './scripts/hand-over.bash';

/** A script that sends an agent's shell tool through `termyard exec`, and the variable that makes the agent run it. */
export interface Shim {
  variable: string;
  /** Beside the agent's own files, which its sandbox can read and not write, and which outlast Termyard's. */
  file: string;
  body: string;
}

export function shimFor(agent: 'claude' | 'gemini'): Shim {
  if (agent === 'claude') {
    const file = path.resolve(settingsFolder('CLAUDE_CONFIG_DIR', '.claude'), 'termyard-shell');
    return { variable: 'CLAUDE_CODE_SHELL_PREFIX', file, body: claude };
  }
  const file = path.resolve(settingsFolder('GEMINI_CLI_HOME'), '.gemini/termyard-shell.bash');
  return { variable: 'BASH_ENV', file, body: gemini };
}

/** Whether the file is there, and names this installation of Termyard. */
export function isInstalled(shim: Shim): boolean {
  return existsSync(shim.file) && readFileSync(shim.file, 'utf8').endsWith(codeOf(shim));
}

export function install(shim: Shim): void {
  if (process.platform !== 'linux') throw new Error("An agent's shell tool can be watched only on Linux.");
  if (isInstalled(shim)) return;
  mkdirSync(path.dirname(shim.file), { recursive: true });
  // dash would drop variables whose names it cannot use. With -p, bash reads no start-up file.
  const bash = existsSync('/bin/bash') ? '/bin/bash' : which.sync('bash');
  writeFileAtomic.sync(shim.file, `#!${bash} -p\n${codeOf(shim)}`, { mode: 0o755 });
}

/** What an agent is started with, so that its shell tool is shown. That is never a reason not to start it. */
export function watchingVariables(agent: AgentName): Record<string, string> {
  if (agent === 'codex' || process.platform !== 'linux') return {};
  const shim = shimFor(agent);
  const given = process.env[shim.variable] ?? '';
  const isUsers = given !== '' && given !== shim.file;
  try {
    // It may be a sandbox of the user's own.
    if (isUsers && agent === 'claude') throw new Error(`${shim.variable} is set, and is left as it is.`);
    install(shim);
  } catch (error) {
    warn(`The commands of ${agent}'s shell tool will not be shown: ${(error as Error).message}`);
    return {};
  }
  return { [shim.variable]: shim.file, ...(isUsers && { TERMYARD_BASH_ENV: given }) };
}

function codeOf({ body }: Shim): string {
  const [node, cli] = OWN_COMMAND.map(shellQuote);
  return `# Written by Termyard, which shows the agent's commands with it.\n__termyard_node=${node ?? ''} __termyard_cli=${cli ?? ''}\n${handOver}${body}`;
}
