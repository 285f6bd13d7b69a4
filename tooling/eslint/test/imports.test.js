import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { importRules } from '../imports.js';

const problems = (folder, code) => new Linter().verify(code, { rules: importRules(folder) }).length;

test.each([
  ['packages/core', '@termyard/screen', 1],
  ['packages/pool', '@termyard/core/internal', 0],
  ['packages/pool', '@termyard/core-extra', 1],
  ['packages/pool', '@termyard/manager', 1],
  ['packages/pool', '../../manager/src/index.js', 1],
  ['packages/acp', 'node-pty', 1],
  ['apps/web', '@termyard/daemon', 1],
  ['apps/cli', '@termyard/daemon', 0],
])('%s importing %s has %i problems', (folder, name, count) => {
  expect(problems(folder, `import '${name}';`)).toBe(count);
  expect(problems(folder, `import('${name}');`)).toBe(count);
});

test('a new package must be given a row', () => {
  expect(() => importRules('packages/new')).toThrow('no row');
});
