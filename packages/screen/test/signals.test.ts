import { expect, test } from 'vitest';
import { Screen } from '../src/screen.js';

/** What is heard of the output, which is the same however it is split. */
function heard(output) {
  const bytes = new TextEncoder().encode(output);
  const [whole, split] = [[bytes], Array.from(bytes, (byte) => Uint8Array.of(byte))].map((pieces) => {
    const signals = [];
    const screen = new Screen({ cols: 80, rows: 24, onSignal: (signal) => signals.push(signal) });
    for (const piece of pieces) screen.write(piece);
    return signals.map(({ kind, text, status }) => text ?? status ?? kind);
  });
  expect(split).toEqual(whole);
  return whole;
}

test.for([
  ['a\x07b', ['bell']],
  ['\x1b]0;title\x07\x07', ['bell']],
  ['\x1b]0;title\x07\x1b]8;;http://a\x07\x1b]133;A\x07\x1b]7;file:///\x07', []],
  [`\x1b]52;c;${'A'.repeat(9000)}\x07`, []],
  ['\x1b]9;Größe: 3;4\x07', ['Größe: 3;4']],
  ['\x1b]9;4 tests failed\x1b\\', ['4 tests failed']],
  ['\x1b]9;4;1;50\x07\x1b]9;4;0\x1b\\\x1b]9;4\x07\x1b]9;9;/home\x07\x1b]9;12\x07\x1b]9;\x07', []],
  ['\x1b]777;notify;Build;a;b\x07\x1b]777;preexec\x07', ['Build: a;b']],
  ['\x1b]99;;Hello\x1b\\', ['Hello']],
  ['\x1b]99;i=1:d=0;Build\x1b\\\x1b]99;i=1:p=body:e=1;w6lw\x1b\\', ['Build: ép']],
  ['\x1b]99;i=1:p=?;\x1b\\\x1b]99;i=1:p=close;\x1b\\', []],
  [
    '\x1b]7501;state=blocked:app=a:kind=question:msg=V2h5Pw==\x07',
    [{ state: 'blocked', app: 'a', blockedOn: 'question', message: 'Why?' }],
  ],
  ['\x1b]7501;state=done:id=task\x07\x1b]7501;state=new\x07\x1b]7501;?\x07', []],
])('case %# is heard as it is meant', ([output, signals]) => {
  expect(heard(output)).toEqual(signals);
});

test('a program is asked for its status only where something listens', () => {
  for (const [onSignal, answer] of [
    [() => undefined, '\x1b]7501;?\x1b\\'],
    [undefined, ''],
  ]) {
    let replied = '';
    const reply = (bytes) => (replied += new TextDecoder().decode(bytes));
    const screen = new Screen({ cols: 80, rows: 24, onSignal, reply });
    expect(screen.write(new TextEncoder().encode('\x1b]7501;?\x07'))).toHaveLength(0);
    expect(replied).toBe(answer);
  }
});
