import type { CommandOptions } from '@termyard/core';
import type { Environment } from '../host.js';

/** How a shell was asked to start. */
export interface Invocation {
  login: boolean;
  skipsRc: boolean;
}

export interface StartRequest extends Invocation {
  agent: boolean;
  platform: string | undefined;
  /** Where the start-up files will be. */
  directory: string;
  env: Environment;
  onPipes: boolean;
  /** Files in the mailbox, as words. */
  paths: { HOOKS: string; BASELINE: string; RESTORE: string };
  /** For the start-up templates of POSIX shells. */
  slots: {
    /** Our code that runs before the user's files, and after them. */
    BEFORE: string;
    AFTER: string;
    /** Takes variables from the login profile. It may be empty. */
    PROFILE: string;
    /** The redirection under which the user's files are read. */
    STDIN: string;
  };
}

export interface StartPlan {
  args: string[];
  env: Environment;
  /** By name, in the request's directory. */
  files: Record<string, string>;
}

/** All that differs between the shells that the runner drives. The templates are in `scripts/`. */
export interface Dialect {
  /** The names of its programs, less any version. */
  readonly programs: readonly string[];
  /** Whether an agent gets this shell when it is `$SHELL`. */
  readonly suitsAgents: boolean;
  /** The flags that make it skip some rc file. `skipsRc` tells whether that is the one that it would read. */
  readonly skipFlags: readonly string[];
  skipsRc(args: readonly string[], login: boolean): boolean;
  /** How to start it so that it reads our hooks, then the user's rc file, then our finishing lines. */
  planStart(request: StartRequest): StartPlan;
  /** The line that it prints when a signal has ended its foreground job. */
  readonly deathNotices: Readonly<Partial<Record<string, RegExp>>>;
  readonly templates: Templates | Syntax;
  /** Where it differs from readline. */
  readonly lineEditor?: {
    /** In place of Ctrl-C: keys that empty the line, and bring the marks of a prompt. */
    clearKeys: string;
    /**
     * What it asks the terminal at each prompt. It reads no key until it has the answer, so this is never held back or
     * repeated with the prompt. No answer lands on its line.
     */
    queries: RegExp;
  };
}

/** What a POSIX shell adds to the code that they all share. */
export interface Templates {
  /** Defines our functions around those of `hooks.sh`. */
  hooks: string;
  /** Runs one command between its marks. */
  run: string;
  /** Goes before `run` when the hooks may have been lost. */
  reinstall: string;
  /** The line that is typed. It is short, because a line editor takes it a key at a time. */
  trigger: string;
}

/** A shell with a language of its own shares no code, and writes all of it. */
export interface Syntax {
  hooks(constants: Readonly<Record<string, string>>, overrides: Readonly<Record<string, string>>): string;
  /** The script that is posted. `stdin` and `stderr` are redirections, and `flags` are traits that `hooks.sh` lists. */
  command(
    request: Pick<CommandOptions, 'cwd' | 'env'> & {
      command: string;
      nonce: string;
      lastStatus: number;
      hidden: boolean;
    },
    more: { stdin: string; stderr: string; flags: string[]; overridden: string[] },
  ): string;
  /** The line that is typed. It is given the file of the hooks, as a word, when they may have been lost. */
  trigger(hooks: string | undefined): string;
  /** As `restoreScript`. */
  restore(remains: { baseline: string; exports: string; prompt: string | undefined }): string;
  /** Exports `value` if the variable still has the `old` one. */
  replaceVariable(name: string, old: string, value: string): string;
}

export function hasOwnSyntax(templates: Templates | Syntax): templates is Syntax {
  return 'command' in templates;
}

/** Puts shell code in the `@NAME@` slots of a template. What is put in is not searched for slots. */
export function fill(template: string, slots: Readonly<Record<string, string>>): string {
  return template.replace(/@([A-Z_]+)@/g, (slot, name: string) => slots[name] ?? slot);
}

/** How the scripts take a value that may be unset: after an `x`, or empty. */
export function optional(value: string | undefined): string {
  return value === undefined ? '' : `x${value}`;
}
