// The tests that Stryker runs: those that start no process, since it runs them once for each mutant.
import '../scripts/generate-validators.js';

export default {
  test: {
    include: ['test/unit/{changes,analyzer-files,input,verdict,quorum,scoring,reach}.test.js'],
    setupFiles: ['test/support/setup.js'],
  },
};
