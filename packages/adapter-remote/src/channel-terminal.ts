import { ShellTerminal } from '@termyard/adapter-native/internal';
import { TerminalError, TerminalSpawnError, type ILogger } from '@termyard/core';
import { messageOf } from '@termyard/core/internal';
import { bareHost, NO_PAGER_ENV, unknownProcesses } from '@termyard/runner/internal';
import type { ProcessExit, Program, ProgramListener } from '@termyard/runner/internal';

interface Size {
  cols: number;
  rows: number;
}

/** The way to an interactive shell on a terminal. */
export interface ByteChannel {
  write(bytes: Uint8Array): void;
  resize(cols: number, rows: number): void;
  close(): void | Promise<void>;
}

export interface ByteListener {
  data(bytes: Uint8Array): void;
  /** Call it once, after the last of the data. Commands fail with `error`, as it is. */
  closed(end: { exitCode?: number | null | undefined; error?: TerminalError | undefined }): void;
}

export interface ChannelOptions {
  /** Names the far end in results and errors. */
  where: string;
  /** Called for each new shell: the first, one that replaces a shell that a command has ended, and one for each `reset`. */
  connect(listener: ByteListener, size: Size): Promise<ByteChannel>;
  cols?: number | undefined;
  rows?: number | undefined;
  logger?: ILogger | undefined;
}

/** A terminal on any byte channel, with no process on this machine. */
export function channelTerminal(options: ChannelOptions): ShellTerminal {
  const { where, cols, rows, logger } = options;
  const host = bareHost((listener, spec) => {
    if (!spec) throw new TerminalError('A channel cannot be taken up by another process.');
    return openChannel(options, { cols: spec.cols, rows: spec.rows }, listener);
  });
  const shell = {
    mode: 'agent',
    program: where,
    far: where,
    cwd: '/',
    env: {},
    pagerSettings: NO_PAGER_ENV,
  } as const;
  return new ShellTerminal(host, () => ({ ...shell, cols, rows }), logger);
}

function openChannel(options: ChannelOptions, size: Size, listener: ProgramListener): Program {
  let channel: ByteChannel | undefined;
  let hasEnded = false;
  let latestSize = size;
  const end = (exit: ProcessExit): void => {
    if (hasEnded) return;
    hasEnded = true;
    listener.exit(exit);
  };
  const own: ByteListener = {
    data: (bytes) => {
      if (!hasEnded) listener.data(bytes);
    },
    closed: ({ exitCode = null, error }) => end({ exitCode, signal: null, error }),
  };
  // A moment later, so that nothing is delivered before the runner has the program.
  const connected = Promise.resolve()
    .then(() => options.connect(own, size))
    .then(
      (opened) => {
        channel = opened;
        if (latestSize !== size && !hasEnded) opened.resize(latestSize.cols, latestSize.rows);
      },
      (cause: unknown) => {
        const message = `Could not connect to ${options.where}: ${messageOf(cause)}`;
        own.closed({
          error: cause instanceof TerminalError ? cause : new TerminalSpawnError(message, { cause }),
        });
      },
    );
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => {
    end({ exitCode: null, signal: 'SIGHUP' });
    return (closing ??= connected
      .then(() => channel?.close())
      .catch((error: unknown) =>
        options.logger?.warn(`Could not close ${options.where}: ${messageOf(error)}`),
      ));
  };
  const nothing = (): void => undefined;
  return {
    save: () => null,
    processes: { ...unknownProcesses, end: close, disown: close },
    channel: {
      pid: 0,
      isTerminal: true,
      inputPath: '/dev/tty',
      // Nothing is typed while this holds.
      get hasQueuedInput() {
        return channel === undefined;
      },
      write: (bytes) => {
        if (!hasEnded) channel?.write(bytes);
      },
      resize(cols, rows) {
        latestSize = { cols, rows };
        if (!hasEnded) channel?.resize(cols, rows);
      },
      ...{ discardInput: nothing, drain: nothing, pause: nothing, resume: nothing, signal: nothing },
    },
  };
}
