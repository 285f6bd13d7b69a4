import { preset } from '@termyard/eslint';

const message = 'The runner reaches files, processes and the terminal only through its Host.';

export default [
  ...preset(import.meta.dirname),
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^(?!\\.|@termyard/|node:(crypto|path)$)', message }] },
      ],
      'no-restricted-globals': ['error', { name: 'process', message }],
    },
  },
];
