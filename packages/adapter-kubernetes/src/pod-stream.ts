import type { V1Status } from '@kubernetes/client-node';
import type { WebSocket } from 'ws';
import type { Fault } from './errors.js';

/** A message's first byte names its stream. */
const STREAM = { stdin: 0, stdout: 1, status: 3, resize: 4 };
/** A connection that has answered none of this many pings is cut, although nothing has closed it. */
const MAX_UNANSWERED_PINGS = 3;

/** The process's exit code, or else why there is none. */
export type StreamEnd = { exitCode: number } | { fault: Fault };

/** An exec or attach connection to a container. */
export class PodStream {
  readonly #socket: WebSocket;
  #unanswered = 0;
  #end: StreamEnd | undefined;

  constructor(socket: WebSocket, listener: { data?(bytes: Uint8Array): void; closed(end: StreamEnd): void }) {
    this.#socket = socket;
    socket.on('pong', () => (this.#unanswered = 0));
    socket.on('message', (message: Buffer) => {
      this.#unanswered = 0;
      // Each stream opens with an empty message.
      if (message.length < 2) return;
      if (message[0] === STREAM.stdout) listener.data?.(message.subarray(1));
      if (message[0] !== STREAM.status) return;
      this.#end ??= endOf(message.toString('utf8', 1));
      socket.terminate();
    });
    socket.on('error', ({ code = 'ProtocolError', message }: NodeJS.ErrnoException) => {
      this.#end ??= cut(code, message);
    });
    socket.on('close', (code, reason) => {
      listener.closed(
        this.#end ?? cut('ConnectionClosed', `WebSocket close code ${code} ${reason.toString()}`),
      );
    });
    socket.resume();
  }

  write(bytes: Uint8Array): void {
    this.#socket.send(Buffer.concat([Buffer.of(STREAM.stdin), bytes]));
  }

  resize(cols: number, rows: number): void {
    const size = Buffer.from(JSON.stringify({ Width: cols, Height: rows }));
    this.#socket.send(Buffer.concat([Buffer.of(STREAM.resize), size]));
  }

  /** This also keeps load balancers from closing a connection that is idle. */
  ping(): void {
    if (this.#unanswered++ < MAX_UNANSWERED_PINGS) return this.#socket.ping();
    this.#end ??= cut('Timeout', `${MAX_UNANSWERED_PINGS} pings got no answer`);
    this.close();
  }

  close(): void {
    this.#socket.terminate();
  }
}

function cut(reason: string, message: string): StreamEnd {
  return { fault: { kind: 'disconnected', reason, message } };
}

function endOf(json: string): StreamEnd {
  let status: V1Status;
  try {
    status = { ...(JSON.parse(json) as V1Status) };
  } catch {
    status = { message: json };
  }
  if (status.status === 'Success') return { exitCode: 0 };
  const exitCode = Number(status.details?.causes?.find(({ reason }) => reason === 'ExitCode')?.message);
  if (Number.isInteger(exitCode)) return { exitCode };
  return {
    fault: { kind: 'rejected', reason: status.reason ?? 'InternalError', message: status.message ?? '' },
  };
}
