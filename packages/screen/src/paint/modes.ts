import type { Emulator } from '../emulator/emulator.js';
import { MAX_KEYBOARD_STACK, PASSED_MODES, SCHEME_REPORTS, SIZE_REPORTS } from '../emulator/passed-modes.js';

const MOUSE_PROTOCOLS = { none: 0, x10: 9, vt200: 1000, drag: 1002, any: 1003 };
const MOUSE_ENCODINGS = { DEFAULT: 0, SGR: 1006, SGR_PIXELS: 1016 };
const CURSOR_STYLES = { block: 2, underline: 4, bar: 6 };
const KEYBOARD_OFF = `\x1b[<${MAX_KEYBOARD_STACK}u`;
const OFF_BY_DEFAULT = [1, 9, 12, 45, 1000, 1002, 1003, 1004, 1006, 1016, 2004, ...PASSED_MODES];

/** `MODES_OFF`, less the end of synchronized output. */
export const RESET_FOR_PAINT = [
  // CAN ends any sequence that was cut short.
  '\x18',
  KEYBOARD_OFF,
  // Entering first means that leaving never brings back a cursor position from long ago.
  '\x1b[?1049h\x1b[?1049l',
  // Origin mode and the scroll region both move the cursor.
  `\x1b7${KEYBOARD_OFF}\x1b[?6l\x1b[r\x1b8`,
  ...OFF_BY_DEFAULT.map((mode) => `\x1b[?${mode}l`),
  '\x1b[?7h\x1b[?25h\x1b[4l\x1b[20l\x1b>\x1b[>4;0m\x1b[0 q',
  '\x1b[0"q\x1b[0m\x1b]8;;\x1b\\\x1b(B\x1b)B\x1b*B\x1b+B\x0f',
].join('');

/** Leaves the alternate screen and turns off whatever a program may have left on. The text and cursor stay. */
export const MODES_OFF = `${RESET_FOR_PAINT}\x1b[?2026l`;

/** Turns off the modes in which keys or reports come as sequences, which a shell would take for text. */
export const REPORTS_OFF = `${KEYBOARD_OFF}\x1b[>4;0m\x1b[?${SCHEME_REPORTS}l\x1b[?${SIZE_REPORTS}l`;

/** As DECSCUSR numbers it. Undefined while it is the viewer's own. */
export function cursorStyleOf({ core }: Emulator): number | undefined {
  const { cursorStyle, cursorBlink } = core.coreService.decPrivateModes;
  return cursorStyle && CURSOR_STYLES[cursorStyle] - (cursorBlink ? 1 : 0);
}

/** The modes that differ from a fresh terminal's, apart from those that change how text is drawn. */
export function paintModes(emulator: Emulator): string {
  const { terminal, core, passed } = emulator;
  const { modes, options } = terminal;
  const cursorStyle = cursorStyleOf(emulator);
  const on = [
    modes.applicationCursorKeysMode && 1,
    options.cursorBlink && 12,
    modes.reverseWraparoundMode && 45,
    MOUSE_PROTOCOLS[modes.mouseTrackingMode],
    modes.sendFocusMode && 1004,
    MOUSE_ENCODINGS[core.coreMouseService.activeEncoding],
    modes.bracketedPasteMode && 2004,
    modes.synchronizedOutputMode && 2026,
  ];
  return [
    passed.paint(),
    ...on.map((mode) => (mode ? `\x1b[?${mode}h` : '')),
    modes.applicationKeypadMode ? '\x1b=' : '',
    options.convertEol ? '\x1b[20h' : '',
    cursorStyle ? `\x1b[${cursorStyle} q` : '',
    core.coreService.isCursorHidden ? '\x1b[?25l' : '',
  ].join('');
}
