import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** Lets a wave of sessions park first. */
const DELAY_MS = 2000;
/** A collection stops the daemon for some milliseconds, which less than this is not worth. */
const WORTHWHILE_BYTES = 32 * 1024 * 1024;

let timer: NodeJS.Timeout | undefined;
let leastBytes = 0;

/** V8 collects as it allocates, so an idle daemon would keep what its parked screens have let go of. */
export function collectGarbageSoon(): void {
  timer = timer?.refresh() ?? setTimeout(collect, DELAY_MS).unref();
}

function usedBytes(): number {
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

function collect(): void {
  leastBytes = Math.min(leastBytes, usedBytes());
  if (usedBytes() - leastBytes < WORTHWHILE_BYTES) return;
  setFlagsFromString('--expose-gc');
  // The flag shows only in a new context. Buffers that one collection finds are freed by the next.
  runInNewContext('gc(); gc()');
  leastBytes = usedBytes();
}
