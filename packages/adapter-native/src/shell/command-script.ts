import { shellQuote } from '@termyard/core/adapter';
import type { Dialect } from './dialect.js';

interface ScriptParts {
  command: string;
  nonce: string;
  /** What `$?` is as the command starts. */
  lastStatus: number;
  /** The terminal, or undefined to close stdin. */
  stdinPath: string | undefined;
  stderrPath: string | undefined;
  hooksPath: string;
  /** Whether the hooks may have been lost. */
  reinstall: boolean;
  /** Whether variables may have changed since the last command's end saved them. */
  unsaved: boolean;
}

const SILENT = '>/dev/null 2>&1';

/**
 * The file that a shell sources to run one command. Nothing of the command is typed, so tabs, `!`, heredocs
 * and long lines mean nothing to the line editor; `eval` keeps a syntax error away from our own lines.
 */
export function commandScript(dialect: Dialect, parts: ScriptParts): string {
  const builtin = dialect === 'sh' ? '\\command' : '\\builtin';
  const install = `${builtin} . ${shellQuote(parts.hooksPath)}`;
  const reinstall = dialect === 'bash' ? `${builtin} declare -F __ty_begin || ${install}` : install;
  // zsh restores the tracing options when a function returns, so they are turned off here as well.
  const untrace = dialect === 'zsh' ? `${builtin} set +xv; ` : '';
  const status = parts.lastStatus === 0 ? ':' : `\\__ty_return ${parts.lastStatus} && :`;
  const begin = `\\__ty_begin ${parts.nonce} "${parts.stdinPath ? 1 : ''}" "${parts.unsaved ? 1 : ''}"; ${untrace}${status}`;
  const stdin = parts.stdinPath ? `<>${shellQuote(parts.stdinPath)}` : '</dev/null';
  const stderr = parts.stderrPath ? ` 2>>${shellQuote(parts.stderrPath)}` : '';
  // The space keeps a leading dash from being an option of `eval`.
  const run = `${builtin} eval "\${__ty_resume-} "${shellQuote(parts.command)} ${stdin}${stderr}`;
  const end = '__ty_status=$?; \\__ty_end "$__ty_status"; \\__ty_return "$__ty_status" && :';
  const prologue = `${parts.reinstall ? `{ ${reinstall}; } ${SILENT}\n` : ''}{ ${begin}; } ${SILENT}; `;

  switch (dialect) {
    case 'bash':
      // In an && list a failure does not end the shell. Behind `builtin`, `set -e` still holds inside.
      return `${prologue}${run} && { \\__ty_end 0 || :; } ${SILENT} || { ${end}; } ${SILENT}\n`;
    case 'zsh': {
      const rescue = `(( \${+functions[__ty_end]} )) || ${install}`;
      // Under `set -e` the shell is about to exit, which is then the command's end.
      const finish = `[[ -o errexit && $__ty_status != 0 ]] || \\__ty_end $__ty_status`;
      const shellName = '[[ -o posixargzero ]] || 0=${ZSH_ARGZERO-zsh}';
      return `${shellName}\n${prologue}{ ${run}; } always { { __ty_status=$?; ${rescue}; ${finish}; ${untrace}} ${SILENT}; }\n`;
    }
    case 'sh':
      return `${prologue}${run}; { ${end}; } ${SILENT}\n`;
  }
}

/**
 * The line that is typed. It is short, because a line editor takes it a key at a time, and ends in LF,
 * which survives raw mode. With `commandPath` it needs nothing that the shell may have lost.
 */
export function triggerLine(dialect: Dialect, commandPath?: string): string {
  const file = commandPath === undefined ? '"$__ty"' : shellQuote(commandPath);
  if (dialect === 'sh') return ` \\. ${file}\n`;
  return ` \\builtin . ${file}${dialect === 'bash' ? '&&:' : ''}\n`;
}

/** Ends `__ty_gate`. It is harmless at a prompt. */
export const GATE_LINE = ' : __ty_go\n';
