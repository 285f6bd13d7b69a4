import type { StreamMark } from '@termyard/screen/internal';
import { lengthOf } from '../length-of.js';
import { collectGarbageSoon } from '../terminal/collect-garbage.js';
import type { Session } from '../sessions/session.js';
import type { SessionFiles } from '../storage/storage.js';
import type { Launch } from '../terminal/launch.js';
import { Kind } from './journal.js';
import type { Spool } from './spool.js';
import { encodeState, packState } from './state-record.js';

const KiB = 1024;
/** A successor replays all that was read since the state was saved, so that is saved after so much, or after a second. */
const MAX_UNSAVED_BYTES = 16 * 1024 * KiB;
const SAVE_SOON_BYTES = 256 * KiB;
const SOON_MS = 1000;
/** Past this, the screen's output goes to the journal without waiting for the next state. */
const MAX_OUTPUT_BYTES = 256 * KiB;
/** The spool is folded into a checkpoint once it is larger than the last one, and than this. */
const BUSY_SPOOL_BYTES = 1024 * KiB;
/** The same for a session that has gone quiet. By then its screen is parked, and costs nothing to save. */
const QUIET_SPOOL_BYTES = 16 * KiB;
const QUIET_MS = 11_000;
/** A quiet session's checkpoint is deflated, unless that would hold the daemon up for more than some milliseconds. */
const MAX_PACKED_BYTES = 1024 * KiB;

interface Output {
  length: number;
  /** So many of its bytes are in the journal already, in so many `records`. `pieces` are the rest. */
  written: number;
  records: number;
  pieces: Uint8Array[];
  marks: StreamMark[];
}

/**
 * Writes a session's state to its journal. Output needs no more than the spool, since a successor gets the same from
 * replaying it. Any other change is saved before the next turn of the event loop, and what cannot be undone before it
 * is done.
 */
export class Checkpoints {
  readonly #session: Session;
  readonly #launch: Launch;
  readonly #spool: Spool;
  #files: SessionFiles | undefined;
  /** What the screen has been given since the last save. */
  #output = noOutput();
  #unsavedBytes = 0;
  /** The text in the journal of commands that the daemon has let go of. */
  #forgottenBytes = 0;
  /** The size of the last checkpoint before any packing, which is what the next one will cost. */
  #checkpointBytes: number;
  /** An inherited checkpoint counts as packed: a successor does not go over every session again. */
  #isPacked: boolean;
  #isAnswered = false;
  #isFolding = false;
  #isClosed = false;
  #due: NodeJS.Immediate | undefined;
  #full: NodeJS.Immediate | undefined;
  #soon: NodeJS.Timeout | undefined;
  readonly #quiet = setTimeout(() => this.#rest(), QUIET_MS).unref();

