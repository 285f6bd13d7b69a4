import type { Emulator } from '../emulator/emulator.js';
import { GRAPHEME_CLUSTERS, PASSED_MODES } from '../emulator/passed-modes.js';
import { cursorStyleOf } from '../paint/modes.js';
import { penSettings } from '../paint/pen.js';

/** DECRQM. 1 is set, 2 is reset, and 0 is a mode that the terminal does not have. */
export function modeReport(emulator: Emulator, body: string): string {
  const mode = body.startsWith('?') ? parseInt(body.slice(1), 10) : NaN;
  if (!PASSED_MODES.includes(mode)) return emulator.ask(`\x1b[${body}`);
  // Our widths go by code points, so no program is invited to turn clusters on.
  return `\x1b[?${mode};${emulator.passed.has(mode) ? 1 : mode === GRAPHEME_CLUSTERS ? 0 : 2}$y`;
}

/** DECRQSS. xterm.js's own answers for the pen and the cursor never change. */
export function settingReport(emulator: Emulator, body: string): string {
  const { fg, bg, extended } = emulator.core._inputHandler._curAttrData;
  if (body === '$qm') return `\x1bP1$r${penSettings(fg, bg, extended._ext)}m\x1b\\`;
  const style = body === '$q q' && cursorStyleOf(emulator);
  return style ? `\x1bP1$r${style} q\x1b\\` : emulator.ask(`\x1bP${body}\x1b\\`);
}
