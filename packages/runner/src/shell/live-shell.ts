import { TerminalError } from '@termyard/core';
import { Listeners, startTimer } from '@termyard/core/adapter';
import type { Dialect } from '../dialects/dialect.js';
import { FarEnd, type SavedFarEnd } from '../far/far-end.js';
import type { Greeting } from '../far/greeting.js';
import type {
  Host,
  HostToken,
  Mailbox,
  ProcessExit,
  Program,
  ProgramListener,
  ProgramSpec,
} from '../host.js';
import { DroppedLineWatch } from './dropped-line.js';
import { HeldInput } from '../input/held-input.js';
import { MarkScanner, randomToken, type Mark } from './marks.js';
import { ShellCode, type SavedShellCode, type ShellSetup } from './shell-code.js';
import { StartWatch } from './start-watch.js';
import { advance, awaitsPrompt, awaitsTypedLine, initialState, isIn, ticketOf } from './state.js';
import type { ShellEvent, ShellState, Ticket } from './state.js';
import { StderrStream, withCarriageReturns } from './stderr.js';
import { TypedLines, type SavedTypedLines, type TypedLineEvent } from './typed-lines.js';
import { ViewerFeed, type SavedViewerFeed } from './viewer-feed.js';

/** A prompt that is not seen within this time has been redirected, and is not waited for again. */
const PROMPT_WAIT_MS = 300;

export interface LiveShellListener {
  output(bytes: Uint8Array): void;
  /** A person's typing has changed the state. */
  changed(): void;
  /** A line that a person entered has finished. */
  typedLineEnded(status: number): void;
  editorSkipped(file: string): void;
  typed(event: TypedLineEvent): void;
  size(): { cols: number; rows: number };
  /** `byCommand`: a command of ours ended the shell. */
  exit(exit: ProcessExit, byCommand: boolean): void;
}

/** The command that a shell is running for us. It hears only of what concerns it. */
export interface ShellTenant {
  began(): void;
  data(bytes: Uint8Array): void;
  stderr(bytes: Uint8Array): void;
  /** The answer to a query in its output. */
  answer(bytes: Uint8Array): void;
  returned(status: number, byEndMark: boolean): void;
  shellExited(exit: ProcessExit): void;
}

export interface FreshShell {
  spec: ProgramSpec;
  /** Where it will be, if that is not where its program starts. */
  cwd?: string | undefined;
  /** Shell code to run after the rc file, and the value for `$?`: what is left of the shell that this replaces. */
  restore: Uint8Array;
  lastStatus: number;
}

export interface SavedLiveShell {
  state: ShellState;
  name?: string | undefined;
  code: SavedShellCode;
  /** The beginning of a mark, as latin1. */
  unscanned: string;
  feed: SavedViewerFeed;
  typed?: SavedTypedLines;
  program: HostToken;
  mailbox: HostToken;
  readsStderr: boolean;
  far?: SavedFarEnd | undefined;
}

/**
 * One shell process with our hooks in it, and the owner of its state. It sorts the output into marks, a command's
 * own, and what viewers see.
 */
export class LiveShell {
  /** For a shell that can only be typed to and read from. */
  readonly far: FarEnd | undefined;
  readonly program: Program;
  readonly mailbox: Mailbox;
  readonly code: ShellCode;
  readonly feed: ViewerFeed;
  readonly typed: TypedLines;
  readonly stderr: StderrStream;
  readonly start: StartWatch | Greeting;
  readonly phaseChanges = new Listeners();

  readonly #setup: ShellSetup;
  readonly #listener: LiveShellListener;
  readonly #scanner: MarkScanner;
  readonly #droppedLine: DroppedLineWatch;
  #state: ShellState;
  #name: string | undefined;
  #tenant: ShellTenant | undefined;
  /** A person's typing, while a command of ours is being started. */
  #held: HeldInput | undefined;
  #cancelPromptWait: (() => void) | undefined;
  /** Takes all output but our marks, while the foreground carries another shell. */
  #inner: ((bytes: Buffer) => void) | undefined;

