import preset from '@termyard/vitest';
import { mergeConfig } from 'vitest/config';

export default mergeConfig(preset, { test: { globalSetup: 'src/build-releases.js' } });
