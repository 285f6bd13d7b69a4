import path from 'node:path';
import { shellQuote } from '@termyard/core/adapter';
import { fill, optional, type Dialect, type Invocation, type StartPlan } from '../dialects/dialect.js';
import type { Environment, Mailbox, PipePaths } from '../host.js';
import { shellCode } from '../shell-code.generated.js';

export interface ShellSetup extends Invocation {
  /** The program's name, for messages. */
  name: string;
  dialect: Dialect;
  agent: boolean;
  /** Whether `overrides` are undone after each command. */
  shared: boolean;
  overrides: Readonly<Record<string, string>>;
}

export interface CommandScript {
  command: string;
  nonce: string;
  /** What `$?` is as the command starts. */
  lastStatus: number;
  /** The terminal, or undefined to close stdin. */
  stdinPath: string | undefined;
  stderrPath: string | undefined;
  /** Whether the hooks may have been lost. */
  reinstall: boolean;
  /** Whether variables may have changed since the last command's end saved them. */
  unsaved: boolean;
}

export interface SavedShellCode {
  token: string;
  pipes?: PipePaths | undefined;
}

// The first two have `__ty` in their names, which keeps a line that names them from viewers and history.
const COMMAND_FILE = '__ty';
const HOOKS_FILE = '__ty-hooks';
const STATE_FILE = 'state';
const RESTORE_FILE = 'restore';

export const GATE_LINE = shellCode['gate.sh'];

/** Fills in a dialect's templates for one shell, and leaves them in its mailbox. */
export class ShellCode {
  readonly token: string;
  readonly #setup: ShellSetup;
  readonly #mailbox: Mailbox;
  #pipes: PipePaths | undefined;

  constructor(setup: ShellSetup, mailbox: Mailbox, { token, pipes }: SavedShellCode) {
    this.token = token;
    this.#setup = setup;
    this.#mailbox = mailbox;
    this.#pipes = pipes;
  }

  save(): SavedShellCode {
    return { token: this.token, pipes: this.#pipes };
  }

  /** Puts the start-up files in place. `restore` is shell code that runs after the user's rc file. */
  prepareStart(
    start: { platform: string | undefined; env: Environment; restore: Uint8Array },
    pipes: PipePaths | undefined,
  ): StartPlan {
    const { platform, env, restore } = start;
    this.#pipes = pipes;
    const before = fill(shellCode['before-rc.sh'], {
      ENV: shellQuote(optional(env.ENV)),
      HOOKS: this.#word(HOOKS_FILE),
      PAGERS: this.#setup.agent ? shellCode['pagers.sh'] : '',
    });
    const after = fill(shellCode['after-rc.sh'], { RESTORE: this.#word(RESTORE_FILE) });
    const { directory } = this.#mailbox;
    const request = { ...this.#setup, platform, directory, env, onPipes: pipes !== undefined, before, after };
    const plan = this.#setup.dialect.planStart(request);
    const files = { ...plan.files, [HOOKS_FILE]: this.#hooks(), [RESTORE_FILE]: restore };
    for (const [name, content] of Object.entries(files)) this.#mailbox.put(name, content);
    return plan;
  }

  /** Makes the mailbox whole again if a command has emptied it, and tells whether it had to. */
  repair(): boolean {
    const wasLost = this.#mailbox.reopen();
    if (wasLost) this.#mailbox.put(HOOKS_FILE, this.#hooks());
    return wasLost;
  }

  /**
   * Posts a command, and returns the line that makes the shell run it. Nothing of the command is typed, so tabs,
   * `!`, heredocs and long lines mean nothing to the line editor. The line ends in LF, which survives raw mode.
   */
  post({ command, nonce, lastStatus, stdinPath, stderrPath, reinstall, unsaved }: CommandScript): string {
    const { templates } = this.#setup.dialect;
    const stdin = stdinPath ? `<>${shellQuote(stdinPath)}` : '</dev/null';
    const script = fill((reinstall ? templates.reinstall : '') + templates.run, {
      HOOKS: this.#word(HOOKS_FILE),
      NONCE: nonce,
      GATED: stdinPath ? '1' : '',
      UNSAVED: unsaved ? '1' : '',
      STATUS: String(lastStatus),
      COMMAND: shellQuote(command),
      REDIRECTIONS: stderrPath ? `${stdin} 2>>${shellQuote(stderrPath)}` : stdin,
    });
    this.#mailbox.post(COMMAND_FILE, script);
    // A shell that has lost our hooks has lost the variable too.
    return fill(templates.trigger, { FILE: reinstall ? this.#word(COMMAND_FILE) : '"$__ty"' });
  }

  /** Shell code that gives a new shell the exported variables that this one had as its last command began. */
  restoreScript(startEnv: Environment): Uint8Array {
    // Values need not be UTF-8, and latin1 gives any bytes back unchanged.
    const state = Buffer.from(this.#mailbox.read(STATE_FILE) ?? []).toString('latin1');
    const [tag, exports = '', prompt = '', endTag] = state.split('\0');
    if (tag !== endTag) return new Uint8Array();

    const kept = new Set(
      Array.from(exports.matchAll(/^(?:declare|export|typeset)(?: -\S+)* (\w+)/gm), ([, name]) => name),
    );
    const removed = Object.keys(startEnv).filter((name) => /^[A-Za-z]\w*$/.test(name) && !kept.has(name));
    const unmarked = prompt.replace(/(%\{)?\x1b\]\d+;[HP];[^\x07]*\x07(%\})?|\\\[\\e\]\d+;P;\d+\\a\\\]/g, '');
    const script = fill(shellCode['restore.sh'], {
      REMOVED: removed.join(' '),
      EXPORTS: exports,
      PROMPT: shellQuote(optional(this.#setup.agent ? unmarked : undefined)),
    });
    return Buffer.from(script, 'latin1');
  }

  #hooks(): string {
    const { dialect, agent, shared, overrides } = this.#setup;
    const constants = {
      __ty: this.#path(COMMAND_FILE),
      __ty_state: this.#path(STATE_FILE),
      __ty_token: this.token,
      __ty_in: this.#pipes?.inputPath ?? '/dev/tty',
      __ty_out: this.#pipes?.outputPath ?? '/dev/tty',
      __ty_agent: agent ? '1' : '',
      __ty_shared: shared ? '1' : '',
    };
    const common = fill(shellCode['hooks.sh'], {
      CONSTANTS: assignments(constants),
      OVERRIDES: assignments(overrides),
    });
    return fill(dialect.templates.hooks, { COMMON: common });
  }

  #path(name: string): string {
    return path.posix.join(this.#mailbox.directory, name);
  }

  #word(name: string): string {
    return shellQuote(this.#path(name));
  }
}

function assignments(variables: Readonly<Record<string, string>>): string {
  return Object.entries(variables)
    .map(([name, value]) => `${name}=${shellQuote(value)}`)
    .join(' ');
}
