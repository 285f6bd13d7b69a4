import { readlinkSync } from 'node:fs';
import { peekProc, readProc } from './proc.js';

type Call = 'read' | 'select' | 'poll' | 'epoll';

/** The system calls in which a thread can wait for input. Their numbers differ by architecture. */
const callNumbers: Partial<Record<NodeJS.Architecture, Record<Call, number[]>>> = {
  x64: { read: [0, 19, 275], select: [23, 270], poll: [7, 271], epoll: [232, 281, 441] },
  arm64: { read: [63, 65, 76], select: [72], poll: [73], epoll: [22, 441] },
};
/** `POLLIN` and `EPOLLIN`. */
const READABLE = 1;
const POLLFD_BYTES = 8;
/** Room for a call's number, its six arguments and two addresses. */
const SYSCALL_BYTES = 256;
/** A program that watches more descriptors than this is a server, not a prompt. */
const MAX_WATCHED = 256;

/** Whether a thread is asleep until one of these files has input; undefined if that cannot be known. */
export function isBlockedReading(pid: number, thread: number, files: readonly string[]): boolean | undefined {
  const numbers = callNumbers[process.arch];
  const line = peekProc(`${pid}/task/${thread}/syscall`, 0n, SYSCALL_BYTES)?.toString();
  if (line === undefined || numbers === undefined) return undefined;
  const [number, first = '0', second = '0'] = line.split(' ');
  const call = (Object.keys(numbers) as Call[]).find((name) => numbers[name].includes(Number(number)));
  try {
    const descriptors = call ? awaitedDescriptors(pid, call, BigInt(first), BigInt(second)) : [];
    return descriptors.some((fd) => files.includes(readlinkSync(`/proc/${pid}/fd/${fd}`)));
  } catch {
    // It has moved on since.
    return false;
  }
}

function awaitedDescriptors(pid: number, call: Call, first: bigint, second: bigint): number[] {
  switch (call) {
    case 'read':
      return [Number(first)];
    case 'select': {
      const count = Math.min(Number(first), MAX_WATCHED);
      if (second === 0n) return [];
      const bits = readMemory(pid, second, Math.ceil(count / 8));
      return [...Array(count).keys()].filter((fd) => bits.readUInt8(fd >> 3) & (1 << (fd & 7)));
    }
    case 'poll': {
      const count = Math.min(Number(second), MAX_WATCHED);
      const entries = readMemory(pid, first, count * POLLFD_BYTES);
      return [...Array(count).keys()]
        .filter((index) => entries.readInt16LE(index * POLLFD_BYTES + 4) & READABLE)
        .map((index) => entries.readInt32LE(index * POLLFD_BYTES))
        .filter((fd) => fd >= 0);
    }
    case 'epoll':
      return [...(readProc(`${pid}/fdinfo/${first}`) ?? '').matchAll(/^tfd:\s*(\d+) events:\s*(\w+)/gm)]
        .filter(([, , events = '0']) => parseInt(events, 16) & READABLE)
        .map(([, fd]) => Number(fd));
  }
}

function readMemory(pid: number, address: bigint, length: number): Buffer {
  const bytes = peekProc(`${pid}/mem`, address, length);
  if (!bytes) throw new Error(`The memory of process ${pid} cannot be read.`);
  return bytes;
}
