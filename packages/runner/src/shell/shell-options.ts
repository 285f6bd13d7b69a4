import type { ILogger } from '@termyard/core';
import type { Environment, ProgramSpec } from '../host.js';
import type { RcRecord } from '../start/rc-record.js';

export interface ShellOptions extends Pick<ProgramSpec, 'umask' | 'limits'> {
  /** An agent's shell writes no history, and its teardown also ends processes that detached themselves. */
  mode: 'agent' | 'person';
  /** The default is the library's shell rule for an agent, and `$SHELL` for a person. */
  program?: string | undefined;
  args?: readonly string[] | undefined;
  /** An absolute path. */
  cwd: string;
  /** The whole environment. */
  env: Environment;
  cols?: number | undefined;
  rows?: number | undefined;
  loadRc?: boolean | undefined;
  /** From `inherit`. Without it, the shell takes PATH and unset variables from the login profile. */
  loggedIn?: boolean | undefined;
  /** Give one to all agents' shells that read the same rc file for the same caller. */
  rcRecord?: RcRecord | undefined;
  pty?: boolean | undefined;
  logger?: ILogger | undefined;
  /** Sets these once, in place of turning pagers off around each command. For a shell that no person uses. */
  pagerSettings?: Readonly<Record<string, string>> | undefined;
  /** The program is no shell but leads to one, which then is the terminal's own. This names it in `where`. */
  far?: string | undefined;
  /** The `entered` of an earlier terminal that this one stands in for. Commands fail until they are left. */
  lost?: readonly string[] | undefined;
}
