import { performance } from 'node:perf_hooks';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { findLibc } from '@termyard/adapter-native/internal/libc';

/** Screens often park many at a time. Waiting this long after the last lets one collection serve them all. */
const DELAY_MS = 2000;
/** A collection stops the daemon for some milliseconds, so it is done only when memory has grown by this much. */
const WORTHWHILE_BYTES = 32 * 1024 * 1024;
/** The share of its time for which a daemon that counts as idle may be working. */
const MAX_UTILIZATION = 0.25;
/** What has waited for one collection does not wait for the next too. */
const BETWEEN_MS = 100;

let timer: NodeJS.Timeout | undefined;
let leastBytes = 0;
let loopAtRequest = performance.eventLoopUtilization();

/**
 * V8 collects garbage only while a program allocates, so an idle daemon would never get back the memory of its parked
 * screens.
 */
export function collectGarbageSoon(): void {
  loopAtRequest = performance.eventLoopUtilization();
  timer = timer?.refresh() ?? setTimeout(collect, DELAY_MS).unref();
}

function usedBytes(): number {
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

function collect(): void {
  // A busy daemon has sessions that would wait, and collects by itself anyway.
  if (performance.eventLoopUtilization(loopAtRequest).utilization > MAX_UTILIZATION)
    return collectGarbageSoon();
  leastBytes = Math.min(leastBytes, usedBytes());
  if (usedBytes() - leastBytes < WORTHWHILE_BYTES) return findLibc()?.trimMemory();
  setFlagsFromString('--expose-gc');
  // `gc` exists only in contexts made after the flag was set. It runs twice: the first finds unused buffers, and the
  // second frees them.
  const gc = runInNewContext('gc') as () => void;
  gc();
  setTimeout(() => {
    gc();
    leastBytes = usedBytes();
    findLibc()?.trimMemory();
  }, BETWEEN_MS).unref();
}
