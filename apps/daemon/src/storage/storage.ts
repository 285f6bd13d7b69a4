import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import type { Config } from '@termyard/config';
import { messageOf } from '@termyard/core/internal';
import type { SavedSessionInfo } from '@termyard/sessiond-protocol';
import PQueue from 'p-queue';
import type { TranscriptSize } from '@termyard/sessiond-protocol';
import type { AppendFile } from './append-file.js';
import { Disk, ifMissing } from './disk.js';
import { fileStem } from './file-name.js';
import { LIMITS, type Limits } from './limits.js';
import { ProtocolLog } from './protocol-log.js';
import { Recording } from './recording.js';
import { Recordings } from './recordings.js';
import { prune } from './retention.js';
import { listSaved } from './saved-sessions.js';
import { SessionFiles } from './session-files.js';
import { readState, STATE_FOLDER, writeState, type SavedSession } from './state-file.js';
import { openTranscript, readTranscript, type TranscriptPage } from './transcript.js';
import { readSizes, TranscriptSizes } from './transcript-sizes.js';

export type { SavedSession, SessionFiles, TranscriptPage };

interface LiveTranscript {
  transcript: AppendFile;
  sizes: TranscriptSizes;
  recording?: Recording | undefined;
  users: number;
}

export interface StorageOptions {
  directory: string;
  /** Read as each session opens, so later changes count. */
  config: Pick<Config, 'transcript' | 'record' | 'protocolLog'>;
  warn: (message: string) => void;
  limits?: Partial<Limits>;
}

/** What is known of the files of a session that an earlier daemon began. */
export interface CarriedOn {
  kinds: SessionFiles['kinds'] | undefined;
  /** Output that did not reach the transcript. */
  unfiled: Uint8Array;
  lastActivity: number;
}

export interface StoredSession {
  carriedOn?: CarriedOn | undefined;
  sessionId: string;
  cols: number;
  rows: number;
  /** Undefined for a session that is never saved. It leaves alone what was saved under its id. */
  capture: ((isBusy: boolean) => SavedSession | Promise<SavedSession>) | undefined;
}

const PRUNE_EVERY_MS = 60 * 60 * 1000;
/** Saves are limited because each holds a snapshot and a descriptor, and a thousand sessions can be due together. */
const SAVES_AT_ONCE = 8;
/** An earlier daemon has surely saved a session that has been quiet for this long. */
const SAVED_WITHIN_MS = 10_000;

/** The daemon's state folder. Trouble with the disk is a warning, and never reaches a session. */
export class Storage {
  readonly recordings: Recordings;
  readonly #config: StorageOptions['config'];
  readonly #folders: Record<'state' | 'logs' | 'sizes' | 'records', string>;
  readonly #disk: Disk;
  readonly #protocolLog: ProtocolLog;
  /** By file stem. An id that is used again at once shares the writer, which keeps its bytes in order. */
  readonly #live = new Map<string, LiveTranscript>();
  /** The last work on each state file. Work on one file is done in the order in which it was asked for. */
  readonly #stateWork = new Map<string, Promise<unknown>>();
  readonly #saves = new PQueue({ concurrency: SAVES_AT_ONCE });
  readonly #pruneTimer = setInterval(() => this.#prune(), PRUNE_EVERY_MS).unref();
  #pruning: Promise<unknown> | undefined;
  #bytesSincePrune = 0;

