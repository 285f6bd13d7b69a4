import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{js,ts}'],
    // Tests spend much of their time waiting for programs, so two cores are worth two workers.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Tests await events, so these limits only end a hang. They leave room for a loaded machine.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { requireAssertions: true, poll: { timeout: 60_000, interval: 20 } },
  },
});
