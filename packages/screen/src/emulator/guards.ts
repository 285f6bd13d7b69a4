import type { Terminal } from '@xterm/headless';
import { coreOf, type StringParser } from './internals.js';
import { boundedLinks } from './links.js';

/** The only string that the emulator needs is a hyperlink's, and browsers and terminals take none as long as this. */
const MAX_STRING_CHARACTERS = 16_384;
/** Repeats of one character, with its accents, in UTF-16 units. Programs ask for a row's worth. */
const MAX_REPEAT = 65_535;
/** For `repeat`. xterm.js makes a new one each time, faster than they are freed. */
let repeated: Uint32Array | undefined;

/** Keeps odd output from making xterm.js hang, throw or grow. */
export function guard(terminal: Terminal): void {
  const core = coreOf(terminal);
  const { _inputHandler: handler } = core;
  const { _parser: parser } = handler;
  Object.assign(core._oscLinkService, boundedLinks());
  boundString(parser._oscParser, 'start');
  boundString(parser._dcsParser, 'hook');

  // It loops as often as these ask, up to 2^31 times. Past the size of the screen, more changes nothing.
  const limit = (finals: string, bounded: (count: number) => number): void => {
    for (const final of finals)
      parser.registerCsiHandler({ final }, ({ params }) => ((params[0] = bounded(params[0] ?? 0)), false));
  };
  limit('LMST', (count) => Math.min(count, terminal.rows));
  limit('IZ', (count) => Math.min(count, terminal.cols));
  parser.registerCsiHandler({ final: 'b' }, ({ params }) => (repeat(terminal, params[0] ?? 0), true));

  // "Erase above" from the last cell of the screen reaches for a row below it, and throws half-way.
  const erase = handler.eraseInDisplay.bind(handler);
  handler.eraseInDisplay = (params, respectProtect) => {
    try {
      return erase(params, respectProtect);
    } catch {
      return erase({ params: Int32Array.of(2) }, respectProtect);
    }
  };

  // Output before a full reset is skipped, so it must leave no trace. xterm.js by itself would keep these three.
  terminal.parser.registerEscHandler({ final: 'c' }, () => {
    core.coreService.isCursorHidden = false;
    terminal.options.cursorBlink = terminal.options.convertEol = false;
    return false;
  });
}

/** Once repeats have filled the screen, whole rows of them are left out. That shows only in the scrollback. */
function repeat(terminal: Terminal, count: number): void {
  const { buffers, _inputHandler: handler } = coreOf(terminal);
  const { lines, ybase, x, y } = buffers.active;
  const { precedingJoinState } = handler._parser;
  if (precedingJoinState === 0) return;
  const width = (precedingJoinState >> 1) & 3;
  const text = lines.get(ybase + y).getString(x - width);
  const perRow = Math.floor(terminal.cols / (width || 1));
  const screenful = perRow * (terminal.rows + 1);
  const kept = count > screenful ? screenful + ((count - screenful) % perRow) : count || 1;
  const codes = Array.from(text, (character) => character.codePointAt(0) ?? 0);
  const length = codes.length * Math.min(kept, Math.floor(MAX_REPEAT / (text.length || 1)));
  repeated ??= new Uint32Array(MAX_REPEAT);
  for (let index = 0; index < length; index++) repeated[index] = codes[index % codes.length] ?? 0;
  handler.print(repeated, 0, length);
}

/** xterm.js would keep ten million characters of a string that is never ended, at some 30 bytes each. */
function boundString<Begin extends string>(
  parser: StringParser & Record<Begin, (...header: unknown[]) => void>,
  begin: Begin,
): void {
  const [put, start] = [parser.put.bind(parser), parser[begin].bind(parser)];
  let length = 0;
  Object.assign(parser, {
    [begin](...header: unknown[]) {
      length = 0;
      start(...header);
    },
    put(data: Uint32Array, from: number, to: number) {
      length += to - from;
      if (length <= MAX_STRING_CHARACTERS) put(data, from, to);
      else parser.reset();
    },
  });
}
