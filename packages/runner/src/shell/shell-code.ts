import path from 'node:path';
import type { CommandOptions } from '@termyard/core';
import { cdCommand, shellQuote } from '@termyard/core/adapter';
import {
  fill,
  hasOwnSyntax,
  optional,
  type Dialect,
  type Invocation,
  type StartPlan,
  type Templates,
} from '../dialects/dialect.js';
import type { Environment, Mailbox, PipePaths } from '../host.js';
import { shellCode } from '../shell-code.generated.js';
import { defaultLocale, hasSystemPath, namesKeptFromProfile } from '../start/environment.js';
import type { RcRecord } from '../start/rc-record.js';
import { restoreScript } from '../start/restore.js';
import { withDetachedJobs } from './background-jobs.js';
import { withEditor } from './pagers.js';
import { isBlank, soleProgram, traitsOf } from './traits.js';

export interface ShellSetup extends Invocation {
  /** The program's name, for messages. */
  name: string;
  dialect: Dialect;
  agent: boolean;
  /** For an agent's shell that is to read the rc file. */
  rc: RcRecord | undefined;
  /** Whether the environment already has what the login profile sets. */
  loggedIn: boolean;
  /** Whether `overrides` are undone after each command. */
  shared: boolean;
  overrides: Readonly<Record<string, string>>;
  /** For a shell that can only be typed to: the terminal's `own`, or one that was `entered`. `name` then leads to it. */
  far?: 'own' | 'entered' | undefined;
}

export type CommandContext = Pick<CommandOptions, 'cwd' | 'env' | 'input'>;

