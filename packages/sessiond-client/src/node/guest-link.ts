import { statSync } from 'node:fs';
import type { Socket } from 'node:net';
import { daemonPaths } from '@termyard/config/paths';
import { deferred, messageOf } from '@termyard/core/internal';
import { encodeFrame, FrameDecoder, PROTOCOL_VERSION } from '@termyard/sessiond-protocol';
import type { Frame, Guest, MethodName, Notifications, Params, Size } from '@termyard/sessiond-protocol';
import { GuestOutput } from './guest-output.js';
import { openSocket } from './socket.js';

const STREAM = { streamId: 1 };
const FRAME_BYTES = 64 * 1024;
/** A daemon that has not answered for this long is given up on. */
const ANSWER_MS = 10_000;
/** At the end, how long a daemon may take nothing before it is left to read the rest later. */
const PATIENCE_MS = { answered: 1000, silent: 250 };
/** More than this many connections in a row with no answer, and no daemon is coming. */
const MAX_UNANSWERED = 3;

export interface GuestListener {
  keys(bytes: Uint8Array): void;
  resize?(size: Size): void;
  /** Someone has stopped the session. */
  stop(): void;
  /** Nobody can see the guest or type to it any more. Not called after `end`. */
  lost(reason: string): void;
}

/** A PTY, as a guest describes it. */
export function terminalOf(path: string): Guest['terminal'] {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats && { path, device: `${stats.dev}:${stats.rdev}` };
}

/**
 * Shows a program that runs here in a session of the local daemon. It never throws, starts no daemon and makes the
 * program wait for nothing. It goes on with a successor of the daemon.
 */
export class GuestLink {
  readonly #guest: Guest;
  readonly #by: string;
  readonly #listener: GuestListener;
  readonly #output = new GuestOutput();
  readonly #accepted = deferred<boolean>();
  readonly #over = deferred();
  #socket: Socket | undefined;
  #sent = 0;
  #unanswered = 0;
  #wasAccepted = false;
  #isPaused = false;
  #isOver = false;
  #ending: { exitCode: number | null; isSent: boolean; patience: NodeJS.Timeout } | undefined;
  #answerTimer: NodeJS.Timeout | undefined;

  /** `by` is the name in the history. */
  constructor(
    guest: Omit<Guest, 'runId'>,
    options: { by: string; socket?: string | undefined },
    listener: GuestListener,
  ) {
    // Loading `node:crypto` would add to every command's time.
    const runId = [process.pid, Date.now(), Math.random()].map((part) => part.toString(36)).join('-');
    const program = guest.program.replace(/\p{Cc}/gu, '').slice(0, 64) || '?';
    this.#guest = { ...guest, runId, program };
    this.#by = options.by;
    this.#listener = listener;
    void this.#run(options.socket);
  }

  /** False if there is no daemon, or it refuses. While a daemon is stalled, this is pending. */
  get accepted(): Promise<boolean> {
    return this.#accepted.promise;
  }

  /** Bytes as a terminal would get them. */
  write(bytes: Uint8Array): void {
    if (this.#isOver || this.#ending) return;
    this.#output.append(bytes);
    this.#pump();
  }

  skip(count: number): void {
    this.#output.skip(count);
  }

  /** Resolves once the daemon has all of it, or has stopped taking any. */
  end(exitCode: number | null): Promise<void> {
    if (!this.#isOver && !this.#ending) {
      const patienceMs = this.#wasAccepted ? PATIENCE_MS.answered : PATIENCE_MS.silent;
      this.#ending = {
        exitCode,
        isSent: false,
        patience: setTimeout(() => this.#over.resolve(), patienceMs),
      };
      this.#pump();
    }
    return this.#over.promise;
  }

  async #run(given: string | undefined): Promise<void> {
    try {
      const path = daemonPaths(process.env, given).socket;
      while (!this.#isOver && this.#unanswered++ < MAX_UNANSWERED) {
        this.#answerTimer ??= setTimeout(() => this.#close('The daemon does not answer.'), ANSWER_MS).unref();
        const socket = await openSocket(path);
        if (!socket) break;
        await this.#talk(socket);
      }
      this.#close('No daemon is running.');
    } catch (error) {
      this.#close(messageOf(error));
    }
  }

