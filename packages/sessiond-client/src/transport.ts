export interface TransportListener {
  /** The listener keeps `bytes`, so the transport must not write to them again. */
  data(bytes: Uint8Array): void;
  close(error?: Error): void;
}

/** An ordered stream of bytes to a daemon. It need not keep the boundaries of what is sent. */
export interface Transport {
  /** Called once, before anything is sent. */
  listen(listener: TransportListener): void;
  send(bytes: Uint8Array): void;
  /** Ends the stream after what was sent. The listener's `close` follows. */
  close(): void;
}

/** The part of a WebSocket that is used. A browser's fits, and so does that of the `ws` package. */
export interface WebSocketLike {
  binaryType: string;
  readonly readyState: number;
  send(bytes: Uint8Array<ArrayBuffer>): void;
  close(): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
}

const CONNECTING = 0;
const OPEN = 1;

/** The socket may still be connecting. */
export function webSocketTransport(socket: WebSocketLike): Transport {
  const early: Uint8Array[] = [];
  const send = (bytes: Uint8Array): void => {
    if (socket.readyState === CONNECTING) early.push(bytes);
    else if (socket.readyState === OPEN) socket.send(bytes as Uint8Array<ArrayBuffer>);
  };
  return {
    listen(listener) {
      socket.binaryType = 'arraybuffer';
      socket.addEventListener('open', () => early.splice(0).forEach(send));
      socket.addEventListener('message', ({ data }) => listener.data(new Uint8Array(data as ArrayBuffer)));
      socket.addEventListener('error', () => listener.close(new Error('the WebSocket failed')));
      socket.addEventListener('close', () => listener.close());
      if (socket.readyState > OPEN) listener.close();
    },
    send,
    close: () => socket.close(),
  };
}