export interface CommandScript extends CommandContext {
  command: string;
  nonce: string;
  /** What `$?` is as the command starts. */
  lastStatus: number;
  /** Whether the last command was one that a person typed, so that `$_` and `PIPESTATUS` are the shell's own. */
  lastWasTyped: boolean;
  hidden: boolean;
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
const EDITOR_FILE = 'no-editor';
const INPUT_FILE = 'input';
const STATE_FILE = 'state';
const BASELINE_FILE = 'baseline';
const RESTORE_FILE = 'restore';
/** What guard.sh gives an rc file to read. */
const GUARD_FILES = { [`${COMMAND_FILE}.empty`]: '', [`${COMMAND_FILE}.no`]: 'n' };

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
    const { platform, restore } = start;
    const { agent, rc, login, loggedIn } = this.#setup;
    this.#pipes = pipes;
    const env = { ...start.env, ...defaultLocale(start.env, platform) };
    const skipsRc = this.#setup.skipsRc || rc?.way === 'not-at-all';
    const guards = rc !== undefined && !skipsRc;
    const readsProfile = !skipsRc && !login && !loggedIn;
    const guard = fill(shellCode['guard.sh'], { EXEC: rc?.way === 'without-exec' ? 'exec' : '' });
    const paths = {
      HOOKS: this.#word(HOOKS_FILE),
      BASELINE: this.#word(BASELINE_FILE),
      RESTORE: this.#word(RESTORE_FILE),
    };
    const slots = {
      BEFORE: fill(shellCode['before-rc.sh'], {
        ENV: shellQuote(optional(env.ENV)),
        HOOKS: paths.HOOKS,
        PAGERS: agent ? shellCode['pagers.sh'] : '',
        GUARD: guards ? `${guard}__ty_guard` : readsProfile ? guard : '',
      }),
      AFTER: fill(shellCode['after-rc.sh'], paths),
      PROFILE: fill(readsProfile ? shellCode['profile.sh'] : '', {
        NAMES: namesKeptFromProfile(start.env).join(' '),
        LEADS: hasSystemPath(env) ? '1' : '',
      }),
      STDIN: guards ? '<"$__ty.empty"' : '',
    };
    const { directory } = this.#mailbox;
    const request = { agent, login, skipsRc, platform, directory, env, onPipes: pipes !== undefined, slots };
    const plan = this.#setup.dialect.planStart({ ...request, paths });
    const files = {
      ...plan.files,
      ...((guards || readsProfile) && GUARD_FILES),
      [HOOKS_FILE]: this.hooks(),
      [RESTORE_FILE]: restore,
    };
    for (const [name, content] of Object.entries(files)) this.#mailbox.put(name, content);
    return plan;
  }

  /** Makes the mailbox whole again if a command has emptied it, and tells whether it had to. */
  repair(): boolean {
    const wasLost = this.#mailbox.reopen();
    if (wasLost) this.#mailbox.put(HOOKS_FILE, this.hooks());
    return wasLost;
  }

  /**
   * Posts a command, and returns the line that makes the shell run it. Nothing of the command is typed, so tabs,
   * `!`, heredocs and long lines mean nothing to the line editor. The line ends in LF, which survives raw mode.
   */
  post(request: CommandScript): string {
    const { command, stdinPath, stderrPath, reinstall, hidden, unsaved, cwd, env = {}, input } = request;
    const { templates } = this.#setup.dialect;
    if (input !== undefined) this.#mailbox.put(INPUT_FILE, input);
    const file = input === undefined ? '/dev/null' : this.#word(INPUT_FILE);
    const stdin = stdinPath ? `<>${shellQuote(stdinPath)}` : `<${file}`;
    const stderr = stderrPath ? ` 2>>${shellQuote(stderrPath)}` : '';
    const before = [
      ...(cwd === undefined ? [] : [`\\${cdCommand(cwd)} </dev/null${stderr}`]),
      ...Object.entries(env).map(([name, value]) => `\\__ty_lend ${name} ${shellQuote(optional(value))}`),
    ];
    const flags = Object.entries({ gated: stdinPath !== undefined, hidden, unsaved }).flatMap(
      ([name, isSet]) => (isSet ? [name] : []),
    );
    const overridden = Object.keys(this.#setup.overrides);
    if (hasOwnSyntax(templates)) {
      const more = { stdin: stdinPath ? `<${shellQuote(stdinPath)}` : stdin, stderr, flags, overridden };
      this.#mailbox.post(
        COMMAND_FILE,
        templates.command(isBlank(command) ? { ...request, command: ':' } : request, more),
      );
      return templates.trigger(reinstall ? this.#word(HOOKS_FILE) : undefined);
    }
    const traits = [...flags, ...traitsOf(command, overridden)];
    const code = stdinPath ? withDetachedJobs(command, stdinPath) : command;
    const slots = {
      HOOKS: this.#word(HOOKS_FILE),
      NONCE: request.nonce,
      STATUS: String(request.lastStatus),
      TYPED: request.lastWasTyped ? '1' : '',
      TRAITS: traits.join(' '),
      COMMAND: isBlank(command) ? ':' : shellQuote(code),
      LINES: command.includes('\n') ? 'several' : 'one',
      PROGRAM: (unsaved || before.length > 0 ? undefined : soleProgram(command)) ?? '',
      BEFORE: before.map((step) => `${step} && `).join(''),
      REDIRECTIONS: stdin + stderr,
    };
    return this.deliver(templates, slots, request);
  }

  /** Gets the filled-in template to where the shell will look for it, and returns the trigger. */
  protected deliver(
    templates: Templates,
    slots: Readonly<Record<string, string>>,
    { reinstall }: CommandScript,
  ): string {
    this.#mailbox.post(COMMAND_FILE, fill((reinstall ? templates.reinstall : '') + templates.run, slots));
    // A shell that has lost our hooks has lost the variable too.
    return fill(templates.trigger, { FILE: reinstall ? this.#word(COMMAND_FILE) : '"$__ty"' });
  }

  /** A job that the command left behind can go on reading it. */
  removeInput(): void {
    this.#mailbox.remove(INPUT_FILE);
  }

  /** Shell code that gives a new shell the exported variables that this one had as its last command began. */
  restoreScript(terminal: string): Uint8Array {
    // Values need not be UTF-8, and latin1 gives any bytes back unchanged.
    const read = (name: string): string => Buffer.from(this.#mailbox.read(name) ?? []).toString('latin1');
    const [tag, exports = '', prompt, endTag] = read(STATE_FILE).split('\0');
    // With no whole record, what this shell was given is the latest that is known.
    if (tag !== endTag) return Buffer.from(read(RESTORE_FILE), 'latin1');
    const remains = { baseline: read(BASELINE_FILE), exports, terminal };
    const { templates } = this.#setup.dialect;
    const all = { ...remains, prompt: this.#setup.agent ? prompt : undefined };
    return Buffer.from(hasOwnSyntax(templates) ? templates.restore(all) : restoreScript(all), 'latin1');
  }

  /** `more` follows the functions that all shells share, and may replace them. */
  protected hooks(more = ''): string {
    const { dialect, agent, shared, overrides } = this.#setup;
    const constants = {
      __ty: this.path(COMMAND_FILE),
      __ty_state: this.path(STATE_FILE),
      __ty_token: this.token,
      __ty_in: this.#pipes?.inputPath ?? '/dev/tty',
      __ty_out: this.#pipes?.outputPath ?? '/dev/tty',
      __ty_agent: agent ? '1' : '',
      __ty_shared: shared ? '1' : '',
    };
    const settings = withEditor(overrides, this.#editor(constants.__ty_out));
    if (hasOwnSyntax(dialect.templates)) return dialect.templates.hooks(constants, settings);
    const common = fill(shellCode['hooks.sh'], {
      CONSTANTS: assignments(constants),
      SETTINGS: fill(shellCode['settings.sh'], { OVERRIDES: assignments(settings) }),
    });
    return fill(dialect.templates.hooks, { COMMON: common + more });
  }

  /** Some programs give an editor's name to a shell and some run it as it is, so only a plain path suits all. */
  #editor(outputPath: string): string {
    const file = this.path(EDITOR_FILE);
    const script = fill(shellCode['editor.sh'], { TOKEN: this.token, OUT: shellQuote(outputPath) });
    return /^[\w./+-]+$/.test(file) && this.#mailbox.putProgram?.(EDITOR_FILE, `#!/bin/sh\n${script}`)
      ? file
      : 'true';
  }

  protected path(name: string): string {
    return path.posix.join(this.#mailbox.directory, name);
  }

  #word(name: string): string {
    return shellQuote(this.path(name));
  }
}

function assignments(variables: Readonly<Record<string, string>>): string {
  return Object.entries(variables)
    .map(([name, value]) => `${name}=${shellQuote(value)}`)
    .join(' ');
}