  /** Resolves when the connection has closed. */
  #talk(socket: Socket): Promise<unknown> {
    const decoder = new FrameDecoder();
    [this.#socket, this.#sent, this.#isPaused] = [socket, 0, false];
    if (this.#ending) this.#ending.isSent = false;
    socket.on('data', (bytes) => {
      try {
        for (const frame of decoder.push(bytes)) if (!this.#isOver) this.#take(frame);
      } catch (error) {
        this.#close(messageOf(error));
      }
    });
    // The guest's own life decides how long this process runs.
    socket
      .unref()
      .on('error', () => undefined)
      .on('drain', () => this.#pump());
    if (this.#isOver) socket.destroy();
    this.#call('hello', { version: PROTOCOL_VERSION, client: { name: this.#by } }, false);
    this.#call('guest.begin', { ...this.#guest, ...STREAM }, true);
    this.#pump();
    return new Promise((resolve) => socket.on('close', resolve));
  }

  #take(frame: Frame): void {
    if (frame.type === 'data') return this.#listener.keys(frame.bytes);
    if (frame.type !== 'control') return;
    const { id, method, params, result, error } = frame.message;
    if (error?.data?.code === 'TERMINAL_UNSUPPORTED')
      this.#close('The daemon is too old to show it. Run `termyard daemon restart`.');
    else if (error) this.#close(error.message);
    else if (method === 'closing') this.#close((params as Notifications['closing']).error.message);
    else if (id === 'guest.end') this.#close('It has ended.');
    else if (method === 'guest.changed') this.#adjust(params as Notifications['guest.changed']);
    else if (method === 'guest.stop') {
      this.#listener.stop();
      this.#close('Its session was stopped.');
    } else if (id === 'guest.begin') {
      clearTimeout(this.#answerTimer);
      [this.#answerTimer, this.#unanswered, this.#wasAccepted] = [undefined, 0, true];
      this.#adjust(result as Notifications['guest.changed']);
      this.#accepted.resolve(true);
    }
  }

  #adjust({ cols, rows, paused }: Size & { paused: boolean }): void {
    this.#isPaused = paused;
    this.#listener.resize?.({ cols, rows });
    this.#pump();
  }

  #pump(): void {
    const [socket, ending] = [this.#socket, this.#ending];
    if (!socket?.writable || (this.#isPaused && !ending)) return;
    ending?.patience.refresh();
    while (this.#sent < this.#output.length && !socket.writableNeedDrain) {
      const { offset, bytes } = this.#output.read(this.#sent, FRAME_BYTES);
      if (offset !== this.#sent) this.#call('guest.seek', { ...STREAM, offset }, false);
      socket.write(encodeFrame({ type: 'data', ...STREAM, bytes }));
      this.#sent = offset + bytes.length;
    }
    if (!ending || ending.isSent || this.#sent < this.#output.length) return;
    ending.isSent = true;
    this.#call('guest.end', { ...STREAM, exitCode: ending.exitCode }, true);
  }

  #call<Name extends MethodName>(method: Name, params: Params<Name>, wantsAnswer: boolean): void {
    const message = { jsonrpc: '2.0', method, params, ...(wantsAnswer && { id: method }) } as const;
    this.#socket?.write(encodeFrame({ type: 'control', message }));
  }

  #close(reason: string): void {
    if (this.#isOver) return;
    this.#isOver = true;
    clearTimeout(this.#answerTimer);
    clearTimeout(this.#ending?.patience);
    this.#socket?.destroy();
    this.#accepted.resolve(false);
    this.#over.resolve();
    // Never from within the constructor.
    if (!this.#ending) queueMicrotask(() => this.#listener.lost(reason));
  }
}
