import { TerminalError } from '@termyard/core';
import type { TerminalRequest } from '../protocol.js';
import type { Owner } from './register.js';
import type { Transcript } from './transcript.js';

/** How many terminals can be unreleased at once. Only an agent that never releases comes near it. */
const MAX_TERMINALS = 1024;
/** The output of released terminals is kept for the editor, and the oldest is dropped past either of these. */
export const MAX_KEPT_TERMINALS = 1024;
export const MAX_KEPT_BYTES = 64 * 1024 * 1024;

interface HostedTerminal {
  transcript: Transcript;
  owner: Owner;
  kill: () => Promise<void>;
}

/** A host's terminals, and whose they are. */
export class Terminals {
  /** Those that are being released stay until their processes have gone. */
  readonly #live = new Map<string, HostedTerminal>();
  readonly #released = new Map<string, Transcript>();

  checkRoom(): void {
    if (this.#live.size < MAX_TERMINALS) return;
    throw new TerminalError(`${MAX_TERMINALS} terminals are open, which is the limit. Release some first.`, {
      code: 'TERMINAL_LIMIT',
    });
  }

  add(terminal: HostedTerminal): void {
    this.#live.set(terminal.transcript.id, terminal);
  }

  transcript(id: string): Transcript | undefined {
    return this.#live.get(id)?.transcript ?? this.#released.get(id);
  }

  /** The terminal that a request names, if the request may have it. */
  find({ sessionId, terminalId }: TerminalRequest, owner: Owner): HostedTerminal {
    const refuse = (cause: string): TerminalError =>
      new TerminalError(`Terminal ${terminalId} ${cause}.`, { code: 'TERMINAL_NOT_FOUND' });
    if (this.#released.has(terminalId)) throw refuse('was not found: it has been released');
    const terminal = this.#live.get(terminalId);
    if (!terminal) throw refuse('was not found: the id is unknown');
    if (terminal.transcript.sessionId !== sessionId || (owner && owner !== terminal.owner)) {
      throw refuse(`was not found in session ${sessionId}: it belongs to another session`);
    }
    return terminal;
  }

  async release({ transcript, kill }: HostedTerminal): Promise<void> {
    this.#released.set(transcript.id, transcript);
    await kill();
    this.#live.delete(transcript.id);
    let bytes = 0;
    for (const kept of this.#released.values()) bytes += kept.size;
    for (const [id, kept] of this.#released) {
      if (bytes <= MAX_KEPT_BYTES && this.#released.size <= MAX_KEPT_TERMINALS) break;
      if (this.#live.has(id)) continue;
      this.#released.delete(id);
      bytes -= kept.size;
    }
  }

  async releaseWhere(matches: (terminal: HostedTerminal) => boolean): Promise<void> {
    await Promise.all([...this.#live.values()].filter(matches).map((terminal) => this.release(terminal)));
  }
}
