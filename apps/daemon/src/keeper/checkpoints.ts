import type { Session } from '../sessions/session.js';
import type { SessionFiles } from '../storage/storage.js';
import type { Launch } from '../terminal/launch.js';
import { Kind } from './journal.js';
import type { Spool } from './spool.js';
import { encodeState } from './state-record.js';

const KiB = 1024;
/** A successor replays all that was read since the state was saved, so that is saved after so much, or after a second. */
const MAX_UNSAVED_BYTES = 16 * 1024 * KiB;
const SAVE_SOON_BYTES = 256 * KiB;
const SOON_MS = 1000;
/** Past this, it is cheaper to save the screen than the output that made it. */
const MAX_OUTPUT_BYTES = 256 * KiB;
/** The spool is folded into a checkpoint once it is larger than the last one, and than this. */
const BUSY_SPOOL_BYTES = 1024 * KiB;
/** The same for a session that has gone quiet. By then its screen is parked, and costs nothing to save. */
const QUIET_SPOOL_BYTES = 16 * KiB;
const QUIET_MS = 12_000;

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
  /** What the screen has been given since the last save. Undefined once that is too much to keep. */
  #output: Uint8Array[] | undefined = [];
  #outputBytes = 0;
  #unsavedBytes = 0;
  /** The text in the journal of commands that the daemon has let go of. */
  #forgottenBytes = 0;
  #isAnswered = false;
  #isClosed = false;
  #due: NodeJS.Immediate | undefined;
  #soon: NodeJS.Timeout | undefined;
  readonly #quiet = setTimeout(() => this.save(QUIET_SPOOL_BYTES, 1 / 4), QUIET_MS).unref();

  constructor(session: Session, launch: Launch, spool: Spool) {
    this.#session = session;
    this.#launch = launch;
    this.#spool = spool;
    const { events, terminal } = session;
    spool.read.add((length) => this.#noteRead(length));
    terminal.shell.output.add((bytes) => {
      if ((this.#outputBytes += bytes.length) > MAX_OUTPUT_BYTES) this.#output = undefined;
      this.#output?.push(bytes);
    });
    terminal.answering.add(() => {
      if (!this.#isAnswered && !this.#isClosed) spool.append(Kind.Answered);
      this.#isAnswered = true;
    });
    // A resize, because the output after it must be replayed at the new size.
    for (const cause of [events.commandCommitted, events.resize]) cause.add(() => this.save());
    const causes = [events.commandQueued, events.commandChanged, events.lease];
    for (const cause of [...causes, events.joined, events.labelled, events.exit, terminal.shell.changed])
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

  /** It writes a checkpoint if the spool is larger than `spoolBytes`, and than this share of the last one. */
  save(spoolBytes = BUSY_SPOOL_BYTES, share = 1): void {
    clearImmediate(this.#due);
    clearTimeout(this.#soon);
    this.#due = this.#soon = undefined;
    const { journal } = this.#spool;
    // A spare ends with its client's connection, so no successor wants it.
    if (this.#isClosed || !this.#session.listed) return;
    const isWhole =
      !journal.isWhole ||
      journal.spoolBytes + this.#forgottenBytes > Math.max(spoolBytes, journal.checkpointBytes * share);
    this.#spool.write(() => {
      const parts = this.#encode(isWhole);
      if (isWhole) journal.checkpoint(parts);
      else journal.append(Kind.State, parts);
    });
    if (isWhole) this.#forgottenBytes = 0;
    this.#output = [];
    this.#outputBytes = this.#unsavedBytes = 0;
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#quiet);
  }

  #encode(isWhole: boolean): Uint8Array[] {
    const { terminal, commands } = this.#session;
    terminal.flush();
    const output = isWhole ? undefined : this.#output;
    return encodeState({
      session: this.#session.save(),
      launch: isWhole ? this.#launch : undefined,
      files: this.#files?.kinds,
      screen: output
        ? undefined
        : { ...terminal.screen.save(), unfiled: Buffer.concat(this.#files?.untranscribed() ?? []) },
      output: Buffer.concat(output ?? []),
      commands: commands.save(isWhole),
    });
  }

  #noteRead(length: number): void {
    if (this.#isClosed) return;
    this.#isAnswered = false;
    this.#quiet.refresh();
    this.#unsavedBytes += length;
    if (this.#unsavedBytes > MAX_UNSAVED_BYTES) this.saveSoon();
    else if (this.#unsavedBytes > SAVE_SOON_BYTES) this.#saveLater();
  }

  #saveLater(): void {
    this.#soon ??= setTimeout(() => this.save(), SOON_MS).unref();
  }
}
