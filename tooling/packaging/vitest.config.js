import preset from '@termyard/vitest';
import { mergeConfig } from 'vitest/config';

// An install from git builds the whole command, from nothing.
const LIMIT_MS = 15 * 60_000;

export default mergeConfig(preset, {
  test: { globalSetup: 'src/pack.js', testTimeout: LIMIT_MS, hookTimeout: LIMIT_MS },
});
