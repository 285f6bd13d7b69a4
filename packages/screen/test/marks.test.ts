import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Screen } from '../src/internal.js';
import { bytesOf, seeded } from './support/bytes.js';

const SIZE = { cols: 20, rows: 5, scrollback: 40 };

function run(screen, id, output = '', command = id) {
  screen.write(bytesOf(`$ ${command.replaceAll('\n', '\r\n')}\r\n`));
  screen.mark({ id, lines: command.split('\n').length, result: 'running' });
  screen.write(bytesOf(output));
  screen.mark({ id, result: `${id} ended` });
}

/** Each mark's id, with the text of its row. */
function marked(screen) {
  const marks = screen.marks();
  const lines = screen.text({ scrollback: true }).split('\n');
  const above = lines.length - screen.text().split('\n').length;
  return marks.map(({ id, row }) => [id, lines[above + row]]);
}

test('a mark is on the first row of a command that wraps or has several lines', () => {
  const screen = new Screen(SIZE);
  run(screen, 'a', 'out\r\n', `one ${'x'.repeat(30)}\ntwo`);
  run(screen, 'b');
  screen.write(bytesOf('$'));
  expect(marked(screen)).toEqual([
    ['a', '$ one xxxxxxxxxxxxxx'],
    ['b', '$ b'],
  ]);
});

test.for([
  ['the scrollback has moved on', 'line\r\n'.repeat(100_000)],
  ['the screen is cleared', '\x1b[H\x1b[2J'],
  ['the terminal is reset', '\x1bc'],
])('a mark goes once %s', ([, output]) => {
  const screen = new Screen(SIZE);
  run(screen, 'a', output);
  run(screen, 'b');
  expect(screen.marks().map(({ id }) => id)).toEqual(['b']);
});

test('only the newest 500 are kept', () => {
  const screen = new Screen({ cols: 20, rows: 5 });
  for (let number = 1; number <= 700; number++) run(screen, String(number));
  expect(screen.marks()).toHaveLength(500);
  expect(screen.marks()[0].id).toBe('201');
});

test('marks keep their lines and results through scrolling, reflow, parking and saves', () => {
  const step = fc.oneof(
    fc.record({ lines: fc.nat(12), width: fc.nat(45) }),
    fc.record({ cols: fc.integer({ min: 8, max: 30 }) }),
    fc.constantFrom('park', 'save', 'look', 'vim'),
  );
  const property = fc.property(fc.array(step, { maxLength: 25, size: 'max' }), (steps) => {
    let screen = new Screen(SIZE);
    steps.forEach((one, index) => {
      if (one === 'park') screen.park();
      else if (one === 'look') screen.snapshot();
      else if (one === 'vim') run(screen, `c${index}`, '\x1b[?1049h\x1b[2Jtext\x1b[?1049l');
      else if (one === 'save') {
        const saved = structuredClone(screen.save());
        screen = new Screen({ ...SIZE, cols: screen.cols });
        screen.load(saved);
      } else if ('cols' in one) {
        screen.resize(one.cols, SIZE.rows);
      } else run(screen, `c${index}`, `${'x'.repeat(one.width)}\r\n`.repeat(one.lines));
    });
    screen.write(bytesOf('$'));
    const found = marked(screen);
    const commands = screen.text({ scrollback: true }).match(/^\$ c\d+$/gm) ?? [];
    expect(found).toEqual(commands.map((line) => [line.slice(2), line]));
    for (const { id, result } of screen.marks()) expect(result).toBe(`${id} ended`);
  });
  fc.assert(property, seeded(150));
});
