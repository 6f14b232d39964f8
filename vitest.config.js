import { defineConfig } from 'vitest/config';

// Most tests start git, ssh-keygen and the bundle, which is slow on a busy machine.
const shared = { testTimeout: 120_000, hookTimeout: 120_000, setupFiles: ['test/support/setup.js'] };

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      { test: { ...shared, name: 'product', include: ['test/{unit,bundle}/*.test.js'] } },
      { test: { ...shared, name: 'tools', include: ['test/tools/*.test.js'] } },
    ],
  },
});
