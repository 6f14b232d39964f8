import { defineConfig } from 'vitest/config';
import './scripts/generate-validators.js';

const shared = {
  // The CLI runs in the test's own process, and a thread cannot change its folder.
  pool: 'forks',
  // Files share a process, so that each does not load the source again.
  isolate: false,
  testTimeout: 120_000,
  hookTimeout: 120_000,
  setupFiles: ['test/support/setup.js'],
};

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      { test: { ...shared, name: 'product', include: ['test/{unit,cli,bundle}/*.test.js'] } },
      { test: { ...shared, name: 'slow', include: ['test/slow/*.test.js'], testTimeout: 600_000 } },
    ],
  },
});
