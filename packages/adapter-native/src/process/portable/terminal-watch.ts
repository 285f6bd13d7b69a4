// Without /proc nothing shows what a process is asleep on. What there is: the terminal's mode, its foreground group,
// its unread input, and whether the group's processes run or sleep. Only the last needs a listing, and never waits for one.
import type { Readers, Worker } from '@termyard/runner/internal';
import { foregroundName } from '../../channel/pty-binding.js';
import { programName } from '../program-name.js';
import { foregroundGroup, hasUnreadInput, terminalMode, type LocalChannel } from '../terminal.js';
import type { ListedProcess } from './lister.js';
import type { Listing, Listings } from './listings.js';
import { isLaterPid } from './pids.js';

/** A listing is replaced once it is half as old as the terminal's silence, within these bounds. */
const [MIN_AGE_MS, MAX_AGE_MS] = [100, 2000];
/** While bytes pass, a listing is out of date before it arrives. It is made in a pause this long, or once a second. */
const [PAUSE_MS, BUSY_AGE_MS] = [40, 1000];
const SHELLS = new Set(['bash', 'zsh', 'dash', 'sh']);

/** The foreground job as a listing shows it. */
interface Job {
  members: ListedProcess[];
  /** Nothing has been typed or printed since, and the same job has the terminal. */
  isCurrent: boolean;
  listing: Listing;
}

export class TerminalWatch {
  readonly #channel: LocalChannel;
  readonly #listings: Listings;
  /** A plain reader that was seen asleep with no children, and the first listing that showed it so. */
  #sleeper: { state: string; listing: Listing } | undefined;

  constructor(channel: LocalChannel, listings: Listings) {
    this.#channel = channel;
    this.#listings = listings;
  }

