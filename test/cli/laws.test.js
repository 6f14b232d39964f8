// Laws of CONTRIBUTING.md, on one short history. LAW_HISTORIES=50 plays that many long ones, and LAW_SEED others.
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { BUILT_IN, finds, historyOf, isValid, play } from '../support/histories.js';
import { isDecision } from '../support/offered.js';

const histories = fc.sample(historyOf(process.env.LAW_HISTORIES !== undefined), {
  numRuns: Number(process.env.LAW_HISTORIES ?? 1),
  seed: Number(process.env.LAW_SEED ?? 1),
});

const validIn = ({ samples }) =>
  Object.keys(samples)
    .filter((name) => isValid(samples[name]))
    .sort();
const nameOf = ({ sampleId }) => sampleId?.split(':')[2];
const foundIn = (state) => validIn(state).filter((name) => finds(state, name));
const errorsOf = ({ report }) => report.problems.filter(({ severity }) => severity === 'error');
const verdictOf = (run) => [
  errorsOf(run)
    .map((each) => `${nameOf(each)} ${each.code}`)
    .sort(),
  run.warnings.includes('audit-will-fail'),
];
const ratesOf = ({ report: { metrics } }) =>
  [metrics.base, metrics.head].map((side) => [side?.f1, side?.gateAccuracy]);

/** All that a sample's result depends on. Its folder and its signatures are no part of that. */
function inputsOf({ samples, tool, known }, name) {
  if (!isValid(samples[name])) return undefined;
  const { version, isExecutable } = samples[name];
  return [version, isExecutable, known.filter((entry) => nameOf(entry) === name), name === BUILT_IN || tool];
}

describe.skipIf(process.platform === 'win32').each(histories)('history %#', (each) => {
  let pulls;
  const at = histories.indexOf(each);
  // Under a threshold of 0 an accepted regression of the analyzer can merge too.
  const rules = { threshold: ['0.7', '0', '0.95'][at % 3], blind: at % 2 === 0 };
  beforeAll(async () => void (pulls = await play(each, rules)), 600_000);

  describe('law 1: no shortcut changes a verdict', () => {
    test('neither the cache nor a narrow scope does, that on a rate included', () => {
      for (const { title, build, full, affected, cached } of pulls) {
        if (build === 'own') expect(cached.report, title).toEqual(full.report);
        expect([verdictOf(cached), ratesOf(cached)], title).toEqual([verdictOf(full), ratesOf(full)]);
        expect(verdictOf(affected), title).toEqual(verdictOf(full));
        const [narrow, whole] = [affected, full].map(({ report }) =>
          report.problems.filter(({ code }) => code === 'threshold'),
        );
        expect(narrow, title).toEqual(whole);
      }
    });

    test('a sample is rerun exactly when something changed that its result depends on', () => {
      for (const { title, main, head, affected } of pulls) {
        const due = validIn(head).filter(
          (name) => !isDeepStrictEqual(inputsOf(main, name), inputsOf(head, name)),
        );
        const scored = affected.report.samples.filter(({ targets }) => targets.length > 0);
        expect(scored.map(nameOf).sort(), title).toEqual(due);
        // A removed sample runs at base, for the delta.
        const removed = validIn(main).filter((name) => !head.samples[name]);
        expect(affected.started, title).toEqual(
          [...due, ...removed].filter((name) => name !== BUILT_IN).sort(),
        );
      }
    });

    test('a new miss fails, and so does the entry of a miss that is gone', () => {
      for (const { title, main, head, first } of pulls) {
        const blamed = (code) =>
          errorsOf(first)
            .filter((each) => each.code === code)
            .map(nameOf);
        const both = validIn(head).filter((name) => isValid(main.samples[name]));
        const lost = both.filter((name) => finds(main, name) && !finds(head, name));
        const fixed = both.filter((name) => !finds(main, name) && finds(head, name) && !head.dropsKnown);
        expect(blamed('target-mismatch'), title).toEqual(expect.arrayContaining(lost));
        expect(blamed('known-failure-stale'), title).toEqual(expect.arrayContaining(fixed));
      }
    });
  });

  test("law 2: a green pull request leaves main's audit green, or says that it will not", () => {
    const green = pulls.filter(({ audit }) => audit);
    for (const { title, kinds, head, full, audit } of green) {
      // The sample in the wrong folder is as old as main, and fails each audit until it is moved.
      const expected = isValid(head.samples.stray) ? [] : ['category-mismatch'];
      if (full.warnings.includes('audit-will-fail'))
        expect([kinds.includes('revoke'), audit.report.passed], title).toEqual([true, false]);
      else expect(audit.errors, title).toEqual(expected);
      expect(audit.warnings, title).not.toContain('known-failure-stale');
    }
    expect(green.length).toBeGreaterThan(1);
  });

  test('law 4: how the analyzer was built changes neither the verdict nor the delta', () => {
    for (const { title, builds } of pulls)
      for (const { how, own, other } of builds)
        expect([verdictOf(other), ratesOf(other)], `${title}, ${how}`).toEqual([
          verdictOf(own),
          ratesOf(own),
        ]);
    expect(pulls.flatMap(({ builds }) => builds.flatMap(({ own }) => own.errors))).toContain(
      'target-mismatch',
    );
  });

  test('law 7: what the comment offers ends in green, or in a decision that it spells out', () => {
    const followed = pulls.filter(({ follows }) => follows);
    for (const { title, full } of followed)
      if (!isDecision(full.report)) expect(errorsOf(full), title).toEqual([]);
    expect(followed.flatMap(({ offered }) => offered)).toEqual(expect.arrayContaining(['accept', 'sign']));
  });

  describe('a tool gets credit only for its own answers', () => {
    test("each side's recall is that of its own analyzer, whatever ran", () => {
      for (const { title, main, head, full, audit } of pulls) {
        const recallOf = (state) => foundIn(state).length / validIn(state).length;
        if (audit && !full.warnings.includes('audit-will-fail'))
          expect(audit.report.metrics.head.recall, title).toBe(recallOf(head));
        if (full.report.run === 'unrelated') continue;
        const { base, head: now } = full.report.metrics;
        expect([base.recall, now.recall], title).toEqual([main, head].map(recallOf));
      }
    });

    test('it is shown no label', () => {
      expect(pulls.flatMap(({ full }) => full.started)).toContain('a');
      expect(pulls.flatMap(({ full }) => full.labelsSeen)).toEqual([]);
    });
  });
});
