import preset from '@termyard/vitest';
import { mergeConfig } from 'vitest/config';

// VS Code is slow to load on a busy machine.
export default mergeConfig(preset, {
  test: { testTimeout: 240_000, hookTimeout: 300_000, expect: { poll: { timeout: 60_000, interval: 100 } } },
});
