import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

/** V8 doubles it in any flood, to 32 MB or more, and keeps it. */
const MAX_BYTES = 16 * 1024 * 1024;

/**
 * Limits the memory that V8 has for new objects. Its own limit can be set only on Node's command line, which is not
 * always ours. So this turns growth off at the limit, and on again once V8 has given the memory back.
 */
export function limitYoungGeneration(): () => void {
  let growth = 2;
  const observer = new PerformanceObserver(() => {
    const young = getHeapSpaceStatistics().find(({ space_name: name }) => name === 'new_space');
    const wanted = (young?.space_size ?? 0) >= MAX_BYTES ? 1 : 2;
    if (wanted !== growth) setFlagsFromString(`--semi-space-growth-factor=${(growth = wanted)}`);
  });
  observer.observe({ type: 'gc' });
  return () => observer.disconnect();
}
