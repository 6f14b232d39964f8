import { defineConfig } from 'vitest/config';
import './scripts/generate-validators.js';

// Starting git takes time in proportion to a worker's memory, so workers give back what they have freed.
Object.assign(process.env, { MALLOC_ARENA_MAX: '1', MALLOC_MMAP_THRESHOLD_: '65536' });

const shared = {
  execArgv: ['--expose-gc', '--max-semi-space-size=4'],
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
      {
        test: {
          ...shared,
          name: 'slow',
          include: ['test/slow/*.test.js', 'test/cli/laws.test.js'],
          env: { LAW_HISTORIES: process.env.LAW_HISTORIES ?? '4' },
          testTimeout: 600_000,
        },
      },
    ],
  },
});
