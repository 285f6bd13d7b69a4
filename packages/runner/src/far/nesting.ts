import { invalidArgument } from '@termyard/core/adapter';
import { TerminalError } from '@termyard/core';
import type { Host } from '../host.js';
import type { CursorLine } from '../input/cursor-line.js';
import type { LiveShell, SavedLiveShell } from '../shell/live-shell.js';
import { isIn } from '../shell/state.js';
import { carriedBy, standByCarrier } from './carrier.js';
import { connectionError, type FarEnding } from './far-end.js';
import { labelOf, notEntered } from './messages.js';
import { awaitFarPrompt } from './prompt-watch.js';

const MAX_DEPTH = 16;

/** A shell that has ended, and that later commands may still be meant for. */
type Loss = Omit<FarEnding, 'error'> & { command: string; cwd: string };

export interface SavedNesting {
  levels: { command: string; live: SavedLiveShell }[];
  lost: Loss[];
}

export interface NestingSite {
  root(): LiveShell;
  cursor(): CursorLine;
  /** The line that a person typed last, unless it was private. */
  typedLine(): string | undefined;
  open(host: Host, command: string, saved: SavedLiveShell | undefined, onExit: () => void): LiveShell;
}

interface Entry {
  /** What we started the foreground with, if it is ours. */
  command: string | undefined;
  isVouchedFor: boolean;
  /** Once it is true, nothing is entered. */
  isOver: () => boolean;
  entered: () => void;
}

/** The state of a terminal whose far shells ended with the process that held them. */
export function lostNesting(commands: readonly string[]): SavedNesting {
  const lost = commands.map((command) => {
    const reason = `The connection of \`${command}\` has ended, with the session that had it`;
    return { command, reason, byItself: false, cwd: '/' };
  });
  return { levels: [], lost };
}

/**
 * The shells that a terminal has entered, outermost first. One that ends is not forgotten but lost: it still counts in
 * `depth`, and commands fail until their caller leaves it with `exit` or enters it again. So none runs in an outer shell
 * by surprise.
 */
export class Nesting {
  readonly #site: NestingSite;
  readonly #levels: LiveShell[] = [];
  #lost: Loss[];
  /** The shell that is being greeted. It is not saved: a successor cannot know how much it has been typed. */
  #newcomer: LiveShell | undefined;

  constructor(site: NestingSite, saved?: SavedNesting) {
    this.#site = site;
    this.#lost = [...(saved?.lost ?? [])];
    for (const { command, live } of saved?.levels ?? []) {
      standByCarrier(this.shell);
      this.#levels.push(this.#open(carriedBy(this.shell).host, command, live));
    }
  }

  /** The innermost that is alive. */
  get shell(): LiveShell {
    return this.#levels.at(-1) ?? this.#site.root();
  }

  /** The one that keys go to. */
  get front(): LiveShell {
    return this.#newcomer ?? this.shell;
  }

  get depth(): number {
    return this.#levels.length + this.#lost.length;
  }

  get isLost(): boolean {
    return this.#lost.length > 0;
  }

  /** The commands that led to each, lost or not. */
  get commands(): string[] {
    return [
      ...this.#levels.map(({ far }) => far?.command ?? ''),
      ...this.#lost.map(({ command }) => command),
    ];
  }

  get where(): string | undefined {
    const own = this.#site.root().far?.command;
    const path = [...(own === undefined ? [] : [own]), ...this.commands];
    return path.length === 0 ? undefined : path.join(' › ') + (this.isLost ? ' (ended)' : '');
  }

  get cwd(): string {
    return this.#lost.at(-1)?.cwd ?? this.shell.state.cwd;
  }