  constructor({ directory, config, warn, limits }: StorageOptions) {
    this.#config = config;
    this.#folders = {
      state: path.join(directory, STATE_FOLDER),
      logs: path.join(directory, 'terminal_logs'),
      sizes: path.join(directory, 'terminal_sizes'),
      records: path.join(directory, 'terminal_records'),
    };
    this.recordings = new Recordings(this.#folders.records);
    this.#disk = new Disk({ ...LIMITS, ...limits }, warn, (bytes) => {
      this.#bytesSincePrune += bytes;
      if (this.#bytesSincePrune > this.#disk.limits.folderBytes / 8) this.#prune();
    });
    this.#protocolLog = new ProtocolLog(path.join(this.#folders.logs, 'unified_sessiond.log'), this.#disk);
    this.#prune();
  }

  /** What was last saved under this id. */
  loadSession(sessionId: string): Promise<SavedSession | undefined> {
    return this.#withStateFile(fileStem(sessionId), (file) => readState(file, this.#disk, sessionId));
  }

  async listSaved(liveIds: string[]): Promise<SavedSessionInfo[]> {
    // A session that has just been stopped may still have its file, and one that has just been retired may not yet.
    await Promise.allSettled(this.#stateWork.values());
    return listSaved(path.dirname(this.#folders.state), liveIds);
  }

  isSaved(sessionId: string): boolean {
    return existsSync(path.join(this.#folders.state, `${fileStem(sessionId)}.json`));
  }

  /** Removes what was saved under this id. False if there was nothing. */
  async forget(sessionId: string): Promise<boolean> {
    const removed = this.#withStateFile(fileStem(sessionId), (file) => rm(file).then(() => true, ifMissing));
    return (await removed) ?? false;
  }

  openSession(session: StoredSession): SessionFiles {
    const { sessionId, capture, carriedOn } = session;
    const { transcript, record } = carriedOn?.kinds ?? this.#config;
    const stem = fileStem(sessionId);
    const disk = this.#disk;
    const live = this.#live.get(stem) ?? this.#openTranscript(stem);
    live.users++;
    if (!carriedOn) live.transcript.startLine();
    else if (transcript && carriedOn.unfiled.length > 0) live.transcript.append(carriedOn.unfiled);
    live.sizes.add(session, live.transcript);
    this.#live.set(stem, live);
    live.recording = record
      ? new Recording(this.recordings.file(sessionId, Date.now()), disk, session)
      : undefined;
    let waitingSave: Promise<unknown> | undefined;

    return new SessionFiles({
      transcript: transcript ? live.transcript : undefined,
      sizes: live.sizes,
      isSaved: carriedOn !== undefined && Date.now() - carriedOn.lastActivity > SAVED_WITHIN_MS,
      recording: live.recording,
      logSequence: this.#config.protocolLog
        ? (sequence) => this.#protocolLog.add(sessionId, sequence)
        : undefined,
      saveState: async (isBusy = false) =>
        capture &&
        (waitingSave ??= this.#withStateFile(stem, (file) =>
          this.#saves.add(() => {
            waitingSave = undefined;
            return disk.tryWrite(file, async () => writeState(file, disk, sessionId, await capture(isBusy)));
          }),
        )),
      removeState: async () =>
        capture && this.#withStateFile(stem, (file) => disk.tryWrite(file, () => rm(file, { force: true }))),
      onClosed: () => {
        if (--live.users === 0) this.#live.delete(stem);
      },
    });
  }

  /** Raw output of a live or ended session. Undefined when none is kept; rejects when the file cannot be read. */
  async readTranscript(
    sessionId: string,
    offset: number,
    maxBytes: number,
  ): Promise<TranscriptPage | undefined> {
    const stem = fileStem(sessionId);
    await this.#live.get(stem)?.transcript.flush();
    return readTranscript(this.#logFile(stem), offset, maxBytes);
  }

  /** Puts on disk what a live session has yet to add to its recording. */
  async flushRecording(sessionId: string): Promise<void> {
    await this.#live.get(fileStem(sessionId))?.recording?.flush();
  }

  /** Those of the output that `readTranscript` has given. */
  readTranscriptSizes(sessionId: string): Promise<TranscriptSize[]> {
    return readSizes(this.#sizesFile(fileStem(sessionId)));
  }

  /** Waits for the last writes. Call it after every session's files have been closed. */
  async close(): Promise<void> {
    clearInterval(this.#pruneTimer);
    await Promise.all([this.#protocolLog.flush(), ...this.#stateWork.values()]);
    await this.#pruning;
  }

  #openTranscript(stem: string): LiveTranscript {
    const file = this.#logFile(stem);
    const sizes = new TranscriptSizes(this.#sizesFile(stem), file, this.#disk);
    return { transcript: openTranscript(file, this.#disk, (bytes) => sizes.write(bytes)), sizes, users: 0 };
  }

  #sizesFile(stem: string): string {
    return path.join(this.#folders.sizes, `${stem}.txt`);
  }

  #logFile(stem: string): string {
    return path.join(this.#folders.logs, `${stem}.log`);
  }

  #withStateFile<Result>(stem: string, work: (file: string) => Promise<Result>): Promise<Result> {
    const done = Promise.allSettled([this.#stateWork.get(stem)])
      .then(() => work(path.join(this.#folders.state, `${stem}.json`)))
      .finally(() => {
        if (this.#stateWork.get(stem) === done) this.#stateWork.delete(stem);
      });
    this.#stateWork.set(stem, done);
    return done;
  }

  #prune(): void {
    if (this.#pruning) return;
    this.#bytesSincePrune = 0;
    const passes = Object.values(this.#folders).map((folder) =>
      prune(folder, this.#disk.limits, (stem) => this.#live.has(stem)).catch((error: unknown) =>
        this.#disk.warnSeldom(folder, `Cannot remove old files from ${folder}: ${messageOf(error)}.`),
      ),
    );
    this.#pruning = Promise.all(passes).finally(() => (this.#pruning = undefined));
  }
}
