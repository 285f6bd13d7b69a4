import { useCurrentWidths } from '@termyard/screen/internal';
import { openTerminal } from './terminal.js';

/** A white terminal with kitty's keyboard, sixels and cells of 9 by 20 pixels. */
export function openModernTerminal(user, script, size) {
  const terminal = openTerminal(user, script, size);
  const { emulator } = terminal;
  const answer = (text) => (emulator.input(text), true);
  useCurrentWidths(emulator);
  const { parser } = emulator;
  parser.registerCsiHandler({ prefix: '?', final: 'u' }, () => answer('\x1b[?0u'));
  parser.registerCsiHandler({ final: 'c' }, () => answer('\x1b[?62;4;22c'));
  emulator.options.windowOptions = { getCellSizePixels: true };
  parser.registerCsiHandler({ final: 't' }, ([what]) => what === 16 && answer('\x1b[6;20;9t'));
  parser.registerOscHandler(11, (body) => body === '?' && answer('\x1b]11;rgb:ffff/ffff/ffff\x07'));
  parser.registerOscHandler(
    4,
    (body) => body.endsWith('?') && answer(`\x1b]4;${body.replace('?', 'rgb:11/22/33')}\x07`),
  );
  return terminal;
}
