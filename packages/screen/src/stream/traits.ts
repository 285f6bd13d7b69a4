import { CAN, CR, LF, type Sequence, SGR } from './sequence.js';

const ERASE_IN_LINE = 0x4b;
const TO_COLUMN = 0x47;

/** What is known of a run of output without emulating it. */
export interface Traits {
  /** How many CRLFs it has. */
  lines: number;
  /** It only draws on the cursor's line, moves down and sets the pen. */
  ordinary: boolean;
  /** It sets the pen. */
  styled: boolean;
}

/** The quick way past the commonest sequence. Returns `start` if what starts there does not just set the pen. */
export function colorEnd(bytes: Uint8Array, start: number): number {
  if (bytes[start + 1] !== 0x5b) return start;
  let end = start + 2;
  while (end < bytes.length && (bytes[end] ?? 0) >= 0x30 && (bytes[end] ?? 0) <= 0x3b) end++;
  return bytes[end] === SGR ? end + 1 : start;
}

export function noteControl(traits: Traits, byte: number, previous: number | undefined): void {
  if (byte === LF) traits.lines += previous === CR ? 1 : 0;
  // Backspace can move up a line, and SO and SI switch character sets.
  else if (byte === 0x08 || byte === 0x0e || byte === 0x0f || byte === CAN) traits.ordinary = false;
}

export function noteSequence(traits: Traits, sequence: Sequence, bytes: Uint8Array): void {
  const final = bytes[sequence.bodyEnd - 1];
  const simple =
    sequence.kind === 'CSI' &&
    sequence.state === 'whole' &&
    !sequence.hasControls &&
    bytes[sequence.body - 1] === 0x5b &&
    ((bytes[sequence.body] ?? 0) < 0x3c || sequence.bodyEnd === sequence.body + 1);
  if (simple && final === SGR) traits.styled = true;
  else if (!simple || (final !== ERASE_IN_LINE && final !== TO_COLUMN)) traits.ordinary = false;
}
