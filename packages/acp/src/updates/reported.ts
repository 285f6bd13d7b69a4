import type { ILogger } from '@termyard/core';
import { QueryResponder } from '@termyard/screen/internal';
import { OutputText } from '../host/output-text.js';
import { MAX_KEPT_BYTES, MAX_KEPT_TERMINALS } from '../host/terminals.js';
import { Transcript, type TerminalView } from '../host/transcript.js';
import type { TerminalExitStatus } from '../protocol.js';

const UNKNOWN_EXIT = { exitCode: null, signal: null };

/** What one update says of a terminal that the agent runs itself. */
export interface Report {
  sessionId: string;
  terminalId: string;
  command?: string | undefined;
  /** Takes the place of all earlier output. */
  snapshot?: Uint8Array | undefined;
  output?: Uint8Array | undefined;
  exit?: TerminalExitStatus | undefined;
  toolCallId?: string | undefined;
}

interface ReportedTerminal {
  transcript: Transcript;
  /** Only takes queries out. They were for the agent's terminal, and the editor's must not answer them. */
  filter: QueryResponder | undefined;
  toolCallId: string | undefined;
}

interface Settings {
  cols: number;
  rows: number;
  maxOutputBytes: number;
  logger: ILogger | undefined;
  created(view: TerminalView): void;
}

/** The terminals that agents have told a host of. An agent chooses their ids, which are unique only in a session. */
export class ReportedTerminals {
  readonly #settings: Settings;
  /** Oldest first. */
  readonly #all = new Map<string, ReportedTerminal>();

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** Without a session, the newest that has this id. */
  find(terminalId: string, sessionId?: string): Transcript | undefined {
    if (sessionId !== undefined) return this.#all.get(keyOf(sessionId, terminalId))?.transcript;
    return [...this.#all.values()].findLast(({ transcript }) => transcript.id === terminalId)?.transcript;
  }

  ofToolCall(sessionId: string, id: string): Transcript | undefined {
    return [...this.#all.values()].findLast(
      ({ transcript, toolCallId }) => toolCallId === id && transcript.sessionId === sessionId,
    )?.transcript;
  }

  take(report: Report): TerminalView {
    const terminal = this.#all.get(keyOf(report.sessionId, report.terminalId)) ?? this.#add(report);
    const { transcript } = terminal;
    const { command, snapshot, output, exit } = report;
    if (command !== undefined) transcript.command = command;
    if (snapshot) {
      this.#closeFilter(terminal);
      transcript.restart(this.#newText());
    }
    for (const bytes of [snapshot, output]) {
      if (!bytes) continue;
      const { cols, rows } = this.#settings;
      terminal.filter ??= new QueryResponder({ cols, rows, reply: () => undefined });
      transcript.append(terminal.filter.push(bytes));
    }
    if (exit ?? transcript.status) this.#end(terminal, transcript.status ?? exit);
    this.#makeRoom();
    return transcript;
  }

  /** For those whose agent can no longer tell of their end. */
  endWhere(matches: (sessionId: string) => boolean): void {
    for (const terminal of this.#all.values())
      if (!terminal.transcript.status && matches(terminal.transcript.sessionId)) this.#end(terminal);
  }

  #add({ sessionId, terminalId, command = '', toolCallId }: Report): ReportedTerminal {
    const transcript = new Transcript(
      terminalId,
      { sessionId, command },
      this.#newText(),
      this.#settings.logger,
    );
    const terminal = { transcript, filter: undefined, toolCallId };
    this.#all.set(keyOf(sessionId, terminalId), terminal);
    this.#settings.created(transcript);
    return terminal;
  }

  #end(terminal: ReportedTerminal, exit: TerminalExitStatus = UNKNOWN_EXIT): void {
    this.#closeFilter(terminal);
    terminal.transcript.end(exit);
  }

  #closeFilter(terminal: ReportedTerminal): void {
    if (terminal.filter) terminal.transcript.append(terminal.filter.end());
    terminal.filter?.dispose();
    terminal.filter = undefined;
  }

  #newText(): OutputText {
    return new OutputText(this.#settings.maxOutputBytes, this.#settings);
  }

  /** Those that have ended go first. */
  #makeRoom(): void {
    let bytes = 0;
    for (const { transcript } of this.#all.values()) bytes += transcript.size;
    for (const hasEnded of [true, false]) {
      for (const [key, terminal] of this.#all) {
        if (this.#all.size <= MAX_KEPT_TERMINALS && (bytes <= MAX_KEPT_BYTES || this.#all.size === 1)) return;
        if (hasEnded !== (terminal.transcript.status !== undefined)) continue;
        bytes -= terminal.transcript.size;
        this.#all.delete(key);
        if (!hasEnded) this.#end(terminal);
      }
    }
  }
}

function keyOf(sessionId: string, terminalId: string): string {
  return JSON.stringify([sessionId, terminalId]);
}

const ofHosts = new WeakMap<object, ReportedTerminals>();

/** How the experimental entry reaches a host's, without that being part of the host's API. */
export const reportedTerminals: Pick<typeof ofHosts, 'get' | 'set'> = ofHosts;