  name(): string | undefined {
    const { pid } = this.#channel;
    const name = foregroundGroup(this.#channel) === pid ? this.#foregroundName() : undefined;
    if (name) return name;
    const { isCurrent, listing } = this.#job();
    return (isCurrent && listing.table.get(pid)?.name) || undefined;
  }

  foreground(): { pid: number; name: string } | undefined {
    const { pid: own, isTerminal, pty } = this.#channel;
    const group = isTerminal ? foregroundGroup(this.#channel) : own;
    const known = this.#foregroundName();
    if (group !== undefined && known)
      return {
        pid: group,
        name: programName(known, () => this.#job().listing.table.get(group)?.argv() ?? []),
      };
    if (isTerminal && !pty) return undefined;

    const { members, isCurrent, listing } = this.#job();
    // Without the C library the group is the listing's too, and an old one may show a program that has ended.
    const pid = group ?? (isCurrent ? listing.table.get(own)?.foregroundGroup : undefined);
    if (!pid) return undefined;
    const leader = listing.table.get(pid) ?? members[0];
    return {
      pid,
      name: leader?.name ? programName(leader.name, () => leader.argv()) : (known ?? 'a program'),
    };
  }

  readers(): Readers {
    const channel = this.#channel;
    const byKey = takesKeys(channel);
    const { given = 0, answered = 0 } = channel.traffic?.count(byKey ? 'keys' : 'lines') ?? {};
    if (hasUnreadInput(channel)) return { state: 'not-reading', fingerprint: '' };
    const job = this.#job();
    const { members, isCurrent } = job;
    const leaves = members.filter(({ pid }) => !members.some(({ parent }) => parent === pid));
    if (isCurrent && leaves.length > 0 && leaves.every(({ runnable, name }) => runnable || name === 'sleep'))
      return { state: 'not-reading', fingerprint: '' };

    const reader = this.#loneReader(job, leaves, `${terminalMode(channel) ?? ''} ${given}`);
    if (reader) return { state: 'reading', fingerprint: String(given), name: reader.name, dedicated: true };
    // Output is the only sign that any other program has taken its input.
    const fingerprint = String(answered);
    const leader = this.#foregroundName() ?? leaves[0]?.name ?? '';
    // gpg leaves its question to a helper, which is no part of the job.
    const mayHaveHelper =
      byKey && [leader, ...members.map(({ name }) => name)].some((name) => /^gpg2?$/.test(name));
    if (mayHaveHelper && !isCurrent) return { state: 'not-reading', fingerprint: '' };
    const helper = mayHaveHelper
      ? job.listing.table.all.find(({ name }) => name.startsWith('pinentry'))
      : undefined;
    const name = (helper ?? leaves.at(-1))?.name ?? leader;
    // A program leaves line mode to read keys. Not so sudo, which only passes them on, nor the shell, which may be busy.
    const isOwn = foregroundGroup(channel) === channel.pid;
    const isListed = isCurrent || members.length > 0;
    const listens = byKey && isListed && !isOwn && !['sudo', 'sleep'].includes(leader);
    return { state: listens ? 'reading' : 'unknown', fingerprint, name };
  }

  /** Looks at the foreground's descendants too, since sudo gives its command a terminal of its own. */
  work(): 'computing' | 'pausing' | 'pending' | undefined {
    const { members, isCurrent, listing } = this.#job();
    const all = [...listing.table.withDescendants(members)];
    const isComputing = all.some(({ runnable }) => runnable);
    // A program that draws while it works may never be quiet for long enough to be listed afresh.
    if (!isCurrent) return isComputing && takesKeys(this.#channel) ? 'computing' : 'pending';
    if (isComputing) return 'computing';
    return all.some(({ name }) => name === 'sleep') || this.#foregroundName() === 'sleep'
      ? 'pausing'
      : undefined;
  }

  workers(): Worker[] {
    const { members, listing } = this.#job(MIN_AGE_MS);
    // An old listing must not make a process look idle for longer than it was.
    const isOld = performance.now() - listing.begunAt > BUSY_AGE_MS;
    return members
      .sort((a, b) => a.startedAt - b.startedAt || (isLaterPid(a.pid, b.pid) ? 1 : -1))
      .map((entry) => ({
        pid: entry.pid,
        argv: entry.argv(),
        cpu: entry.cpu,
        runnable: entry.runnable || isOld,
      }));
  }

  /**
   * It has to be seen twice with no work done in between, since a listing may miss a child that is soon gone.
   * `input` changes with whatever could wake it. Until then, the echo of half an answer changes nothing.
   */
  #loneReader(job: Job, [leaf, ...others]: ListedProcess[], input: string): ListedProcess | undefined {
    const { isCurrent, listing } = job;
    const isAlone = leaf && others.length === 0 && listing.table.withDescendants([leaf]).size === 1;
    if (!isAlone || leaf.runnable || !isPlainReader(leaf)) return (this.#sleeper = undefined);
    const state = `${leaf.pid} ${leaf.cpu} ${input}`;
    if (this.#sleeper?.state !== state) this.#sleeper = isCurrent ? { state, listing } : undefined;
    return this.#sleeper && this.#sleeper.listing !== listing ? leaf : undefined;
  }

  #foregroundName(): string | undefined {
    const { pty, inputPath } = this.#channel;
    return pty && foregroundName(pty.master, inputPath);
  }

  #job(maxAgeMs?: number): Job {
    const { pid: leader, isTerminal, traffic } = this.#channel;
    const listing = this.#listings.latest;
    const session = listing.table.inSession(leader);
    const listedGroup = listing.table.get(leader)?.foregroundGroup;
    const group = foregroundGroup(this.#channel) ?? listedGroup;
    // Without a terminal there is no foreground, and input would go to any of them.
    const members = session.filter((entry) => !isTerminal || entry.group === group);
    const activeAt = traffic?.activeAt ?? 0;
    // A listing that shows no foreground, as in a sandbox, is all that there will be.
    const isCurrent = listing.begunAt > activeAt && (!isTerminal || !listedGroup || group === listedGroup);

    const now = performance.now();
    const quietMs = now - activeAt;
    const usualAgeMs = Math.min(Math.max(MIN_AGE_MS, isCurrent ? quietMs / 2 : 0), MAX_AGE_MS);
    if (now - listing.begunAt > (maxAgeMs ?? (quietMs < PAUSE_MS ? BUSY_AGE_MS : usualAgeMs)))
      this.#listings.refresh();
    return { members, isCurrent, listing };
  }
}

/**
 * With no child to wait for, a shell sleeps only in `read`, and so does a `cat` that has no file and leads its job.
 * busybox's ash is left out, since its `sleep` may be built in.
 */
function isPlainReader(entry: ListedProcess): boolean {
  const { name, pid, group } = entry;
  return SHELLS.has(name) || (name === 'cat' && pid === group && entry.argv().length === 1);
}

function takesKeys(channel: LocalChannel): boolean {
  return ['editing', 'raw'].includes(terminalMode(channel) ?? '');
}
