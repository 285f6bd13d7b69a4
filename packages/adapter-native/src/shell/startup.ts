import path from 'node:path';
import { shellQuote } from '@termyard/core/adapter';
import type { Environment, PipePaths } from '../channel/channel.js';
import { shellCode } from '../shell-code.generated.js';
import type { Dialect, Invocation } from './dialect.js';

export interface StartupOptions extends Invocation {
  agent: boolean;
  /** Whether `overrides` are undone after each command. */
  shared: boolean;
  overrides: Readonly<Record<string, string>>;
}

export const COMMAND_FILE = '__ty';
export const HOOKS_FILE = '__ty-hooks';
export const STATE_FILE = 'state';
export const RESTORE_FILE = 'restore';

const dialectHooks = { bash: 'hooks.bash', zsh: 'hooks.zsh', sh: 'hooks-posix.sh' } as const;
const lines = (...parts: (string | false)[]): string => `${parts.filter(Boolean).join('\n')}\n`;

/** Defines our functions. It is read before the user's rc file, whose aliases would change it, and again if they are lost. */
export function hooksScript(
  options: StartupOptions,
  directory: string,
  token: string,
  pipes: PipePaths | undefined,
): string {
  const constants = Object.entries({
    __ty: path.join(directory, COMMAND_FILE),
    __ty_state: path.join(directory, STATE_FILE),
    __ty_token: token,
    __ty_in: pipes?.inputPath ?? '/dev/tty',
    __ty_out: pipes?.outputPath ?? '/dev/tty',
    __ty_agent: options.agent ? '1' : '',
    __ty_shared: options.shared ? '1' : '',
  }).map(([name, value]) => `${name}=${shellQuote(value)}`);
  const posix = options.dialect === 'sh';
  return lines(
    `case \${__ty-} in '') \\readonly ${constants.join(' ')} ;; esac`,
    posix && '\\alias builtin=\\\\command',
    shellCode['hooks.sh'],
    shellCode[dialectHooks[options.dialect]],
    ...Object.entries(options.overrides).map(([name, value]) => `__ty_override ${name} ${value}`),
    '__ty_finish_overrides',
    posix && '\\unalias builtin',
    // A command cannot unset these.
    options.dialect === 'bash' && 'readonly -f $(builtin compgen -A function __ty_) 2>/dev/null',
  );
}

interface Startup {
  args: string[];
  env: Environment;
  /** By name, in the shell's private folder. */
  files: Record<string, string>;
}

/** How to start a shell so that it reads our hooks, then the user's rc file, then our finishing lines. */
export function planStartup(
  options: StartupOptions,
  directory: string,
  env: Environment,
  pipes: boolean,
): Startup {
  const source = (name: string): string => `\\. ${shellQuote(path.join(directory, name))}`;
  // Under `set -a`, a shell of ours further up has exported these.
  const fresh = '\\unset __ty_pending __ty_gated __ty_resume __ty_quiet';
  const before = lines(fresh, source(HOOKS_FILE), options.agent && shellCode['pagers.sh']);
  const after = lines(
    options.agent && '\\unset TMOUT 2>/dev/null',
    !options.shared && '__ty_pagers_off',
    `${source(RESTORE_FILE)} 2>/dev/null`,
    '__ty_after_command',
  );
  return planners[options.dialect]({ options, directory, env, pipes, before, after });
}

interface Plan {
  options: StartupOptions;
  directory: string;
  env: Environment;
  pipes: boolean;
  before: string;
  after: string;
}

const ownEnvVariable = ({ ENV }: Environment): string =>
  ENV === undefined ? 'unset ENV' : `ENV=${shellQuote(ENV)}`;

const planners: Record<Dialect, (plan: Plan) => Startup> = {
  bash({ options, directory, env, pipes, before, after }) {
    const file = path.join(directory, 'rc');
    const editing = pipes ? ['--noediting'] : [];
    // Set before the rc file too, where HISTFILESIZE would truncate the user's history.
    const history = options.agent && 'HISTFILE=/dev/null';
    if (options.skipsRc) {
      // --rcfile would still read the system's rc file.
      const files = { rc: lines('unset PROMPT_COMMAND', before, after, '__ty_last') };
      const startEnv = {
        PROMPT_COMMAND: `. ${shellQuote(file)}`,
        ...(options.agent && { HISTFILE: '/dev/null' }),
      };
      return { args: [...editing, '--norc', '-i'], env: { ...env, ...startEnv }, files };
    }
    if (options.login && process.platform !== 'darwin') {
      // A login shell ignores --rcfile, but in POSIX mode it reads ENV and nothing else. Apple's build does not.
      const leavePosix = lines(
        'set +o posix; shopt -u inherit_errexit 2>/dev/null',
        ownEnvVariable(env),
        env.HISTFILE === undefined && 'HISTFILE=~/.bash_history',
      );
      const files = { rc: lines(leavePosix, history, before, shellCode['login.bash'], after) };
      return { args: [...editing, '--login', '--posix', '-i'], env: { ...env, ENV: file }, files };
    }
    const rc = options.login ? shellCode['login.bash'] : 'if [[ -r ~/.bashrc ]]; then . ~/.bashrc; fi';
    return {
      args: [...editing, '--rcfile', file, '-i'],
      env,
      files: { rc: lines(history, before, rc, after) },
    };
  },

  zsh({ options, directory, env, pipes, before, after }) {
    const userFile = (name: string): string => lines(`__ty_file=${name}`, shellCode['user-file.zsh']);
    const first = lines(
      before,
      `__ty_rc=${options.skipsRc ? "''; unsetopt globalrcs" : '1'}`,
      `__ty_zdotdir=${shellQuote(env.ZDOTDIR === undefined ? '' : `x${env.ZDOTDIR}`)}`,
    );
    return {
      args: [
        ...(options.login ? ['-l'] : []),
        ...(pipes ? ['+Z', '--nopromptsp', '--nopromptcr', '-s'] : []),
        '-i',
      ],
      env: { ...env, ZDOTDIR: directory },
      files: {
        '.zshenv': first + userFile('.zshenv'),
        '.zprofile': userFile('.zprofile'),
        // With NOTIFY, news of an earlier job would land in a later command's output.
        '.zshrc': userFile('.zshrc') + lines(options.agent && 'unsetopt notify', after),
      },
    };
  },

  sh({ options, directory, env, before, after }) {
    const rc = !options.skipsRc && 'if [ -r "${ENV-}" ]; then command . "$ENV"; fi';
    return {
      args: [...(options.login ? ['-l'] : []), '-i'],
      env: { ...env, ENV: path.join(directory, 'rc') },
      files: { rc: lines(ownEnvVariable(env), before, rc, after) },
    };
  },
};
