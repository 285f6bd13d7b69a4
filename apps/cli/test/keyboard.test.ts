import { expect, test } from 'vitest';
import { Keyboard } from '../src/attach/keyboard.js';

function read(pieces, key = '\x1c') {
  const keyboard = new Keyboard(key);
  const inputs = pieces.map((piece) => keyboard.read(Buffer.from(piece, 'latin1')));
  return {
    typed: inputs.map(({ typed }) => typed.toString('latin1')).join(''),
    detach: inputs.some(({ detach }) => detach),
    colors: keyboard.answers.profile.colors ?? {},
  };
}

test.each([
  ['\x1c', '\x1c'],
  ['\x1c', '\x1b[92;5u'],
  ['\x1c', '\x1b[92;69:1u'],
  ['\x1c', '\x1b[27;5;92~'],
  ['\x11', '\x1b[113;5u'],
])('the key %j detaches when sent as %j, after what came before it', (key, sent) => {
  expect(read([`a\xff${sent}b`], key)).toEqual({ typed: 'a\xff', detach: true, colors: {} });
});

test('other keys pass at once', () => {
  for (const key of ['\x1b', '\x1b]', '\x1b[92;7u', '\\'])
    expect(read([key])).toMatchObject({ typed: key, detach: false });
});

test('the key is text in a paste, and works after it, wherever the paste is split', () => {
  const paste = '\x1b[200~a\x1cb\x1b[201~';
  for (let at = 0; at <= paste.length; at++) {
    expect(read([paste.slice(0, at), paste.slice(at), '\x1c'])).toMatchObject({ typed: paste, detach: true });
  }
});

test("the terminal's colours are taken out of the input", () => {
  expect(read(['a\x1b]10;rgb:f/8/0\x07\x1b]11;rgb:1e1e/', '2e2e/3e3e\x1b', '\\b'])).toEqual({
    typed: 'ab',
    detach: false,
    colors: { foreground: '#ff8800', background: '#1e2e3e' },
  });
});

test("what the terminal can do is taken out of the input, and an answer about a program's image is not", () => {
  const keyboard = new Keyboard('\x1c');
  const pieces = [
    '\x1b[6;20;9t\x1b[6;5~\x1b[?',
    '0u\x1b_Gi=7837931;OK\x1b\\\x1b_Gi=1;OK\x1b\\',
    '\x1b[?62;4c\x1b[48;1;2;3;4t',
  ];
  const typed = pieces.map((piece) => keyboard.read(Buffer.from(piece)).typed).join('');
  expect(typed).toBe('\x1b[6;5~\x1b_Gi=1;OK\x1b\\');
  expect(keyboard.answers.profile.features).toEqual({
    cell: { width: 9, height: 20 },
    kittyKeyboard: true,
    kittyGraphics: true,
    sixel: true,
  });
  expect(keyboard.read(Buffer.from('\x1b[?997;2n'))).toMatchObject({ typed: Buffer.of(), isStale: true });
});
