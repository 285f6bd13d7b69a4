import { MAX_ROWS } from '@termyard/core/adapter';
import type { Core } from './internals.js';
import { boundedLinks } from './links.js';

/** More repeats of one character than any program asks for. */
const MAX_REPEAT = 65_535;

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
