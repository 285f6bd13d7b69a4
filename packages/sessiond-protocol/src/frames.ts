import { TerminalError } from '@termyard/core';
import type { Message } from './rpc.js';

/** Holds the longest command or result once JSON has escaped it. */
export const MAX_FRAME_BYTES = 64 * 1024 * 1024;
/** A client may hold back its acknowledgement until this much is drawn. The daemon allows for that. */
export const ACK_BYTES = 32 * 1024;

export type Frame =
  | { type: 'control'; message: Message }
  /** Terminal output from the daemon, or typing from a client. */
  | { type: 'data'; streamId: number; bytes: Uint8Array }
  | { type: 'snapshot' | 'repaint'; streamId: number; cols: number; rows: number; bytes: Uint8Array }
  /** A command's plain text in UTF-8: `settled` follows earlier text, and `unfinished` replaces the last one. */
  | { type: 'text'; streamId: number; settled: Uint8Array; unfinished: Uint8Array };

const TYPE_BYTES = { control: 1, data: 2, snapshot: 3, repaint: 4, text: 5 } as const;
const LENGTH_BYTES = 4;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { fatal: true });

/** Throws `TERMINAL_LIMIT` for a frame that a peer would refuse. */
export function encodeFrame(frame: Frame): Uint8Array {
  const type = TYPE_BYTES[frame.type];
  switch (frame.type) {
    case 'control':
      return assemble(type, [], [encoder.encode(JSON.stringify(frame.message))]);
    case 'data':
      return assemble(type, [frame.streamId], [frame.bytes]);
    case 'snapshot':
    case 'repaint':
      return assemble(type, [frame.streamId, frame.cols, frame.rows], [frame.bytes]);
    case 'text':
      return assemble(type, [frame.streamId, frame.settled.length], [frame.settled, frame.unfinished]);
  }
}

function assemble(type: number, numbers: number[], parts: Uint8Array[]): Uint8Array {
  const length = 1 + numbers.length * 4 + parts.reduce((sum, part) => sum + part.length, 0);
  if (length > MAX_FRAME_BYTES) throw tooLong(length);
  const bytes = new Uint8Array(LENGTH_BYTES + length);
  writeNumber(bytes, 0, length);
  bytes[LENGTH_BYTES] = type;
  let at = LENGTH_BYTES + 1;
  for (const number of numbers) {
    writeNumber(bytes, at, number);
    at += 4;
  }
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** Cuts a stream of bytes into frames. Frames share memory with the bytes that were pushed. */
export class FrameDecoder {
  /** The start of a frame whose end has not come. It grows with what arrives, not with what is announced. */
  #partial = new Uint8Array(0);
  #filled = 0;

  /** Frames of unknown types are skipped. After this has thrown, the stream cannot be read further. */
  *push(bytes: Uint8Array): Generator<Frame, void, undefined> {
    let rest = bytes;
    while (rest.length > 0) {
      const size = this.#filled === 0 ? frameSize(rest, rest.length) : Infinity;
      let whole = rest.subarray(0, size);
      if (size <= rest.length) {
        rest = rest.subarray(size);
      } else {
        rest = rest.subarray(this.#collect(rest));
        if (this.#filled < frameSize(this.#partial, this.#filled)) continue;
        whole = this.#partial.subarray(0, this.#filled);
        this.#partial = new Uint8Array(0);
        this.#filled = 0;
      }
      const frame = parseFrame(whole.subarray(LENGTH_BYTES));
      if (frame) yield frame;
    }
  }

  /** Takes bytes up to the end of the length, or else of the frame. Returns how many. */
  #collect(bytes: Uint8Array): number {
    const end = this.#filled < LENGTH_BYTES ? LENGTH_BYTES : frameSize(this.#partial, this.#filled);
    const piece = bytes.subarray(0, end - this.#filled);
    const filled = this.#filled + piece.length;
    if (filled > this.#partial.length) {
      const grown = new Uint8Array(Math.min(end, filled * 4));
      grown.set(this.#partial.subarray(0, this.#filled));
      this.#partial = grown;
    }
    this.#partial.set(piece, this.#filled);
    this.#filled = filled;
    return piece.length;
  }
}

/** The size of the frame that `bytes` begins with, or Infinity while its length is incomplete. */
function frameSize(bytes: Uint8Array, available: number): number {
  if (available < LENGTH_BYTES) return Infinity;
  const length = readNumber(bytes, 0);
  if (length > MAX_FRAME_BYTES) throw tooLong(length);
  if (length === 0) throw malformed('it is empty');
  return LENGTH_BYTES + length;
}

function parseFrame(body: Uint8Array): Frame | undefined {
  const number = (index: number): number => {
    if (body.length < 5 + index * 4) throw malformed('it ends inside its header');
    return readNumber(body, 1 + index * 4);
  };
  switch (body[0]) {
    case TYPE_BYTES.control:
      return { type: 'control', message: parseMessage(body.subarray(1)) };
    case TYPE_BYTES.data:
      return { type: 'data', streamId: number(0), bytes: body.subarray(5) };
    case TYPE_BYTES.snapshot:
    case TYPE_BYTES.repaint: {
      const type = body[0] === TYPE_BYTES.snapshot ? 'snapshot' : 'repaint';
      return { type, streamId: number(0), cols: number(1), rows: number(2), bytes: body.subarray(13) };
    }
    case TYPE_BYTES.text: {
      const end = 9 + number(1);
      if (end > body.length) throw malformed('its settled text is longer than the frame');
      return {
        type: 'text',
        streamId: number(0),
        settled: body.subarray(9, end),
        unfinished: body.subarray(end),
      };
    }
    default:
      return undefined;
  }
}

function parseMessage(bytes: Uint8Array): Message {
  let message: unknown;
  try {
    message = JSON.parse(decoder.decode(bytes));
  } catch {
    // The parser's own message quotes the text, which may be typed input.
    throw malformed('it is not JSON in UTF-8');
  }
  if ((message as Partial<Message> | null)?.jsonrpc !== '2.0')
    throw malformed('it is not a JSON-RPC 2.0 object');
  return message as Message;
}

// A DataView would move each small array off V8's heap, which costs more than the rest of the frame.
function writeNumber(bytes: Uint8Array, at: number, value: number): void {
  for (let index = 0; index < 4; index++) bytes[at + index] = value >>> (24 - index * 8);
}

function readNumber(bytes: Uint8Array, at: number): number {
  let value = 0;
  for (let index = 0; index < 4; index++) value = value * 256 + (bytes[at + index] ?? 0);
  return value;
}

function tooLong(length: number): TerminalError {
  return new TerminalError(`A frame of ${length} bytes is over the limit of 64 MiB.`, {
    code: 'TERMINAL_LIMIT',
  });
}

function malformed(reason: string): TerminalError {
  return new TerminalError(`A frame is malformed: ${reason}.`, { code: 'TERMINAL_PROTOCOL_ERROR' });
}
