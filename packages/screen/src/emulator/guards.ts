import { MAX_ROWS } from '@termyard/core/adapter';
import type { IUnicodeVersionProvider } from '@xterm/headless';
import { unicodeWidths } from '../unicode.js';
import type { Core } from './internals.js';
import { boundedLinks } from './links.js';

/** More repeats of one character than any program asks for. */
const MAX_REPEAT = 65_535;

/** Unicode's own limit for stream-safe text. */
const MAX_ACCENTS = 30;
/** Below this bit, a character's properties are its width and whether it joins the one before. */
const STATE_SHIFT = 3;

/** Unicode 11 widths that count a cell's accents, so that no cell grows without end. */
export function guardedWidths(): IUnicodeVersionProvider {
  const widths = unicodeWidths();
  return {
    version: widths.version,
    wcwidth: (code) => widths.wcwidth(code),
    charProperties(code, preceding) {
      const properties = widths.charProperties(code, preceding);
      if ((properties & 1) === 0) return properties;
      const accents = (preceding >> STATE_SHIFT) + 1;
      return accents > MAX_ACCENTS ? 0 : properties | (accents << STATE_SHIFT);
    },
  };
}

/** Keeps odd output from making xterm.js hang, throw or grow. */
export function guard({ _inputHandler: handler, _oscLinkService: links }: Core): void {
  Object.assign(links, boundedLinks());
  // It loops as often as these ask, up to 2^31 times. Past the size of a screen, more changes nothing.
  for (const final of 'ILMSTZb') {
    handler._parser.registerCsiHandler({ final }, ({ params }) => {
      params[0] = Math.min(params[0] ?? 0, final === 'b' ? MAX_REPEAT : MAX_ROWS);
      return false;
    });
  }
  // "Erase above" from the last cell of the screen reaches for a row below it, and throws half-way.
  const erase = handler.eraseInDisplay.bind(handler);
  handler.eraseInDisplay = (params, respectProtect) => {
    try {
      return erase(params, respectProtect);
    } catch {
      return erase({ params: Int32Array.of(2) }, respectProtect);
    }
  };
}
