import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainText } from '../src/index.js';
import { MODES_OFF, Screen } from '../src/internal.js';
import { bytesOf, seeded, textOf } from './support/bytes.js';

const MODERN = { kittyKeyboard: true, kittyGraphics: true, sixel: true, cell: { width: 9, height: 20 } };

function open(features, options) {
  const replies = [];
  const screen = new Screen({ cols: 10, rows: 5, reply: (bytes) => replies.push(textOf(bytes)), ...options });
  screen.describe({ features });
  const heard = () => replies.splice(0).join('');
  return { screen, heard, ask: (text) => (screen.write(bytesOf(text)), heard()) };
}

test.for([
  ['\x1b[?u', '\x1b[?0u', ''],
  ['\x1b[>5u\x1b[?u', '\x1b[?5u', ''],
  ['\x1b[c', '\x1b[?1;2;4c', '\x1b[?1;2c'],
  ['\x1b[14t\x1b[16t', '\x1b[4;100;90t\x1b[6;20;9t', ''],
  ['\x1b[?1;1;0S\x1b[?2;1;0S', '\x1b[?1;0;256S\x1b[?2;0;90;100S', ''],
  ['\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\', '\x1b_Gi=31;OK\x1b\\', ''],
  ['\x1b_Ga=q,t=f,i=2;AAAA\x1b\\', '\x1b_Gi=2;ENOTSUPPORTED:only direct transmission\x1b\\', ''],
])('%j is answered for the terminal that is attached', ([query, modern, plain]) => {
  expect([open(MODERN).ask(query), open({}).ask(query)]).toEqual([modern, plain]);
});

test.for([
  ['\x1b[48;2;1;2;3m', 'm', '0;48:2::1:2:3m'],
  ['\x1b[1;4:3;31;48;5;200m', 'm', '0;1;4:3;31;48:5:200m'],
  ['\x1b[1m\x1b[m', 'm', '0m'],
  ['\x1b[5 q', ' q', '5 q'],
  ['', ' q', '2 q'],
])('after %j, the setting %j is %j', ([output, setting, value]) => {
  expect(open().ask(`${output}\x1bP$q${setting}\x1b\\`)).toBe(`\x1bP1$r${value}\x1b\\`);
});

test.for([1005, 1007, 1015, 2027, 2031, 2048])('mode %i is reported, replayed and turned off', (mode) => {
  const { screen, ask } = open();
  ask(`\x1b[?${mode}h`);
  expect(ask(`\x1b[?${mode}$p`)).toBe(`\x1b[?${mode};1$y`);
  expect(textOf(screen.snapshot().data)).toContain(`\x1b[?${mode}h`);
  expect(ask(`${MODES_OFF}\x1b[?${mode}$p`)).toBe(`\x1b[?${mode};${mode === 2027 ? 0 : 2}$y`);
});

test('a program that asks for them is told of each new size and colour scheme, also after a save', () => {
  const first = open(MODERN);
  first.screen.resize(11, 5);
  first.screen.describe({ colors: { background: '#111111' } });
  expect(first.ask('\x1b[?2031;2048h')).toBe('\x1b[48;5;11;100;99t');
  first.screen.snapshot();

  const { screen, heard } = open(MODERN, { cols: 11 });
  screen.load(first.screen.save());
  expect(heard()).toBe('');
  screen.resize(20, 4);
  screen.describe({ features: {}, colors: { background: '#ffffff' } });
  expect(heard()).toBe('\x1b[48;4;20;80;180t\x1b[?997;2n\x1b[48;4;20;0;0t');
});

test('the directory is in snapshots and repaints, also after a save', () => {
  const { screen, ask } = open();
  ask('\x1b]7;file://box/old\x07\x1b]7;file://box/tmp/a%20b\x1b\\');
  screen.snapshot();
  const loaded = open().screen;
  loaded.load(screen.save());
  loaded.write(bytesOf('x'));
  for (const picture of [loaded.snapshot().data, loaded.repaint()])
    expect(textOf(picture).match(/\]7;[^\x1b]*/g)).toEqual([']7;file://box/tmp/a%20b']);
});

test.for([
  ['🫠', 2],
  ['🥹', 2],
  ['🫩', 2],
  ['☰', 2],
  ['日', 2],
  ['é', 1],
  ['e\u0301', 1],
  ['e\u1ac1', 1],
  ['\xad', 1],
  ['\u1112\u1161\u11ab', 2],
])('%s takes %i columns, on the screen and in text', ([text, width]) => {
  expect(open().ask(`${text}\x1b[6n`)).toBe(`\x1b[1;${width + 1}R`);
  expect(plainText(`${text}ab\x1b[${width + 1}Gx`)).toBe(`${text}xb`);
});

test("the cursor's line is rewrapped with the cursor in it, so the output goes on as at the new width", () => {
  const text = fc.array(fc.constantFrom('word', 'a', '日本', '\r\n'), { maxLength: 25, size: 'max' });
  const cols = fc.integer({ min: 4, max: 30 });
  fc.assert(
    fc.property(
      text,
      cols,
      cols,
      fc.integer({ min: 2, max: 8 }),
      fc.boolean(),
      (parts, before, after, rows, isFull) => {
        const [resized, native] = [before, after].map(
          (width) => new Screen({ cols: width, rows, scrollback: 60 }),
        );
        for (const screen of [resized, native]) {
          screen.write(bytesOf('an earlier line\r\n'.repeat(isFull ? 70 : 0) + parts.join('')));
          screen.resize(after, rows);
          screen.write(bytesOf('!'));
        }
        const [ours, expected] = [resized, native].map((screen) => screen.text({ scrollback: !isFull }));
        expect(ours).toBe(expected);
      },
    ),
    seeded(500),
  );
});

test("a line editor's line is left for it to draw again", () => {
  const { screen, ask } = open();
  ask('\x1b[?2004h$ abcdef');
  screen.resize(5, 5);
  ask('\r\x1b[K$ abcdef');
  expect(screen.text()).toBe('$ abc\ndef');
});
