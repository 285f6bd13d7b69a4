import { closeSync, readFileSync, writeSync } from 'node:fs';
import { FdChannel, FdReader, openFifo, openPty } from '@termyard/adapter-native/internal';
import type { PtySource, Recorder, SavedPty } from '@termyard/adapter-native/internal';
import { requireLibc } from '@termyard/adapter-native/internal/libc';
import type { Channel, ProcessExit, ProgramListener, ProgramSpec } from '@termyard/runner/internal';
import { Kind, type JournalRecord, type Stream } from './journal.js';
import type { KeeperLink } from './link.js';
import { watchOrphan } from './orphans.js';
import { PTY_PREFIX } from './protocol.js';
import { Replay } from './replay.js';
import type { Spool } from './spool.js';

/** Only a parent learns how a process ended. */
const UNKNOWN_EXIT: ProcessExit = { exitCode: null, signal: null };

/** One session's PTYs and its pipe for stderr. The keeper holds them too, and all that is read goes to the spool. */
export class KeptPtys implements PtySource {
  readonly replay: Replay;
  readonly #keeper: KeeperLink;
  readonly #spool: Spool;
  /** The exits that an earlier daemon learned of after it last saved the session's state, by pid. */
  readonly #recordedExits = new Map<number, ProcessExit>();
  /** Reports the exits of adopted programs, which must follow their replayed output. */
  readonly #dueExits: (() => void)[] = [];
  readonly #drains: Record<Stream, () => void> = {
    [Kind.Terminal]: () => undefined,
    [Kind.Stderr]: () => undefined,
  };
  #channel: FdChannel | undefined;
  /** Closes the channel, while it is open. */
  #end: ((exit: ProcessExit) => void) | undefined;

  /** `records` are those that follow the state from which the session is carried on. */
  constructor(keeper: KeeperLink, spool: Spool, records: readonly JournalRecord[] = []) {
    this.#keeper = keeper;
    this.#spool = spool;
    this.replay = new Replay(records);
    for (const { bytes } of records.filter(({ kind }) => kind === Kind.Exit))
      this.#recordedExits.set(...(JSON.parse(bytes.toString()) as [number, ProcessExit]));
  }

  open(spec: ProgramSpec, listener: ProgramListener): Channel {
    const { program, args, cwd, cols, rows } = spec;
    const env = Object.entries(spec.env).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}=${value}`,
    );
    const started = this.#keeper.spawn({ program, args, env, cwd, cols, rows });
    if (!started) return openPty(spec, listener);
    return this.#take({ pid: started.pid, inputPath: started.path }, started.descriptors, listener).channel;
  }

  adopt(saved: SavedPty, listener: ProgramListener): Channel {
    const { pid } = saved;
    const exit = saved.exit ?? this.#recordedExits.get(pid);
    if (exit) {
      const drain = (): void => void this.replay.deliver(Kind.Terminal, (bytes) => listener.data(bytes));
      if (!saved.exit) this.#drains[Kind.Terminal] = drain;
      this.#dueExits.push(() => listener.exit(exit));
      return endedChannel(saved, saved.exit ? () => undefined : drain);
    }
    const inherited = this.#keeper.claim(`${PTY_PREFIX}${pid}`);
    if (!inherited) throw new Error('the keeper did not hold its terminal');
    const { channel, ended } = this.#take(saved, inherited.descriptors, listener);
    if (inherited.exit || !inherited.isChild) this.#dueExits.push(() => ended(inherited.exit));
    this.#takeUnwrittenInput(channel);
    return channel;
  }

  readonly openStderr: PtySource['openStderr'] = (file, onData) => {
    const key = `stderr ${file}`;
    const inherited = this.#keeper.claim(key)?.descriptors[0];
    const fd = inherited ?? openFifo(file);
    const reader = new FdReader(fd, onData, this.#recorder(Kind.Stderr));
    try {
      // With no reader in the gap between two daemons, a program's next write to the pipe would kill it.
      if (inherited === undefined) this.#keeper.hold(key, [fd]);
    } catch (error) {
      reader.close();
      throw error;
    }
    this.#drains[Kind.Stderr] = () => reader.drain();
    return {
      drain: () => reader.drain(),
      pause: () => reader.pause(),
      resume: () => reader.resume(),
      close: () => {
        this.#keeper.release(key);
        reader.close();
      },
    };
  };

  /** For an adopted session, once all that listens to it is in place. */
  catchUp(): void {
    this.replay.run(this.#drains);
    this.reportExits();
  }

  reportExits(): void {
    for (const report of this.#dueExits.splice(0)) report();
  }

  /** Leaves a successor the input that the program has had no room for. It may be secret, so it stays out of the journal. */
  handOnInput(): void {
    const channel = this.#channel;
    if (!channel?.hasQueuedInput) return;
    const fd = requireLibc().memoryFile('termyard-input');
    const bytes = channel.queuedInput();
    writeSync(fd, bytes, 0, bytes.length, 0);
    this.#keeper.hold(`input ${channel.pid}`, [fd]);
  }

  /** For a session that is over, even if its program could not be killed. */
  close(): void {
    this.#end?.(UNKNOWN_EXIT);
  }

  #takeUnwrittenInput(channel: FdChannel): void {
    const key = `input ${channel.pid}`;
    const fd = this.#keeper.claim(key)?.descriptors[0];
    if (fd === undefined) return;
    this.#keeper.release(key);
    channel.write(readFileSync(fd));
    closeSync(fd);
  }

  /** `ended` takes what the keeper says of the program: its exit, or undefined if it will never know of one. */
  #take(
    { pid, inputPath }: SavedPty,
    [master = -1, slave = -1]: number[],
    listener: ProgramListener,
  ): { channel: FdChannel; ended: (exit: ProcessExit | undefined) => void } {
    const key = `${PTY_PREFIX}${pid}`;
    const channel = new FdChannel(
      {
        ...{ pid, inputPath, isTerminal: true, readFd: master, writeFd: master, inputFd: slave },
        resize: (...size) => requireLibc().resize(master, ...size),
        recorder: this.#recorder(Kind.Terminal),
      },
      listener,
    );
    let stopWatching: (() => void) | undefined;
    const end = (exit: ProcessExit): void => {
      stopWatching?.();
      this.#end = undefined;
      // Once the keeper lets go, only the journal has the last of the output and the exit.
      channel.drain();
      this.#spool.append(Kind.Exit, [pid, exit]);
      this.#keeper.release(key);
      channel.end(exit);
    };
    const ended = (exit: ProcessExit | undefined): void => {
      if (exit) end(exit);
      else stopWatching ??= watchOrphan(pid, master, () => end(UNKNOWN_EXIT));
    };
    this.#keeper.watch(key, ended);
    this.#channel = channel;
    this.#end = end;
    this.#drains[Kind.Terminal] = () => channel.drain();
    return { channel, ended };
  }

  #recorder(stream: Stream): Recorder {
    return {
      buffer: this.#spool.journal.hands[stream],
      record: (length) => this.#spool.appendRead(stream, length),
      replay: (deliver) => this.replay.deliver(stream, deliver),
    };
  }
}

/** Stands for a terminal that closed before this daemon began. */
function endedChannel({ pid, inputPath }: SavedPty, drain: () => void): Channel {
  const nothing = (): void => undefined;
  return {
    ...{ pid, inputPath, isTerminal: true, hasQueuedInput: false, drain },
    ...{
      write: nothing,
      discardInput: nothing,
      resize: nothing,
      pause: nothing,
      resume: nothing,
      signal: nothing,
    },
  };
}
