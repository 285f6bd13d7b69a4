import path from 'node:path';
import { invalidArgument } from '@termyard/core/adapter';

export interface ShellChoice {
  /** Undefined leaves the choice to the daemon. */
  program: string | undefined;
  /** The command that leads to the shell, if that is a far one. */
  in?: string | undefined;
  /** For the model, which has to write for it. */
  name: string;
}

const SUPPORTED = /^(bash|zsh|fish|sh|dash|ash|ksh|mksh|oksh|yash|posh)(-?(static|[\d.]+))?$/;

/** Throws for a shell that runs no commands: at the start, since a model could do nothing about it later. */
export function chooseShell({
  shell,
  remote,
  in: far,
}: {
  in?: string | undefined;
  shell?: string | undefined;
  remote?: boolean | undefined;
}): ShellChoice {
  if (far !== undefined) {
    if (far.trim() === '') throw invalidArgument('--in needs a command that leads to a shell.');
    if (shell !== undefined)
      throw invalidArgument('With --in, the shell is the one that its command leads to. Name it there.');
    return { program: undefined, in: far, name: 'POSIX shell' };
  }
  if (shell === undefined) {
    const local = path.basename(process.env.SHELL ?? '').startsWith('zsh') ? 'zsh' : 'bash';
    return { program: undefined, name: remote ? 'bash or zsh' : local };
  }
  const name = path.basename(shell);
  if (!SUPPORTED.test(name))
    throw invalidArgument(
      `Commands cannot be run in ${JSON.stringify(name)}. Use bash, zsh, fish or a POSIX sh such as dash.`,
    );
  return { program: shell, name };
}
