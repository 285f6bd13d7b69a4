import path from 'node:path';
import preset from '@termyard/vitest';
import { mergeConfig } from 'vitest/config';

// The `vscode` module exists only inside the editor. apps/extension tests this package in the real one.
export default mergeConfig(preset, {
  test: { alias: { vscode: path.join(import.meta.dirname, 'test/support/vscode.ts') } },
});
