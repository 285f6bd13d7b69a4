// Deno's `node:fs` knows only the descriptors that it opened itself, and so not a PTY's master. There the C library
// does the reading, writing and closing.
import { closeSync, readSync, writeSync } from 'node:fs';
import { findLibc, requireLibc, type Libc } from '../libc.js';

const IS_DENO = process.versions.deno !== undefined;

function libcForDeno(): Libc | undefined {
  return IS_DENO ? findLibc() : undefined;
}

/** Throws the reason if this runtime could not use a descriptor that an add-on has opened. */
export function requireForeignDescriptors(): void {
  if (IS_DENO) requireLibc();
}

/** Reads what a non-blocking descriptor has now into the rest of `buffer`, and gives its length. */
export function readAvailable(fd: number, buffer: Buffer, offset: number): number {
  if (offset === buffer.length) return 0;
  try {
    const libc = libcForDeno();
    if (libc) return libc.read(fd, buffer.subarray(offset));
    return readSync(fd, buffer, offset, buffer.length - offset, null);
  } catch {
    return 0;
  }
}

/** Gives the number of bytes written. A descriptor that is full throws `EAGAIN`. */
export function writeSome(fd: number, bytes: Uint8Array): number {
  return libcForDeno()?.write(fd, bytes) ?? writeSync(fd, bytes);
}

export function closeDescriptor(fd: number): void {
  try {
    closeSync(fd);
  } catch (error) {
    const libc = libcForDeno();
    if (!libc) throw error;
    libc.close(fd);
  }
}
