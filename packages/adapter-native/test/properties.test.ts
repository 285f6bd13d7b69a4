import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { shellQuote } from '@termyard/core/adapter';
import { needs } from '@termyard/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MarkScanner } from '../src/shell/marks.js';
import { openTerminal, shells } from './terminal.js';

const text = fc.string({ unit: fc.constantFrom(...'ab \t\n\'"\\$`!#%;&|*{}()<>~é日🎉'), maxLength: 12 });
const { script } = fc.letrec((tie) => ({
  statement: fc.oneof(
    { maxDepth: 2 },
    text.map((value) => `printf %s ${shellQuote(value)}`),
    text.map((value) => `printf '%s\\n' ${shellQuote(value)} >&2`),
    text.map((value) => `v=${shellQuote(value)}; printf '[%s]' "$v"`),
    text.map((value) => `cat <<'END'\n${value}\nEND\n:`),
    fc.nat(255).map((code) => `(exit ${code})`),
    fc.constantFrom('echo $?', 'false', 'cat', '! true'),
    tie('script').map((body) => `for i in 1 2; do\n${body}\ndone`),
    tie('script').map((body) => `f() {\n${body}\n}; f # a comment's end\n:`),
    fc.tuple(tie('script'), tie('script')).map(([first, second]) => `if ${first}\nthen ${second}\nfi`),
  ),
  script: fc
    .array(tie('statement'), { minLength: 1, maxLength: 3 })
    .chain((statements) => fc.constantFrom('\n', '; ').map((gap) => statements.join(gap))),
}));

test.for(shells)('generated scripts give what plain %s gives', async (shell, context) => {
  const { terminal } = await openTerminal(context, shell);
  const property = fc.asyncProperty(script, async (source) => {
    const command = `true\n${source}`;
    const plain = spawnSync(shell, ['-c', `exec 2>&1 </dev/null\n${command}`], {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'ignore'],
      env: { PATH: process.env.PATH, LANG: 'C.UTF-8' },
    });
    expect(await terminal.runCommand(command)).toMatchObject({
      output: plain.stdout,
      exitCode: plain.status,
    });
  });
  await fc.assert(property, { seed: 3, numRuns: 60 });
});

test('the scanner finds the same marks and bytes however they are split', () => {
  const mark = (body) => `\x1b]123456;${body};123456\x07`;
  const pieces = [
    mark('B;1'),
    mark('E;1;0;/a;é\x07'),
    mark('P'),
    mark('junk'),
    '\x1b]123456;E;cut',
    '\x1b]123',
    '\x1b',
    '\x1b]133;D;0\x07',
    'é\r\n',
    ';123456\x07',
  ];
  const scan = (chunks) => {
    let found = '';
    const scanner = new MarkScanner(
      '123456',
      (bytes) => (found += bytes.toString('latin1')),
      (each) => (found += JSON.stringify(each)),
    );
    for (const chunk of chunks) scanner.push(chunk);
    return found;
  };
  expect(scan([Buffer.from(`a${mark('B;1')}b`)])).toBe('a{"kind":"begin","nonce":"1"}b');
  const property = fc.property(
    fc.array(fc.constantFrom(...pieces)),
    fc.array(fc.nat(200)),
    (parts, places) => {
      const bytes = Buffer.from(parts.join('') + mark('G'));
      const cuts = [0, ...places.sort((a, b) => a - b), Infinity];
      expect(scan(cuts.slice(1).map((cut, index) => bytes.subarray(cuts[index], cut)))).toBe(scan([bytes]));
    },
  );
  fc.assert(property, { seed: 3, numRuns: 1000 });
});

test.for([
  ['shellcheck', /\.(sh|bash)$/, []],
  ['zsh', /\.zsh$/, ['-n']],
])('%s accepts the shell files', ([checker, pattern, flags], context) => {
  const source = path.resolve(import.meta.dirname, '../src');
  for (const file of readdirSync(source, { recursive: true }).filter((name) => pattern.test(name))) {
    const { status, stdout, stderr } = spawnSync(
      needs(context, checker),
      [...flags, path.join(source, file)],
      { encoding: 'utf8' },
    );
    expect({ status, complaints: stdout + stderr }).toEqual({ status: 0, complaints: '' });
  }
});
