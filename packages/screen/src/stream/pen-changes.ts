import { concat } from '../bytes.js';
import { ESC, SGR } from './sequence.js';

/** Parameters of up to this many characters fit a small integer, at four bits each. */
const MAX_KEY_LENGTH = 7;
/** The keys of `ESC [ m`, `ESC [ 0 m` and `ESC [ 0 0 m`. */
const RESETS = [0, 0x1, 0x11];

/**
 * Sequences that leave the pen as an ordinary run of output does. What comes before a reset does not count,
 * and nor does a sequence that is repeated later.
 */
export function penChanges(bytes: Uint8Array): Uint8Array {
  const kept: Uint8Array[] = [];
  const seen = new Set<number>();
  for (let start = bytes.length - 1; start >= 0; start--) {
    if (bytes[start] !== ESC) continue;
    let key = 0;
    let end = start + 2;
    for (let byte = bytes[end] ?? 0; byte >= 0x30 && byte <= 0x3b; byte = bytes[++end] ?? 0) {
      key = (key << 4) | (byte - 0x2f);
    }
    const isShort = end - start - 2 <= MAX_KEY_LENGTH;
    if (bytes[end] !== SGR || (isShort && seen.has(key))) continue;
    kept.push(bytes.subarray(start, end + 1));
    if (!isShort) continue;
    if (RESETS.includes(key)) break;
    seen.add(key);
  }
  return concat(kept.reverse());
}