  constructor(host: Host, setup: ShellSetup, from: FreshShell | SavedLiveShell, listener: LiveShellListener) {
    const saved = 'state' in from ? from : undefined;
    this.#setup = { ...setup };
    this.#listener = listener;
    this.#state = 'state' in from ? from.state : initialState(from.cwd ?? from.spec.cwd, from.lastStatus);
    this.#name = saved?.name;
    const code = saved?.code ?? { token: randomToken() };
    this.far = setup.far && new FarEnd(this.#setup, code.token, saved?.far);
    this.mailbox = this.far?.mailbox ?? host.openMailbox(saved?.mailbox);
    this.code = this.far?.code ?? new ShellCode(setup, this.mailbox, code);
    this.feed = new ViewerFeed((bytes) => listener.output(bytes), saved?.feed);
    this.typed = new TypedLines(
      (event) => listener.typed(event),
      () => listener.size(),
      // The shells of one terminal must not give two lines the same number.
      saved?.typed ?? (this.far && { count: Number(code.token), isRunning: false, text: '', held: '' }),
    );
    this.#scanner = new MarkScanner(
      this.code.token,
      (bytes) => this.#onData(bytes),
      (mark) => this.#onMark(mark),
    );
    this.program = this.#open(host, from);
    this.stderr = new StderrStream(this.mailbox, this.program.channel, (bytes) => this.#onStderr(bytes));
    this.start = this.far?.start ?? new StartWatch(this.program, setup, isIn(this.#state, 'starting'));
    this.far?.begin(saved && this.#state);
    this.#droppedLine = new DroppedLineWatch(this.program, () => {
      this.report({ kind: 'line-dropped' });
      listener.typedLineEnded(this.#state.lastStatus);
      listener.changed();
    });
    if (!saved) return;
    if (saved.readsStderr && !isIn(this.#state, 'exited')) this.stderr.open();
    this.#scanner.push(Buffer.from(saved.unscanned, 'latin1'));
    this.#timePrompt();
    if (isIn(this.#state, 'clearing')) this.report({ kind: 'cleared' });
    // What was typed after the state was saved is not known.
    this.report({ kind: 'stray-input' });
  }

  get dialect(): Dialect {
    return this.#setup.dialect;
  }

  /** How much longer than a near shell's its answers may take. */
  get lagMs(): number {
    return this.far?.lagMs ?? 0;
  }

  get state(): ShellState {
    return this.#state;
  }

  /** The name of the process when it first drew our prompt. Under another name, it has exec'd something else. */
  get name(): string | undefined {
    return this.#name;
  }

  save(): SavedLiveShell {
    return {
      state: this.#state,
      name: this.#name,
      code: this.code.save(),
      unscanned: this.#scanner.unfinished.toString('latin1'),
      feed: this.feed.save(),
      typed: this.typed.save(),
      program: this.program.save(),
      mailbox: this.mailbox.save(),
      readsStderr: this.stderr.isOpen,
      far: this.far?.save(),
    };
  }

  /** The one way to change the state. */
  report(event: ShellEvent): void {
    const before = this.#state;
    this.#state = advance(before, event);
    if (this.#state.phase === before.phase) return;
    this.#timePrompt();
    this.#droppedLine.stop();
    if (isIn(this.#state, 'at-prompt')) this.feed.promptEnds();
    this.phaseChanges.emit();
  }

  /** The tenant is about to type its trigger. With no ticket, it is the one that a saved state already names. */
  admit(tenant: ShellTenant, ticket?: Ticket): void {
    this.#tenant = tenant;
    if (ticket) this.report({ kind: 'trigger', ticket });
  }

  /** Takes the shell for being back at its prompt, which it has no hook left to say. */
  abandon(): void {
    this.#tenant = undefined;
    this.feed.endEcho();
    this.report({ kind: 'abandon' });
  }

  divert(inner: ((bytes: Buffer) => void) | undefined): void {
    this.#inner = inner;
  }

  /** A person's typing. */
  write(bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    if (this.#held) return this.#held.add(bytes);
    this.program.channel.write(bytes);
    const { halfTyped, entered } = this.#state.line;
    this.report({ kind: 'keys', text: Buffer.from(bytes).toString('latin1') });
    const { line } = this.#state;
    if (line.halfTyped !== halfTyped || line.entered !== entered) this.#listener.changed();
  }

  /** The command that a query would come from now. */
  get asker(): object | undefined {
    return isIn(this.#state, 'running') ? this.#tenant : undefined;
  }

  /** The reply to a query. */
  answer(bytes: Uint8Array): void {
    if (isIn(this.#state, 'running')) return this.#tenant?.answer(bytes);
    // It would land in the code that is being typed.
    if (this.far && isIn(this.#state, 'starting', 'triggered')) return;
    if (!this.dialect.lineEditor) this.report({ kind: 'stray-input' });
    this.program.channel.write(bytes);
  }

  holdInput(): void {
    this.#held ??= new HeldInput();
  }

  releaseInput(): void {
    const held = this.#held;
    this.#held = undefined;
    try {
      if (held) this.write(held.take());
    } catch (error) {
      if (!(error instanceof TerminalError)) throw error;
    }
  }

  #open(host: Host, from: FreshShell | SavedLiveShell): Program {
    const listener: ProgramListener = {
      data: (bytes) => this.#scanner.push(bytes),
      exit: (exit) => this.#onExit(exit),
    };
    if (this.far) return this.#openFar(this.far, host, from, listener);
    try {
      if ('state' in from) return host.adopt(from.program, listener);
      const start = { platform: host.platform, env: from.spec.env, restore: from.restore };
      return host.start({ ...from.spec, prepare: (pipes) => this.code.prepareStart(start, pipes) }, listener);
    } catch (error) {
      void this.mailbox.dispose();
      throw error;
    }
  }

  #openFar(far: FarEnd, host: Host, from: FreshShell | SavedLiveShell, listener: ProgramListener): Program {
    const greeting = (): void => {
      this.feed.hide('replace');
      this.holdInput();
      far.start.ready.then(
        () => this.releaseInput(),
        () => undefined,
      );
    };
    if ('state' in from) return far.open((own) => host.adopt(from.program, own), { ...listener, greeting });
    const restore = Buffer.from(from.restore).toString();
    return far.open((own) => host.start(from.spec, own), { ...listener, greeting }, restore);
  }

  #timePrompt(): void {
    this.#cancelPromptWait?.();
    if (!awaitsPrompt(this.#state)) return;
    const { phase, promptless } = this.#state;
    this.#cancelPromptWait = startTimer(promptless && !this.far ? 1 : PROMPT_WAIT_MS + this.lagMs, () => {
      this.program.channel.drain();
      if (this.#state.phase === phase) this.report({ kind: 'overdue' });
    });
  }

  #onData(printed: Buffer): void {
    if (this.#inner) return this.#inner(printed);
    const bytes = this.far?.filter(printed, this.#state) ?? printed;
    if (this.far?.isSendingStderr) this.#tenant?.stderr(bytes);
    if (this.far?.isSendingStderr || this.far?.hasLeft) return this.feed.data(bytes);
    this.start.data(bytes);
    this.#droppedLine.data(bytes);
    if (isIn(this.#state, 'running')) this.#tenant?.data(bytes);
    else this.typed.data(bytes);
    const isEditors = !isIn(this.#state, 'running') && !this.typed.isRunning;
    this.feed.data(bytes, isEditors ? this.dialect.lineEditor?.queries : undefined);
  }

  #onStderr(bytes: Uint8Array): void {
    if (!isIn(this.#state, 'triggered')) this.#tenant?.stderr(bytes);
    this.feed.data(withCarriageReturns(bytes));
  }

  #onMark(mark: Mark): void {
    this.far?.mark(mark);
    if (mark.kind === 'rc') return this.start.note(mark.what, mark.detail);
    if (mark.kind === 'editor') {
      if (ticketOf(this.#state)?.hidden === false) this.#listener.editorSkipped(mark.file);
      return;
    }
    // A nested shell can inherit our prompt.
    if ('pid' in mark && mark.pid !== this.program.channel.pid) return;
    this.typed.mark(mark);
    if (mark.kind.startsWith('typed-')) return;
    const before = this.#state;
    this.report(mark);
    if (ticketOf(this.#state)) {
      if (this.#state.phase !== before.phase) this.#tenant?.began();
      // The prompt came late, so the echo of our line is still to come.
      else if (mark.kind === 'prompt-drawn' && isIn(before, 'triggered')) this.feed.expectEcho();
      return;
    }
    if (ticketOf(before) && 'status' in mark) {
      this.#tenant?.returned(mark.status, mark.kind === 'end');
      this.#tenant = undefined;
    }
    if (mark.kind === 'gate' || mark.kind === 'prompt') this.feed.endEcho();
    if (mark.kind === 'prompt') {
      this.feed.promptStarts();
      this.start.succeed();
      if (awaitsTypedLine(before)) this.#listener.typedLineEnded(mark.status);
    } else if (mark.kind === 'prompt-drawn') {
      this.#name ??= this.program.processes.name();
      // A line was entered ahead of this prompt, and its output must not stay hidden.
      if (isIn(before, 'typed-line', 'overtaken')) this.feed.promptEnds();
      if (isIn(before, 'typed-line')) this.#droppedLine.start();
    }
  }

  #onExit(exit: ProcessExit): void {
    this.stderr.drain();
    const before = this.#state;
    this.report({ kind: 'exit' });
    this.typed.end(exit.exitCode);
    this.feed.endEcho();
    this.start.noteExit(describeExit(exit));
    // A command can also leave the shell unable to go on, as `set -t` and a tight `ulimit` do.
    const byAftermath =
      (before.inOurHooks || isIn(before, 'triggered')) && [null, 'SIGXFSZ'].includes(exit.signal);
    this.#listener.exit(exit, isIn(before, 'running') || byAftermath);
    this.#tenant?.shellExited(exit);
    this.#tenant = undefined;
  }
}

export function describeExit({ exitCode, signal }: ProcessExit): string {
  return signal ?? `exit code ${exitCode ?? 'unknown'}`;
}