  constructor(session: Session, launch: Launch, spool: Spool) {
    this.#session = session;
    this.#launch = launch;
    this.#spool = spool;
    this.#checkpointBytes = spool.journal.checkpointBytes;
    this.#isPacked = spool.journal.isWhole;
    const { events, terminal } = session;
    spool.read.add((length) => this.#noteRead(length));
    terminal.shell.output.add((bytes) => this.#noteOutput(bytes));
    events.mark.add((mark) => {
      if (spool.journal.isWhole) this.#output.marks.push({ ...mark, at: this.#output.length });
    });
    terminal.answering.add(() => {
      if (!this.#isAnswered && !this.#isClosed) spool.append(Kind.Answered);
      this.#isAnswered = true;
    });
    // A resize, because the output after it must be replayed at the new size.
    for (const cause of [events.commandCommitted, events.resize]) cause.add(() => this.save());
    // At once, so that a successor never announces it again.
    events.attention.add(() => this.save());
    // At once, because the client is about to be told that it has been done.
    for (const cause of [events.lease, events.labelled, events.ending]) cause.add(() => this.save());
    const causes = [events.commandQueued, events.commandChanged, events.typedStarted, events.typedEnded];
    for (const cause of [...causes, events.joined, events.exit, terminal.described, terminal.shell.changed])
      cause.add(() => this.saveSoon());
    // Replaying the end of a command that read the terminal types to the shell again. Any other end can wait for the
    // next command's trigger, which halves the saves in a series of quick ones.
    events.commandEnded.add(({ readsTerminal }) => (readsTerminal ? this.saveSoon() : this.#saveLater()));
    events.commandForgotten.add(({ keptBytes }) => {
      this.#forgottenBytes += keptBytes;
      if (!this.#isClosed) this.#quiet.refresh();
    });
  }

  /** Call as the session gets its files. */
  follow(files: SessionFiles): void {
    this.#files = files;
    files.onTranscribed((length) => this.#isClosed || this.#spool.append(Kind.Filed, length));
  }

  saveSoon(): void {
    this.#due ??= setImmediate(() => this.save());
  }

  /** It needs no painting of the screen, which would hold the daemon up. */
  save(): void {
    this.#write('changes');
    if (this.#isLarge) this.#full ??= setImmediate(() => this.#fold('checkpoint'));
  }

  /** Leaves nothing in the journal but the present state. */
  checkpoint(): void {
    this.#write('checkpoint');
  }

  get #staleBytes(): number {
    return this.#spool.journal.spoolBytes + this.#forgottenBytes;
  }

  get #isLarge(): boolean {
    return this.#staleBytes > Math.max(BUSY_SPOOL_BYTES, this.#checkpointBytes);
  }

  /** Makes a quiet session's journal small. */
  #rest(): void {
    if (this.#isClosed) return;
    const isLarge = this.#staleBytes > Math.max(QUIET_SPOOL_BYTES, this.#checkpointBytes / 4);
    const isPackable =
      !this.#isPacked &&
      this.#checkpointBytes > QUIET_SPOOL_BYTES &&
      this.#checkpointBytes <= MAX_PACKED_BYTES;
    if (isLarge || isPackable) this.#fold('packed');
    else this.#write('changes');
    this.#spool.write(() => this.#spool.journal.freeHands());
    collectGarbageSoon();
  }

  #write(form: 'changes' | 'checkpoint' | 'packed'): void {
    clearImmediate(this.#due);
    clearImmediate(this.#full);
    clearTimeout(this.#soon);
    this.#due = this.#full = this.#soon = undefined;
    const { journal } = this.#spool;
    // A spare ends with its client's connection, so no successor wants it.
    if (this.#isClosed || !this.#session.listed) return;
    const isWhole = form !== 'changes' || !journal.isWhole;
    this.#spool.write(() => {
      const parts = this.#encode(isWhole);
      if (!isWhole) return journal.append(Kind.State, parts);
      this.#checkpointBytes = lengthOf(parts);
      this.#isPacked = form === 'packed' && this.#checkpointBytes <= MAX_PACKED_BYTES;
      this.#forgottenBytes = 0;
      journal.checkpoint(this.#isPacked ? packState(parts) : parts);
    });
    this.#output = noOutput();
    this.#unsavedBytes = 0;
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#quiet);
  }

  #encode(isWhole: boolean): Uint8Array[] {
    const { terminal, commands, typed } = this.#session;
    terminal.flush();
    const output = isWhole ? undefined : this.#output;
    return encodeState({
      session: this.#session.save(),
      launch: isWhole ? this.#launch : undefined,
      files: this.#files?.kinds,
      screen: output
        ? undefined
        : { ...terminal.screen.save(), unfiled: Buffer.concat(this.#files?.untranscribed() ?? []) },
      output: Buffer.concat(output?.pieces ?? []),
      outputRecords: output?.records,
      marks: output?.marks,
      commands: commands.save(isWhole),
      typed: typed.save(isWhole),
    });
  }

  #noteOutput(bytes: Uint8Array): void {
    const [output, { journal }] = [this.#output, this.#spool];
    if (this.#isClosed || !journal.isWhole) return;
    output.pieces.push(bytes);
    output.length += bytes.length;
    if (output.length - output.written <= MAX_OUTPUT_BYTES) return;
    this.#spool.write(() => journal.append(Kind.Output, output.pieces));
    [output.pieces, output.written] = [[], output.length];
    output.records++;
  }

  #noteRead(length: number): void {
    if (this.#isClosed) return;
    this.#isAnswered = false;
    this.#quiet.refresh();
    this.#unsavedBytes += length;
    if (this.#unsavedBytes > MAX_UNSAVED_BYTES) this.#full ??= setImmediate(() => this.#saveOrFold());
    else if (this.#unsavedBytes > SAVE_SOON_BYTES) this.#saveLater();
  }

  #saveLater(): void {
    this.#soon ??= setTimeout(() => this.#saveOrFold(), SOON_MS).unref();
  }

  #saveOrFold(): void {
    if (this.#isLarge) this.#fold('checkpoint');
    else this.#write('changes');
  }

  /** Writes a checkpoint, once the screen has been painted in slices. */
  #fold(form: 'checkpoint' | 'packed'): void {
    if (this.#isClosed || this.#isFolding) return;
    const { terminal } = this.#session;
    this.#isFolding = true;
    terminal.flush();
    void terminal.screen.after('save', () => {
      this.#isFolding = false;
      this.#write(form);
    });
  }
}

function noOutput(): Output {
  return { length: 0, written: 0, records: 0, pieces: [], marks: [] };
}
