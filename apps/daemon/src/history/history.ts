import path from 'node:path';
import { messageOf } from '@termyard/core/internal';
import type { HistoryPage } from '@termyard/sessiond-protocol';
import { OutputLog } from '../commands/output-log.js';
import { event } from '../event.js';
import { Disk } from '../storage/disk.js';
import { erase } from './erase.js';
import type { Found } from './found.js';
import { HISTORY_LIMITS, type HistoryLimits } from './limits.js';
import { readPage, type Query } from './query.js';
import { needleFor, type Outcome } from './record.js';
import type { Recording } from './recording.js';
import { prune } from './retention.js';
import { scan, type Line, type ScanOptions } from './scan.js';
import { SegmentWriter, type Due } from './segment-writer.js';
import { withFile } from './segment.js';

/** Records wait this long for others, so that a quick command is written once, and a series of them together. */
const BATCH_MS = 50;
/** Fewer than the results that a session keeps, so a successor has all that this daemon had yet to write. */
const BATCH_COMMANDS = 24;
/** How often the output of running commands is written, and all that was written is forced to the disk. */
const SAVE_EVERY_MS = 1000;
const PRUNE_EVERY_MS = 60 * 60 * 1000;
/** A successor that replays a command's start dates it later than the first daemon did, by the time between them. */
const INHERITED_SLACK_MS = 60 * 60 * 1000;

export interface HistoryOptions {
  directory: string;
  warn: (message: string) => void;
  limits?: Partial<HistoryLimits>;
}

/**
 * Every command that has run, on disk. Memory holds only those that run or wait to be written. Recording never throws
 * and never makes a session wait, and a reader sees all that was recorded before it asked.
 */
export class History {
  /** Grows whenever a command begins, ends or is forgotten, also from one daemon to the next. */
  revision = Date.now();
  readonly changed = event();
  readonly #folder: string;
  readonly #limits: HistoryLimits;
  readonly #disk: Disk;
  readonly #writer: SegmentWriter;
  /** Those that have begun, and whose end is not yet on disk. */
  readonly #open = new Set<Recording>();
  /** Those whose beginning or end is to be written, each with the bytes that it holds in memory for that. */
  #due = new Map<Recording, number>();
  #lastTurn: Promise<unknown> = Promise.resolve();
  #batchTimer: NodeJS.Timeout | undefined;
  #saveTimer: NodeJS.Timeout | undefined;
  #pruneTimer: NodeJS.Timeout | undefined;
  #flushing: Promise<void> | undefined;
  #bytesSincePrune = 0;

