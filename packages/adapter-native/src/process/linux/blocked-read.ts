import { readlinkSync } from 'node:fs';
import { peekProc, readProc } from './proc.js';

type Call = 'read' | 'select' | 'poll' | 'ppoll' | 'epoll';

/** The system calls in which a thread can wait for input. Their numbers differ by architecture. */
const callNumbers: Partial<Record<NodeJS.Architecture, Record<Call, number[]>>> = {
  x64: { read: [0, 19, 275], select: [23, 270], poll: [7], ppoll: [271], epoll: [232, 281, 441] },
  arm64: { read: [63, 65, 76], select: [72], poll: [], ppoll: [73], epoll: [22, 441] },
};
/** `POLLIN` and `EPOLLIN`. */
const READABLE = 1;
const POLLFD_BYTES = 8;
/** A call's number, and eight words in hexadecimal. */
const SYSCALL_LINE_BYTES = 256;
/** A program that watches more descriptors than this is a server, not a prompt. */
const MAX_WATCHED = 256;

export interface BlockingCall {
  /** The descriptors whose input would wake the thread. None if it is not waiting for any. */
  descriptors: number[];
  /** It would also wake by itself. */
  hasTimeout: boolean;
}

const NOT_BLOCKED: BlockingCall = { descriptors: [], hasTimeout: false };

/** What a thread is asleep on; undefined if that cannot be known. */
export function readBlockingCall(pid: number, thread: number): BlockingCall | undefined {
  const numbers = callNumbers[process.arch];
  const line = peekProc(`${pid}/task/${thread}/syscall`, 0n, SYSCALL_LINE_BYTES)?.toString();
  if (line === undefined || numbers === undefined) return undefined;
  const [number, ...args] = line.split(' ');
  const call = (Object.keys(numbers) as Call[]).find((name) => numbers[name].includes(Number(number)));
  try {
    return call ? decode(pid, call, args.map(BigInt)) : NOT_BLOCKED;
  } catch {
    // It has moved on since.
    return NOT_BLOCKED;
  }
}

export function isOneOf(pid: number, fd: number, files: readonly string[]): boolean {
  try {
    return files.includes(readlinkSync(`/proc/${pid}/fd/${fd}`));
  } catch {
    return false;
  }
}

function decode(pid: number, call: Call, args: bigint[]): BlockingCall {
  const [first = 0n, second = 0n, third = 0n, , fifth = 0n] = args;
  switch (call) {
    case 'read':
      return { descriptors: [Number(first)], hasTimeout: false };
    case 'select': {
      const count = Math.min(Number(first), MAX_WATCHED);
      if (second === 0n) return NOT_BLOCKED;
      const bits = readMemory(pid, second, Math.ceil(count / 8));
      const descriptors = [...Array(count).keys()].filter((fd) => bits.readUInt8(fd >> 3) & (1 << (fd & 7)));
      return { descriptors, hasTimeout: fifth !== 0n };
    }
    case 'poll':
    case 'ppoll': {
      const count = Math.min(Number(second), MAX_WATCHED);
      const entries = readMemory(pid, first, count * POLLFD_BYTES);
      const descriptors = [...Array(count).keys()]
        .filter((index) => entries.readInt16LE(index * POLLFD_BYTES + 4) & READABLE)
        .map((index) => entries.readInt32LE(index * POLLFD_BYTES))
        .filter((fd) => fd >= 0);
      return { descriptors, hasTimeout: call === 'poll' ? BigInt.asIntN(32, third) >= 0n : third !== 0n };
    }
    case 'epoll': {
      const watched = (readProc(`${pid}/fdinfo/${first}`) ?? '').matchAll(/^tfd:\s*(\d+) events:\s*(\w+)/gm);
      const descriptors = [...watched]
        .filter(([, , events = '0']) => parseInt(events, 16) & READABLE)
        .map(([, fd]) => Number(fd))
        .sort((a, b) => a - b)
        .slice(0, MAX_WATCHED);
      // An event loop, which can take up other work at any time.
      return { descriptors, hasTimeout: true };
    }
  }
}

function readMemory(pid: number, address: bigint, length: number): Buffer {
  return peekProc(`${pid}/mem`, address, length) ?? Buffer.alloc(length);
}
