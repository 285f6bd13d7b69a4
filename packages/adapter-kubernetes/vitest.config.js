export { default } from '@termyard/vitest';
