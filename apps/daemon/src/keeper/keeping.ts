import { randomUUID } from 'node:crypto';
import { closeSync } from 'node:fs';
import { readThroughAncestor, shareReapers, sparingLines } from '@termyard/adapter-native/internal';
import { requireLibc } from '@termyard/adapter-native/internal/libc';
import { messageOf } from '@termyard/core/internal';
import type { Client, ClientIdentity } from '../clients/client.js';
import { descriptorOf } from '../descriptor-of.js';
import type { Registry } from '../sessions/registry.js';
import type { Safekeeping } from '../sessions/safekeeping.js';
import type { Session } from '../sessions/session.js';
import { EarlierSession } from './earlier-session.js';
import { Journal, JOURNAL_VERSION } from './journal.js';
import { KeptSession } from './kept-session.js';
import type { KeeperLink } from './link.js';
import { Spool } from './spool.js';
import { sendAll } from './wire.js';

const JOURNAL_PREFIX = 'journal ';
const REAPER_PREFIX = 'reaper ';
/** One death in the middle of a restore may be chance. After so many, the session goes on without its screen. */
const STRIKES_FOR_SCREEN = 2;
const STRIKES_FOR_SESSION = 4;
/** Screens are drawn only when needed. After so many quick deaths they are drawn at once, to find one that is to blame. */
const DEATHS_BEFORE_DRAWING = 4;
const TELL_REAPER_MS = 2000;

/** Keeps every session ready for a successor, and in a successor takes them up again. */
export class Keeping {
  readonly #keeper: KeeperLink;
  readonly #warn: (message: string) => void;
  readonly #kept = new Set<KeptSession>();

  constructor(keeper: KeeperLink, warn: (message: string) => void) {
    this.#keeper = keeper;
    this.#warn = warn;
  }

