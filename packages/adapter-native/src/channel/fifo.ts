import { execFileSync } from 'node:child_process';
import { constants, openSync } from 'node:fs';

/** Opens a named pipe both ways, so that it never blocks and never reaches its end. It is made if it is missing. */
export function openFifo(file: string): number {
  // Not `mkfifo -m`, which in GNU's version fails where there is no /proc.
  execFileSync('/bin/sh', ['-c', '[ -p "$1" ] || { umask 077 && command -p mkfifo "$1"; }', 'sh', file], {
    stdio: 'pipe',
    cwd: '/',
  });
  return openSync(file, constants.O_RDWR | constants.O_NONBLOCK);
}
