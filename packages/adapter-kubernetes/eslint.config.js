import { preset } from '@termyard/eslint';

export default [
  ...preset(import.meta.dirname),
  {
    // The Kubernetes client declares its plain JSON objects as classes.
    rules: {
      '@typescript-eslint/no-misused-spread': 'off',
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
    },
  },
];