  /** It touches no file before `start`. */
  constructor({ directory, warn, limits }: HistoryOptions) {
    this.#folder = path.join(directory, 'terminal_history');
    this.#limits = { ...HISTORY_LIMITS, ...limits };
    this.#disk = new Disk(this.#limits, warn, (bytes) => {
      this.#bytesSincePrune += bytes;
      if (this.#bytesSincePrune > this.#limits.folderBytes / 8) this.#prune();
    });
    this.#writer = new SegmentWriter(this.#folder, this.#disk, this.#limits);
  }

  start(): void {
    this.#prune();
    this.#pruneTimer = setInterval(() => this.#prune(), PRUNE_EVERY_MS).unref();
  }

  begin(recording: Recording): void {
    const { queuedCommands, queuedBytes } = this.#limits;
    if (this.#open.size >= queuedCommands || this.#disk.queuedBytes > 2 * queuedBytes) {
      this.#disk.warnSeldom('commands', 'The disk cannot keep up, so commands are left out of the history.');
      this.#close(recording);
      return;
    }
    this.#open.add(recording);
    this.#queue(recording, recording.beginning.text.length);
  }

  end(recording: Recording, outcome: Outcome): void {
    if (!this.#open.has(recording)) return;
    const { keptBytes, finalLength } = recording.output.log;
    recording.outcome = { ...outcome, outputBytes: finalLength };
    if (recording.keepsOutput && this.#disk.queuedBytes + keptBytes > this.#limits.queuedBytes) {
      recording.keepsOutput = false;
      this.#disk.warnSeldom('output', 'The disk cannot keep up, so output is left out of the history.');
    }
    if (!recording.keepsOutput) recording.output = { log: new OutputLog(), unfinished: '' };
    this.#queue(recording, recording.output.log.keptBytes);
  }

  /** Resolves once all that has been recorded is written, or given up on. */
  flush(): Promise<void> {
    clearTimeout(this.#batchTimer);
    this.#batchTimer = undefined;
    return (this.#flushing ??= this.#inTurn(() => this.#writeDue()).catch((error: unknown) =>
      this.#disk.warnSeldom('write', `Cannot write the history in ${this.#folder}: ${messageOf(error)}.`),
    ));
  }

  async list(query: Query): Promise<HistoryPage> {
    const { revision } = this;
    await this.flush();
    return { ...(await readPage((options) => this.#read(options), query)), revision };
  }

  /** The latest command with this id. */
  async find(commandId: string): Promise<Found | undefined> {
    await this.flush();
    for await (const { items } of this.#read({ needle: needleFor('id', commandId) })) {
      const found = items.find(({ record }) => record.id === commandId);
      if (found) return found;
    }
    return undefined;
  }

  /** Erases a session's commands, any that runs included, and gives their number. */
  async forget(sessionId: string): Promise<number> {
    await this.flush();
    const running = [...this.#open].filter(
      ({ beginning, place }) => place && beginning.sessionId === sessionId,
    );
    for (const recording of running) this.#close(recording);
    let count = 0;
    for await (const { items } of this.#read({ needle: needleFor('sessionId', sessionId) })) {
      const own = items.filter(({ record, live }) => record.sessionId === sessionId && !live);
      await this.#inTurn(() => erase(own));
      count += own.length;
    }
    this.#noteChange();
    return count;
  }

  /** Writes all that is left. */
  async close(): Promise<void> {
    clearInterval(this.#pruneTimer);
    await this.flush();
    await this.#saveProgress();
    clearTimeout(this.#saveTimer);
  }

  #queue(recording: Recording, bytes: number): void {
    this.#disk.queuedBytes += bytes;
    this.#due.set(recording, (this.#due.get(recording) ?? 0) + bytes);
    if (this.#due.size >= BATCH_COMMANDS && recording.outcome) void this.flush();
    else this.#batchTimer ??= setTimeout(() => void this.flush(), BATCH_MS).unref();
    this.#noteChange();
  }

  #close(recording: Recording): void {
    this.#open.delete(recording);
    recording.onDone?.();
  }

  #noteChange(): void {
    this.revision++;
    this.changed.emit();
  }

  /** Work on the files is done one piece at a time, so that nobody reads a record while it is being completed. */
  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.#lastTurn.then(work);
    this.#lastTurn = done.catch(() => undefined);
    return done;
  }

  async #writeDue(): Promise<void> {
    const due = this.#due;
    [this.#due, this.#flushing] = [new Map<Recording, number>(), undefined];
    if (due.size === 0) return;
    const batch = [...due.keys()].map((recording): Due => ({ recording, outcome: recording.outcome }));
    try {
      await this.#findInherited(batch.map(({ recording }) => recording));
      const unwritten = [];
      for (const item of batch) {
        const { place } = item.recording;
        if (!this.#open.has(item.recording)) continue;
        if (!place || (item.outcome && !(await this.#writer.finish(item, place)))) unwritten.push(item);
      }
      await this.#writer.append(unwritten);
    } finally {
      for (const { recording, outcome } of batch) if (outcome) this.#close(recording);
      for (const bytes of due.values()) this.#disk.queuedBytes -= bytes;
      this.#saveSoon();
    }
  }

  /** Goes on with the records that an earlier daemon began, and drops the commands that it finished or forgot. */
  async #findInherited(recordings: Recording[]): Promise<void> {
    const wanted = new Map(recordings.filter((one) => one.isInherited).map((one) => [one.beginning.id, one]));
    if (wanted.size === 0) return;
    let since = Infinity;
    for (const { beginning } of wanted.values())
      since = Math.min(since, beginning.startedAt - INHERITED_SLACK_MS);
    for (const recording of wanted.values()) recording.isInherited = false;

    for await (const { items } of scan(
      this.#folder,
      { skips: (_, writtenAt) => writtenAt < since },
      (line) => line,
    )) {
      for (const { record, place } of items) {
        const recording = wanted.get(record.id);
        if (!recording) continue;
        wanted.delete(record.id);
        if ('status' in record && record.status === 'running') recording.place = place;
        else this.#close(recording);
      }
      if (wanted.size === 0) return;
    }
  }

  #saveSoon(): void {
    this.#saveTimer ??= setTimeout(() => void this.#save(), SAVE_EVERY_MS).unref();
  }

  async #save(): Promise<void> {
    await this.#saveProgress();
    const files = [...this.#writer.unsynced];
    this.#writer.unsynced.clear();
    // Not in turn, since a busy disk takes its time over this. A file that has gone needs nothing more.
    for (const file of files) await withFile(file, 'r', (handle) => handle.datasync()).catch(() => undefined);
    this.#saveTimer = undefined;
    if (this.#open.size + this.#writer.unsynced.size > 0) this.#saveSoon();
  }

  #saveProgress(): Promise<void> {
    return this.#inTurn(async () => {
      for (const recording of this.#open) if (!recording.outcome) await this.#writer.saveProgress(recording);
    });
  }

  #read({ since = 0, ...options }: Pick<ScanOptions, 'before' | 'needle'> & { since?: number | undefined }) {
    return scan(
      this.#folder,
      {
        ...options,
        // A file's time is coarser than the clock.
        skips: (name, writtenAt) => writtenAt < since - 2000 && !this.#hasRunning(name),
        inTurn: (work) => this.#inTurn(work),
        onNewerVersion: (file) =>
          this.#disk.warnSeldom('version', `${file} is from a newer Termyard, so the history leaves it out.`),
      },
      (line) => this.#interpret(line),
    );
  }

  #interpret({ record, place }: Line): Found | undefined {
    if (!('status' in record)) return undefined;
    if (record.status !== 'running') return { record, place };
    const live = [...this.#open].find(
      ({ place: own }) => own?.start === place.start && own.segment.name === place.segment.name,
    );
    return live ? { record, place, live } : { record: { ...record, status: 'lost' }, place };
  }

  #hasRunning(segmentName: number): boolean {
    return [...this.#open].some(({ place }) => place?.segment.name === segmentName);
  }

  #prune(): void {
    this.#bytesSincePrune = 0;
    // After a flush, by which the commands that this daemon has inherited have found their records.
    this.flush()
      .then(() => this.#inTurn(() => prune(this.#folder, this.#limits, (name) => this.#hasRunning(name))))
      .catch((error: unknown) =>
        this.#disk.warnSeldom('prune', `Cannot remove old files from ${this.#folder}: ${messageOf(error)}.`),
      );
  }
}
