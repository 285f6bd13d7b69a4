import preset from '@termyard/vitest';
import { mergeConfig } from 'vitest/config';

// VS Code is slow to load on a busy machine.
export default mergeConfig(preset, {
  test: { hookTimeout: 300_000, expect: { poll: { interval: 100 } } },
});
