import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { findLibc } from '@termyard/adapter-native/internal/libc';

/** Screens often park many at a time. Waiting this long after the last lets one collection serve them all. */
const DELAY_MS = 2000;
/** A collection stops the daemon for some milliseconds, so it is done only when memory has grown by this much. */
const WORTHWHILE_BYTES = 32 * 1024 * 1024;

let timer: NodeJS.Timeout | undefined;
let leastBytes = 0;

/**
 * V8 collects garbage only while a program allocates, so an idle daemon would never get back the memory of its parked
 * screens.
 */
export function collectGarbageSoon(): void {
  timer = timer?.refresh() ?? setTimeout(collect, DELAY_MS).unref();
}

function usedBytes(): number {
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

function collect(): void {
  leastBytes = Math.min(leastBytes, usedBytes());
  if (usedBytes() - leastBytes >= WORTHWHILE_BYTES) collectNow();
  findLibc()?.trimMemory();
}

function collectNow(): void {
  setFlagsFromString('--expose-gc');
  // `gc` exists only in contexts made after the flag was set. It runs twice: the first finds unused buffers, and the
  // second frees them.
  runInNewContext('gc(); gc()');
  leastBytes = usedBytes();
}
