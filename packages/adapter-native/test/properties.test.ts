import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { shellQuote } from '@termyard/core/adapter';
import { checkShellFiles } from '@termyard/testing/shell-files';
import fc from 'fast-check';
import { expect, test } from 'vitest';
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

checkShellFiles(path.resolve(import.meta.dirname, '../src'));
