// The tests that Stryker runs. Those of the bundle cannot see a mutant in the source.
export default {
  test: {
    include: ['test/unit/{verdict,quorum,scoring,reach}.test.js'],
    setupFiles: ['test/support/setup.js'],
  },
};