  save(): SavedNesting | undefined {
    if (this.depth === 0) return undefined;
    const levels = this.#levels.map((live) => ({ command: live.far?.command ?? '', live: live.save() }));
    return { levels, lost: [...this.#lost] };
  }

  /** The depth once a shell has been entered from `depth`. It takes the place of those that are lost. */
  depthAfterEntering(depth: number): number {
    if (depth >= MAX_DEPTH)
      throw new TerminalError(`A terminal can be at most ${MAX_DEPTH} shells deep.`, {
        code: 'TERMINAL_LIMIT',
      });
    return Math.min(depth, this.isLost ? this.#levels.length : depth) + 1;
  }

  /**
   * Throws unless a command that was meant for `depth` may start now. While a shell is lost, only the command that led
   * to it may: any other could be meant to go on from there, as `sudo -i` is.
   */
  check(depth: number, enters: string | undefined): void {
    const [lost] = this.#lost;
    if (lost && enters !== '' && labelOf(enters ?? '') !== lost.command)
      throw this.#lossError(lost, 'has not run');
    if (depth === this.depth) return;
    const why = depth > this.depth ? 'a shell that was not entered, or has been left' : 'a shell further out';
    throw new TerminalError(`The command was meant for ${why}, so it has not run.`, {
      code: 'TERMINAL_CLOSED',
    });
  }

  /** Forgets the innermost lost shell, and gives the notice of that. */
  leave(): string {
    const left = this.#lost.pop()?.command ?? '';
    const { where } = this;
    return `Left \`${left}\`. Commands now run in ${where === undefined ? "the terminal's own shell" : `\`${where}\``}.`;
  }

  /** For a command under which an entered shell has ended: the notice for its result. Throws if it has no result. */
  explainLoss(): string {
    const cut = this.#lost.find(({ byItself }) => !byItself);
    if (cut) throw this.#lossError(cut, 'may or may not have finished');
    return `${this.#lost[0]?.reason ?? ''}. ${this.#advice()}`;
  }

  /** Greets the shell that the innermost one's foreground leads to. Rejects if there is none. */
  async enter({ command, isVouchedFor, isOver, entered }: Entry): Promise<void> {
    const outer = this.shell;
    const { program } = outer;
    const hasBegun = (): boolean => runsProgram(outer);
    if (command === undefined && !hasBegun())
      throw invalidArgument(
        'The shell is at its prompt, so there is no other to enter. Give the command that starts one.',
      );
    const isLeft = (): boolean => isOver() || (command === undefined && !hasBegun());
    const cursor = (): CursorLine => this.#site.cursor();
    const isHalfTyped = (): boolean => outer.state.line.halfTyped;
    const reason = await awaitFarPrompt({
      isHalfTyped,
      program,
      cursor,
      isOver: isLeft,
      hasBegun,
      isVouchedFor,
    });
    if (isOver()) return;
    const typed = command ?? (outer.typed.isRunning ? this.#site.typedLine() : undefined);
    const label = labelOf(typed ?? '') || (program.processes.foreground()?.name ?? 'shell');
    if (reason ?? isLeft()) throw notEntered(label, reason ?? 'ended before it gave a shell');

    const { host, release } = carriedBy(outer);
    const live = (this.#newcomer = this.#open(host, label));
    try {
      await live.start.ready;
      if (isOver() || isIn(live.state, 'exited')) return;
      this.#levels.push(live);
      this.#lost = [];
      outer.typed.end(null);
      standByCarrier(outer);
      entered();
    } finally {
      this.#newcomer = undefined;
      if (this.shell !== live) release();
    }
  }

  /** Ends a greeting that is under way. */
  cancelGreeting(): void {
    this.#newcomer?.start.close();
  }

  #open(host: Host, command: string, saved?: SavedLiveShell): LiveShell {
    const live = this.#site.open(host, command, saved, () => {
      if (this.#levels.at(-1) !== live || !live.far?.ending) return;
      const { byItself, reason } = live.far.ending;
      this.#levels.pop();
      this.#lost.unshift({ command, byItself, reason, cwd: live.state.cwd });
    });
    return live;
  }

  #lossError(loss: Loss, fate: string): TerminalError {
    return connectionError(loss, ` The command ${fate}. ${this.#advice()}`);
  }

  #advice(): string {
    const times = this.#lost.length > 1 ? ` ${this.#lost.length} times` : '';
    return `Enter \`${this.#lost[0]?.command ?? ''}\` again, or run \`exit\`${times} to go on in the shell outside it.`;
  }
}

function runsProgram({ state, program }: LiveShell): boolean {
  if (isIn(state, 'running', 'typed-line', 'overtaken')) return true;
  // A line that was typed ahead runs after a prompt.
  const leader = isIn(state, 'at-prompt') ? program.processes.foreground() : undefined;
  return leader !== undefined && leader.pid !== program.channel.pid;
}
