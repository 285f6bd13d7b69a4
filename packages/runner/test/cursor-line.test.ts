import { expect, test } from 'vitest';
import { CursorLine } from '../src/input/cursor-line.js';

test.for([
  ['one\r\n\x1b[1mNäme?\x1b[0m ', { line: 'Näme? ', above: 'one', isDrawn: false }],
  ['\x1b[1G\x1b[0J> \x1b[3G', { line: '> ', isDrawn: false }],
  ['50%\r\x1b[KDone. Go on? ', { line: 'Done. Go on? ' }],
  ['\x1b[H\x1b[2J>>> ', { line: '>>> ', isDrawn: false }],
  ['> \r\nfooter\x1b[1A\x1b[3G', { line: '', isDrawn: true }],
  [`\x1b[?1;1049h${'text\r\n'.repeat(500)}:`, { line: ':', isDrawn: true }],
  ['\x1b[?1049h\x1b[?25lmenu\x1b[?25h\x1b[?1049l\r\nSure? ', { line: 'Sure? ', isDrawn: false }],
])('%j leaves the same place however it is cut, and after a save', ([output, place]) => {
  const bytes = Buffer.from(output);
  for (const size of [1, 3, 50, bytes.length]) {
    let cursor = new CursorLine();
    for (let at = 0; at < bytes.length; at += size) {
      cursor.push(bytes.subarray(at, at + size));
      cursor = new CursorLine(cursor.save());
    }
    expect(cursor.read()).toMatchObject(place);
  }
});
