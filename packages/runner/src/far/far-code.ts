import { TerminalError } from '@termyard/core';
import { cdCommand, shellQuote } from '@termyard/core/adapter';
import { fill, type Templates } from '../dialects/dialect.js';
import { shellCode } from '../shell-code.generated.js';
import { ShellCode, type CommandScript, type ShellSetup } from '../shell/shell-code.js';
import { restoreScript } from '../start/restore.js';
import type { TypedMailbox } from './typed-mailbox.js';
import { asLines, encode, encodeCode, MAX_LINE_CHARACTERS } from './typing.js';

export type FarKind = 'bash' | 'zsh' | 'sh';

/** What a far shell has said of itself. */
export interface FarFacts {
  kind: FarKind;
  pid: number;
  hasJobControl: boolean;
  roundTripMs: number;
  /** Where it can write a file, if anywhere. */
  folder?: string | undefined;
  /** It is a bash that can source a here-string. Under a bare `eval`, bash would announce each job and its own exit. */
  sources?: boolean | undefined;
  /** Its last command may replace it, which then ends with no word from our hooks. */
  mayExec?: boolean | undefined;
}

/** Ctrl-U. The greeting must not complete a line that someone has half typed. */
const KILL_LINE = '\x15';
const SLOT = /@([A-Z_]+)@/;

/** A dialect's templates, for a shell that gets them by typing. */
export class FarCode extends ShellCode {
  readonly #setup: ShellSetup;
  readonly #mailbox: TypedMailbox;
  readonly #facts: FarFacts;
  /** Makes the names of a command's files its own. */
  #nonce = '';

  constructor(setup: ShellSetup, mailbox: TypedMailbox, token: string, facts: FarFacts) {
    super(setup, mailbox, { token });
    this.#setup = setup;
    this.#mailbox = mailbox;
    this.#facts = facts;
  }

  get greeting(): string {
    return KILL_LINE + fill(shellCode['far-greeting.sh'], { TOKEN: this.token, RECEIVE: receive('\\') });
  }

  /** The lines that the greeting waits for. `restore` is what is left of a shell that this one replaces. */
  installation(restore: string, restarts: boolean): Buffer {
    const { slots, pieces } = this.#template();
    const template = pieces.map((piece, index) =>
      index % 2 === 0 ? shellQuote(piece) : `"\${${slots.indexOf(piece) + 1}}"`,
    );
    const ours = fill(shellCode['far-hooks.sh'], {
      ID: this.#id,
      RECEIVE: receive('builtin '),
      TEMPLATE: template.join(''),
    });
    const code = fill(shellCode['far-install.sh'], {
      SHELL: this.#facts.kind,
      HOOKS: shellQuote(this.hooks(ours)),
      RESTARTS: restarts ? '1' : '',
      RESTORE: shellQuote(restore),
    });
    return asLines(encodeCode(code));
  }

  override post(request: CommandScript): string {
    const { folder } = this.#facts;
    if (request.input !== undefined && folder === undefined) {
      throw new TerminalError('input needs a file, and the far shell has no folder that it can write in.', {
        code: 'TERMINAL_UNSUPPORTED',
      });
    }
    this.#nonce = request.nonce;
    this.#facts.mayExec = /\bexec\s/.test(request.command);
    const stderrPath = request.stderrPath && folder !== undefined ? this.path('stderr') : undefined;
    // The line that is typed has replaced `$_` and `PIPESTATUS` by the time that the script could look at them.
    return super.post({ ...request, stderrPath, lastWasTyped: false, reinstall: false });
  }

  protected override deliver(
    _templates: unknown,
    values: Readonly<Record<string, string>>,
    request: CommandScript,
  ): string {
    const { stderrPath, hidden, env = {} } = request;
    const { input } = this.#mailbox;
    this.#mailbox.input = undefined;
    const words = this.#template().slots.map((slot) => (slot === 'HOOKS' ? '/dev/null' : values[slot]));
    const steps = [
      stderrPath && `__ty_put stderr ${shellQuote(stderrPath)} ''`,
      input !== undefined && `__ty_put input ${shellQuote(this.path('input'))} '${encode(input)}'`,
      `__ty_fill ${words.map((word) => shellQuote(word ?? '')).join(' ')}`,
    ];
    const code = encodeCode(steps.filter(Boolean).join(';'));
    // What is on the line is echoed, and the shell may keep it in its history.
    const isSecret = hidden || input !== undefined || Object.keys(env).length > 0;
    const isOnLine = !isSecret && code.length <= MAX_LINE_CHARACTERS;
    if (!isOnLine) this.#mailbox.post('', asLines(code));
    const { kind, sources } = this.#facts;
    const evaluation = `${kind === 'sh' ? '\\eval' : '\\builtin eval'} "$__ty${this.#id}"`;
    const run = sources ? `\\builtin . /dev/stdin<<<'${evaluation}'` : evaluation;
    // As in trigger.bash, a failure in an && list sets off no ERR trap.
    return ` __ty_take${this.#id}${isOnLine ? ` '${code}@'` : ''}&&${run}${kind === 'bash' ? '&&:' : ''}\n`;
  }

  protected override path(name: string): string {
    const { folder } = this.#facts;
    return folder === undefined ? super.path(name) : `${folder}/.termyard-${this.#nonce}-${name}`;
  }

  get #id(): string {
    return this.token.slice(-8);
  }

  /** Text and the names of slots by turns, and those names once each. It first empties the variable that holds it. */
  #template(): { pieces: string[]; slots: string[] } {
    const { run } = this.#setup.dialect.templates as Templates;
    const pieces = `{ __ty${this.#id}=; } 2>/dev/null\n${run}`.split(SLOT);
    return { pieces, slots: [...new Set(pieces.filter((_, index) => index % 2 === 1))] };
  }
}

/** Code that takes a new far shell to the old one's directory, and gives it the variables that the old one sent as it left. */
export function farRestoreScript(cwd: string, sent: { baseline: string; exports: string }): string {
  return `${restoreScript({ ...sent, prompt: undefined, terminal: '/dev/tty' })}\n\\${cdCommand(cwd)}\n`;
}

function receive(BUILTIN: string): string {
  return fill(shellCode['far-receive.sh'], { BUILTIN }).trim();
}
