import { TerminalError } from '@termyard/core';
import { PlainText } from '@termyard/screen/internal';
import { bash } from '../dialects/bash.js';
import { posix } from '../dialects/posix.js';
import { zsh } from '../dialects/zsh.js';
import type { ProcessExit, Program, ProgramListener } from '../host.js';
import type { Mark } from '../shell/marks.js';
import type { ShellSetup } from '../shell/shell-code.js';
import { isIn, type ShellState } from '../shell/state.js';
import { unknownProcesses } from './bare-host.js';
import { FarCode, farRestoreScript, type FarFacts } from './far-code.js';
import { Greeting } from './greeting.js';
import { TypedMailbox } from './typed-mailbox.js';

const DIALECTS = { bash, zsh, sh: posix };
const RECENT_BYTES = 2048;
const QUOTED_LINES = 8;
/** More than any environment. */
const MAX_SENT_CHARACTERS = 4 * 1024 * 1024;
/** Beside two round trips, for a machine and a link that we cannot see. */
const SLACK_MS = 700;
const MODE_SEQUENCES = /\x1b\[\?[\d;]*[hl]|\x1b[=>]/g;
/** busybox asks this at each prompt, and does without. The answer could come when a command already runs. */
const CURSOR_QUERY = '\x1b[6n';

export interface SavedFarEnd {
  facts: FarFacts;
  /** The status with which the shell has said that it exits. */
  leftWith?: number | undefined;
  isSendingStderr: boolean;
}

export interface FarEnding {
  /** The shell ended by a command's own doing. Otherwise nothing is known of how the command ended. */
  byItself: boolean;
  /** A sentence, without its full stop. */
  reason: string;
  /** What the channel said, if it gave a cause. */
  error?: TerminalError | undefined;
}

interface FarListener extends ProgramListener {
  /** From here to our first prompt, the terminal carries only our plumbing. */
  greeting(): void;
}

/**
 * A shell that can only be typed to and read from, as the runner's `Program`. The carrier is whatever takes bytes there
 * and back: ssh in a near shell, a program of its own, or a WebSocket.
 */
export class FarEnd {
  readonly mailbox = new TypedMailbox();
  readonly code: FarCode;
  readonly facts: FarFacts;
  readonly command: string;
  carrier!: Program;
  start!: Greeting;
  ending: FarEnding | undefined;
  /** What comes now is the running command's stderr, which was kept in a file. */
  isSendingStderr: boolean;
  readonly #setup: ShellSetup;
  #leftWith: number | undefined;
  #recent: Buffer = Buffer.alloc(0);
  #restore = '';
  readonly #sent = { baseline: '', exports: '' };

  /** It sets the dialect of `setup`, once the shell has said what it is. */
  constructor(setup: ShellSetup, token: string, saved?: SavedFarEnd) {
    this.#setup = setup;
    this.command = setup.name;
    this.facts = { kind: 'sh', pid: 0, hasJobControl: false, roundTripMs: 0, ...saved?.facts };
    this.#leftWith = saved?.leftWith;
    this.isSendingStderr = saved?.isSendingStderr ?? false;
    this.code = new FarCode(setup, this.mailbox, token, this.facts);
    setup.dialect = DIALECTS[this.facts.kind];
  }

  /** How much longer than a near shell's its answers may take. */
  get lagMs(): number {
    return 2 * this.facts.roundTripMs + SLACK_MS;
  }

  /** Whether the shell has said that it exits. What follows is the carrier's farewell, and no command's output. */
  get hasLeft(): boolean {
    return this.#leftWith !== undefined;
  }

  save(): SavedFarEnd {
    return { facts: { ...this.facts }, leftWith: this.#leftWith, isSendingStderr: this.isSendingStderr };
  }

  open(openCarrier: (listener: ProgramListener) => Program, listener: FarListener, restore = ''): Program {
    const carrier = openCarrier({
      data: (bytes) => listener.data(bytes),
      exit: (exit) => listener.exit(this.#end(exit)),
    });
    const { channel } = (this.carrier = carrier);
    const { facts, mailbox, code } = this;
    this.#restore = restore;
    this.start = new Greeting({
      command: this.command,
      carrier,
      lastLines: () => this.lastLines(),
      greet: () => {
        listener.greeting();
        this.forgetOutput();
        channel.write(Buffer.from(code.greeting));
      },
      install: (said) => {
        this.#setup.dialect = DIALECTS[Object.assign(facts, said).kind];
        mailbox.post('', code.installation(restore, this.#setup.far === 'own'));
        mailbox.send(channel);
      },
    });
    return {
      processes: unknownProcesses,
      save: () => carrier.save(),
      channel: {
        get pid() {
          return facts.pid;
        },
        get hasQueuedInput() {
          return channel.hasQueuedInput;
        },
        isTerminal: true,
        inputPath: '/dev/tty',
        // Once the carrier has ended, another shell has the terminal.
        write: (bytes) => {
          if (!this.ending) channel.write(bytes);
        },
        discardInput: () => {
          if (!this.ending) channel.discardInput();
        },
        drain: () => channel.drain(),
        resize: (cols, rows) => channel.resize(cols, rows),
        pause: () => channel.pause(),
        resume: () => channel.resume(),
        signal: () => undefined,
      },
    };
  }

  /** `state` is that of a shell that has been taken up from another process. */
  begin(state: ShellState | undefined): void {
    if (state && !isIn(state, 'starting')) this.start.succeed();
    else if (this.#setup.far === 'own') void this.start.awaitPrompt();
    else this.start.greet();
  }

  /** The shell's output, less the echo of what we type and the queries that are better left unanswered. */
  filter(bytes: Buffer, state: ShellState): Buffer {
    this.#recent = Buffer.concat([this.#recent, bytes.subarray(-RECENT_BYTES)]).subarray(-RECENT_BYTES);
    if (isIn(state, 'triggered'))
      return Buffer.from(bytes.toString('latin1').match(MODE_SEQUENCES)?.join('') ?? '');
    if (isIn(state, 'running', 'typed-line') || !bytes.includes(CURSOR_QUERY)) return bytes;
    return Buffer.from(bytes.toString('latin1').replaceAll(CURSOR_QUERY, ''), 'latin1');
  }

  mark(mark: Mark): void {
    this.isSendingStderr = mark.kind === 'rc' && mark.what === 'stderr';
    if (mark.kind === 'begin') this.forgetOutput();
    if (mark.kind !== 'rc') return;
    const { what, detail } = mark;
    if (what === 'send') this.mailbox.send(this.carrier.channel);
    else if (what === 'folder') this.facts.folder = detail.replace(/\/$/, '');
    else if (what === 'sources') this.facts.sources = true;
    else if (what === 'exit') this.#leftWith = Number(detail);
    else if ((what === 'baseline' || what === 'exports') && this.#sent[what].length < MAX_SENT_CHARACTERS)
      this.#sent[what] += `${detail}\n`;
  }

  get recentOutput(): string {
    return this.#recent.toString();
  }

  forgetOutput(): void {
    this.#recent = Buffer.alloc(0);
  }

  /** The latest output as plain text, without the echo of any line of ours. */
  lastLines(count = QUOTED_LINES): string {
    const text = new PlainText();
    const lines = (text.push(this.#recent) + text.unfinished).split('\n');
    const isOurs = (line: string): boolean => /__ty|\\0\d\d|@$|\/dev\/tty/.test(line);
    return lines
      .filter((line) => line.trim() !== '' && !isOurs(line))
      .slice(-count)
      .join('\n');
  }

  /** For the shell that replaces this one. If this one sent no variables, it gets those that this one was given. */
  restoreScript(cwd: string): string {
    return (this.#sent.exports === '' ? this.#restore : '') + farRestoreScript(cwd, this.#sent);
  }

  #end({ exitCode, signal, error }: ProcessExit): ProcessExit {
    this.mailbox.withdraw();
    const left = this.#leftWith;
    // ssh reports its own failure as 255, and a shell that is hung up on runs its EXIT trap too.
    const wasCut = error !== undefined || signal !== null || ((exitCode ?? 0) > 128 && exitCode !== left);
    const byItself = !wasCut && (left !== undefined || (this.facts.mayExec === true && exitCode !== null));
    const how = signal ?? `exit code ${(byItself ? (left ?? exitCode) : exitCode) ?? 'unknown'}`;
    const said = byItself ? '' : this.lastLines(1).trim();
    const reason = byItself
      ? `The shell of \`${this.command}\` has exited (${how})`
      : `The connection of \`${this.command}\` has ended (${error?.message ?? how}${said && `, after ${JSON.stringify(said)}`})`;
    this.ending = { byItself, reason, error };
    if (error) this.start.fail(error);
    return { exitCode: byItself ? (left ?? exitCode) : exitCode, signal };
  }
}

export function connectionError({ reason, error }: FarEnding, advice = ''): TerminalError {
  return (
    error ??
    new TerminalError(`${reason}.${advice}`, { code: 'TERMINAL_DISCONNECTED', details: { far: true } })
  );
}
