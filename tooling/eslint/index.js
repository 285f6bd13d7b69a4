import path from 'node:path';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { noCycles } from './cycles.js';
import { importRules } from './imports.js';

const repository = path.resolve(import.meta.dirname, '../..');

/** The configuration for the workspace package in `directory`. Only `src/` is linted with types. */
export function preset(directory) {
  return defineConfig(
    globalIgnores(['**/dist/', '**/*.generated.ts']),
    js.configs.recommended,
    tseslint.configs.strict,
    noCycles,
    {
      languageOptions: { globals: globals.node, parserOptions: { tsconfigRootDir: directory } },
      linterOptions: { reportUnusedDisableDirectives: 'error' },
      rules: {
        eqeqeq: 'error',
        // Control characters are this project's subject.
        'no-control-regex': 'off',
      },
    },
    { files: ['src/**'], rules: importRules(path.relative(repository, directory)) },
    {
      files: ['src/**/*.ts'],
      extends: [tseslint.configs.strictTypeChecked],
      languageOptions: { parserOptions: { projectService: true } },
      rules: {
        '@typescript-eslint/explicit-module-boundary-types': 'error',
        '@typescript-eslint/no-confusing-void-expression': 'off',
        '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      },
    },
  );
}
