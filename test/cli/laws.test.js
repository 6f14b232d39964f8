// The three laws of CONTRIBUTING.md. LAW_HISTORIES=50 plays more histories, and LAW_SEED other ones.
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { BUILT_IN, finds, history, isValid, play } from '../support/histories.js';

const histories = fc.sample(history, {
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
const apartFromRates = (run) =>
  errorsOf(run)
    .filter(({ code }) => code !== 'threshold')
    .map((each) => `${nameOf(each)} ${each.code}`)
    .sort();

/** All that a sample's result depends on. Its folder and its signatures are no part of that. */
function inputsOf({ samples, tool, known }, name) {
  if (!isValid(samples[name])) return undefined;
  const { version, isExecutable } = samples[name];
  return [version, isExecutable, known.filter((entry) => nameOf(entry) === name), name === BUILT_IN || tool];
}

describe.skipIf(process.platform === 'win32').each(histories)('history %#', (each) => {
  let pulls;
  // Under a threshold of 0 an accepted regression of the analyzer can merge too.
  beforeAll(async () => void (pulls = await play(each, histories.indexOf(each) % 2 ? '0' : '0.95')), 600_000);

  describe('no shortcut changes a verdict', () => {
    test('the cache changes nothing, and a narrow scope only the rates', () => {
      for (const { title, full, affected, cached } of pulls) {
        expect(cached.report, title).toEqual(full.report);
        expect(apartFromRates(affected), title).toEqual(apartFromRates(full));
        const [warns, narrowWarns] = [full, affected].map(({ warnings }) =>
          warnings.includes('audit-will-fail'),
        );
        expect(narrowWarns, title).toBe(warns);
      }
    });

    test('a sample is rerun exactly when something changed that its result depends on', () => {
      for (const { title, main, head, affected } of pulls) {
        const due = validIn(head).filter(
          (name) => !isDeepStrictEqual(inputsOf(main, name), inputsOf(head, name)),
        );
        const scored = affected.report.samples.filter(({ targets }) => targets.length > 0);
        expect(scored.map(nameOf).sort(), title).toEqual(due);
        expect(affected.started, title).toEqual(due.filter((name) => name !== BUILT_IN));
      }
    });

    test('a new miss fails, unless it is accepted', () => {
      for (const { title, main, head, accepts, full } of pulls) {
        const wasMissed = (name) => isValid(main.samples[name]) && !finds(main, name);
        const lost = validIn(head).filter((name) => !finds(head, name) && !wasMissed(name));
        const blamed = errorsOf(full).filter(({ code }) => code === 'target-mismatch');
        if (accepts) expect(blamed, title).toEqual([]);
        else expect(blamed.map(nameOf), title).toEqual(expect.arrayContaining(lost));
      }
    });
  });

  test("a green pull request leaves main's audit green", () => {
    const green = pulls.filter(({ audit }) => audit);
    for (const { title, kinds, head, full, audit } of green) {
      // The sample in the wrong folder is as old as main, and fails each audit until it is moved.
      const expected = isValid(head.samples.stray) ? [] : ['category-mismatch'];
      if (full.warnings.includes('audit-will-fail')) {
        expect(kinds, title).toContain('revoke');
        expected.push('signatures-missing');
      }
      // Only a run that leaves samples out may overlook a rate.
      const errors = audit.errors.filter((code) => full.report.passed || code !== 'threshold');
      expect(errors, title).toEqual(expected);
    }
    expect(green.length).toBeGreaterThan(2);
  });

  describe('a tool gets credit only for its own answers', () => {
    test("each side's recall is that of its own analyzer, whatever ran", () => {
      for (const { title, main, head, full, audit } of pulls) {
        const recallOf = (state) => foundIn(state).length / validIn(state).length;
        if (audit) expect(audit.report.metrics.head.recall, title).toBe(recallOf(head));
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
