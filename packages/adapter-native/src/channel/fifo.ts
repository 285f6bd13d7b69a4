import { execFileSync } from 'node:child_process';
import { constants, openSync } from 'node:fs';

const LF = 0x0a;
const CR = 0x0d;

/** Makes a named pipe and opens it both ways, so that it never blocks and never reaches its end. */
export function openFifo(file: string): number {
  execFileSync('/bin/sh', ['-c', 'command -p mkfifo -m 600 "$1"', 'sh', file], { stdio: 'pipe', cwd: '/' });
  return openSync(file, constants.O_RDWR | constants.O_NONBLOCK);
}

/** What a terminal does to output and a pipe does not: LF becomes CRLF. */
export function withCarriageReturns(bytes: Uint8Array): Buffer {
  const converted = Buffer.allocUnsafe(bytes.length * 2);
  let length = 0;
  for (const byte of bytes) {
    if (byte === LF) converted[length++] = CR;
    converted[length++] = byte;
  }
  return converted.subarray(0, length);
}
