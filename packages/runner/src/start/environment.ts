import type { Environment } from '../host.js';

/** By these a program finds the terminal, pane or window that it runs in, and then draws for it or sends it commands. */
const TERMINAL_IDENTITY = new RegExp(
  `^(${[
    'TERM|COLUMNS|LINES|TERMCAP|COLORFGBG|WINDOWID|TTY|SSH_TTY|GPG_TTY|_?P9K_(SSH_)?TTY',
    'TERM_(PROGRAM|PROGRAM_VERSION|SESSION_ID|FEATURES)|LC_TERMINAL(_VERSION)?|TERMINAL_EMULATOR',
    'TMUX|TMUX_PANE|STY|WINDOW|ZELLIJ(_PANE_ID|_SESSION_NAME)?|INSIDE_EMACS|VIM_TERMINAL|NVIM',
    'KITTY_(WINDOW_ID|PID|LISTEN_ON|PUBLIC_KEY|INSTALLATION_DIR|SHELL_INTEGRATION)',
    'WEZTERM_(PANE|UNIX_SOCKET|EXECUTABLE(_DIR)?)|ALACRITTY_(WINDOW_ID|SOCKET|LOG)|ITERM_(SESSION_ID|PROFILE)',
    'GHOSTTY_(RESOURCES_DIR|BIN_DIR|SHELL_FEATURES)|KONSOLE_(DBUS_\\w+|VERSION)|GNOME_TERMINAL_(SCREEN|SERVICE)',
    'VTE_VERSION|XTERM_(VERSION|SHELL|LOCALE)|TILIX_ID|TERMINATOR_(UUID|DBUS_\\w+)|WT_(SESSION|PROFILE_ID)',
    'WARP_(IS_LOCAL_SHELL_SESSION|HONOR_PS1)|ZED_TERM|VSCODE_(INJECTION|SHELL_INTEGRATION|NONCE)',
  ].join('|')})$`,
);
const SYSTEM_DIRECTORY = /^(|(\/usr(\/local)?)?\/(s?bin|games)|\/snap\/bin)\/?$/;
/** A shell sets these for itself, and a prompt would call functions that only the profile's own shell has. */
const NOT_FROM_PROFILE =
  'PATH PWD OLDPWD SHLVL TERM TERMYARD_FAMILY ZDOTDIR HISTFILE PS1 PROMPT_COMMAND'.split(' ');

export interface Inheritance {
  env: Environment;
  /** The caller was started from a shell in a terminal, and so has what the login profile sets. */
  loggedIn: boolean;
}

/** What a new terminal takes from the process that asks for it: all but what describes that process's own terminal. */
export function inherit(caller: Environment, overlay: Environment = {}): Inheritance {
  const kept = Object.entries(caller).filter(([name]) => !TERMINAL_IDENTITY.test(name));
  const env = { ...Object.fromEntries(kept), ...overlay };
  return { env, loggedIn: Boolean(caller.TERM && caller.SHLVL) && !hasSystemPath(env) };
}

/** A desktop app's PATH. It has no order that somebody chose. */
export function hasSystemPath({ PATH = '' }: Environment): boolean {
  return PATH.split(':').every((directory) => SYSTEM_DIRECTORY.test(directory));
}

/** The variables that the login profile may not set: those that the caller has set or removed. */
export function namesKeptFromProfile(env: Environment): string[] {
  return [
    ...new Set([...Object.keys(env).filter((name) => /^[A-Za-z_]\w*$/.test(name)), ...NOT_FROM_PROFILE]),
  ];
}

/** With no locale, programs escape or refuse all text that is not ASCII. */
export function defaultLocale(env: Environment, platform: string | undefined): Environment {
  if (env.LC_ALL || env.LC_CTYPE || env.LANG) return {};
  // LANG gives way to anything that the rc file sets, but a caller who has removed it must not find it back.
  return { ['LANG' in env ? 'LC_CTYPE' : 'LANG']: platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8' };
}
