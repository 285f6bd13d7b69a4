import { expect, test } from 'vitest';
import { FinalText, TextConverter } from '../src/internal.js';
import { bytesOf, eachByte } from './support/bytes.js';

const size = { cols: 40, rows: 12 };
const messages = (from, to) => Array.from({ length: to - from }, (_, index) => `message ${from + index}`);
/** Paints as agents do: each word is put in its place, and no space or line feed is sent. */
const paint = (rows) =>
  Array.from({ length: size.rows }, (_, row) => {
    const words = [...(rows[row] ?? '').matchAll(/\S+/g)];
    return `\x1b[${row + 1};1H\x1b[K${words.map((word) => `\x1b[${word.index + 1}G${word[0]}`).join('')}`;
  }).join('');
const update = (rows) => `\x1b[?2026h${paint(rows)}\x1b[?2026l`;
const chat = (top, status) => ['Title', ...messages(top, top + 9), status, '> type here'];

function logOf(output) {
  const [whole, inPieces] = [[bytesOf(output)], eachByte(bytesOf(output))].map((pieces) => {
    const converter = new TextConverter({ size, keepsFullScreens: true });
    return new FinalText().end([...pieces.flatMap((piece) => converter.push(piece)), ...converter.end()]);
  });
  expect(inPieces).toBe(whole);
  return whole.split('\n').slice(0, -1);
}

test.each([
  ['marks its updates', update],
  ['does not', paint],
])('a chat that %s leaves each message once, and its last status', (_name, draw) => {
  const frames = [0, 0, 1, 3, 3, 8, 9].map((top, index) => draw(chat(top, `working ${index}`)));
  expect(logOf(`$ chat\r\n\x1b[?1049h${frames.join('')}\x1b[?1049l$ next\r\n`)).toEqual([
    ...['$ chat', 'Title', ...messages(0, 18), 'working 6', '> type here', '$ next'],
  ]);
});

test('a request that is pinned to the top while its answer scrolls is kept once', () => {
  const lines = [0, 1, 2, 3, 4, 5, 6].flatMap((turn) => [`request ${turn}`, 'all done', 'took 1 s']);
  const frames = lines.map((_, last) => {
    const top = Math.max(0, last - 10);
    return update([lines[top - (top % 3)], ...lines.slice(top + 1, last + 1)]);
  });
  expect(logOf(`\x1b[?1049h${frames.join('')}`).filter((line) => line.startsWith('request'))).toEqual(
    lines.filter((line) => line.startsWith('request')),
  );
});

test('a page that is replaced all at once is kept, also if the program never leaves', () => {
  expect(logOf(`\x1b[?1049h${update(chat(0, 'idle'))}${update(chat(20, 'idle'))}`)).toEqual([
    ...['Title', ...messages(0, 9), ...messages(20, 29), 'idle', '> type here'],
  ]);
});

test('scrolling back and on again doubles nothing', () => {
  const frames = [0, 4, 8, 5, 2, 6, 10].map((top) => update(chat(top, 'idle')));
  expect(logOf(`\x1b[?1049h${frames.join('')}`)).toEqual([
    'Title',
    ...messages(0, 19),
    'idle',
    '> type here',
  ]);
});

test('a program that clears the screen before it leaves, or only prints, loses nothing', () => {
  expect(logOf(`a\x1b[?1049h${paint(['one', 'two'])}\x1b[2J\x1b[?1049l`)).toEqual(['a', 'one', 'two']);
  expect(logOf(`\x1b[?1049h${messages(0, 50).join('\r\n')}`)).toEqual(messages(0, 50));
});