  keep(): Safekeeping | undefined {
    if (!this.#keeper.isPossible) return undefined;
    const [key, journal] = [`${JOURNAL_PREFIX}${randomUUID()}`, new Journal()];
    try {
      this.#keeper.hold(key, [journal.fd]);
    } catch (error) {
      journal.close();
      throw error;
    }
    return this.#add(key, journal);
  }

  /** Takes up what an earlier daemon left. Throws, with all of it untouched, if that daemon was too new. */
  takeOver(sessions: Registry, expect: (identity: ClientIdentity) => Client): void {
    const keeper = this.#keeper;
    if (!keeper.isPossible) return;
    const journals = keeper
      .inheritedKeys(JOURNAL_PREFIX)
      .map((key) => ({ key, journal: new Journal(keeper.claim(key)?.descriptors[0]) }));
    if (journals.some(({ journal }) => journal.version > JOURNAL_VERSION)) {
      throw new Error(
        `The sessions were saved by a newer Termyard. Use that version, or kill the keeper (pid ${String(keeper.pid)}) to end them.`,
      );
    }
    const earlierReapers = keeper.inheritedKeys(REAPER_PREFIX);
    this.#shareWithKeeper();
    for (const { key, journal } of journals) this.#carryOn(key, journal, sessions, expect);
    for (const key of earlierReapers) this.#dismissReaper(key);
  }

  /** For a planned restart. Nothing may happen between this and the process's exit. */
  handOver(): void {
    for (const { checkpoints, ptys } of this.#kept) {
      checkpoints?.save();
      ptys.handOnInput();
    }
  }

  #add(key: string, journal: Journal, earlier?: EarlierSession): KeptSession {
    const kept = new KeptSession(this.#keeper, key, new Spool(journal, this.#warn), earlier?.spool);
    kept.gone.add(() => this.#kept.delete(kept));
    this.#kept.add(kept);
    return kept;
  }

  #carryOn(
    key: string,
    journal: Journal,
    sessions: Registry,
    expect: (identity: ClientIdentity) => Client,
  ): void {
    // Written before the work and cleared after it, so a daemon that dies of this session leaves it counted.
    const strikes = journal.strikes++;
    let [name, session]: [string, Session | undefined] = ['A session', undefined];
    let kept: KeptSession | undefined;
    try {
      if (strikes > STRIKES_FOR_SESSION) throw new Error('reading its state crashes the daemon');
      const earlier = journal.isWhole ? new EarlierSession(journal.read()) : undefined;
      if (!earlier) return this.#drop(key, journal);
      name = `Session ${earlier.state.name.id}`;
      if (strikes === STRIKES_FOR_SESSION) throw new Error('its state crashes the daemon');
      const withScreen = strikes < STRIKES_FOR_SCREEN;
      kept = this.#add(key, journal, earlier);
      session = sessions.takeUp(earlier.state, earlier.launch, kept);
      this.#catchUp(session, earlier, kept, { sessions, expect, withScreen });
      if (!withScreen)
        this.#warn(`${name} goes on with an empty screen, because its own crashed the daemon.`);
      journal.strikes = 0;
    } catch (error) {
      this.#warn(`${name} could not be carried on, and has been ended: ${messageOf(error)}.`);
      if (session) void sessions.stop(session);
      else if (!kept) this.#drop(key, journal);
      // Stopping waits for the program's exit, which may have come in the gap.
      if (session) kept?.ptys.reportExits();
    }
  }

  #catchUp(
    session: Session,
    earlier: EarlierSession,
    kept: KeptSession,
    how: { sessions: Registry; expect: (identity: ClientIdentity) => Client; withScreen: boolean },
  ): void {
    const [{ terminal }, { ptys }] = [session, kept];
    terminal.replaying = { answers: false, draws: how.withScreen };
    const shown = how.withScreen ? earlier.redraw(terminal) : [];
    const stopCollecting = terminal.events.output.add((bytes) => shown.push(bytes));
    how.sessions.announce(session, earlier.launch);
    session.restore(earlier.state, earlier, how.expect);

    terminal.replaying.answers = !ptys.replay.hasAnswered;
    ptys.replay.onAnswered = () => {
      terminal.flush();
      terminal.replaying = { answers: true, draws: how.withScreen };
    };
    ptys.catchUp();
    terminal.flush();
    terminal.replaying = undefined;
    stopCollecting();
    if (this.#keeper.quickDeaths >= DEATHS_BEFORE_DRAWING) terminal.screen.snapshot();

    const unfiled = Buffer.concat(shown).subarray(earlier.filedBytes);
    how.sessions.publish(session, {
      kinds: earlier.files,
      unfiled,
      lastActivity: earlier.state.terminal.lastActivity,
    });
    if (!how.withScreen) kept.checkpoints?.checkpoint();
  }

  /** Its processes are left to the earlier daemon's reaper. */
  #drop(key: string, journal: Journal): void {
    this.#keeper.release(key);
    journal.close();
  }

  #shareWithKeeper(): void {
    const keeper = this.#keeper;
    shareReapers((input) => {
      const key = `${REAPER_PREFIX}${randomUUID()}`;
      let fd: number | undefined;
      try {
        fd = requireLibc().duplicate(descriptorOf(input) ?? -1);
        keeper.hold(key, [fd]);
      } catch (error) {
        this.#warn(
          `Sessions would end with the daemon, because the keeper cannot hold on: ${messageOf(error)}.`,
        );
      }
      return () => {
        keeper.release(key);
        if (fd !== undefined) closeSync(fd);
      };
    });
    readThroughAncestor((name, position, length) => {
      try {
        const read = keeper.call('peek', { name, position: String(position), length });
        return read && Buffer.from(read.bytes, 'base64');
      } catch {
        // It is closed to the keeper too, as sudo is.
        return undefined;
      }
    });
  }

  /** Once its input is closed, it ends whatever the earlier daemon had started and this one has not taken up. */
  #dismissReaper(key: string): void {
    const fd = this.#keeper.claim(key)?.descriptors[0] ?? -1;
    try {
      sendAll(fd, Buffer.from(sparingLines()), TELL_REAPER_MS);
    } catch (error) {
      // One that is only stuck would wake up to end every session, so it stays held. Otherwise it has been killed.
      if ((error as NodeJS.ErrnoException).code === 'ETIMEDOUT') return;
    }
    this.#keeper.release(key);
    closeSync(fd);
  }
}
