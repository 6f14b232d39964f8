import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ANALYZERS } from '../support/external.js';
import { scratch } from '../support/processes.js';
import { Repository } from '../support/repository.js';
import { gate, signedDataset, sym, target } from '../support/samples.js';
import { graphless } from '../support/shell-analyzer.js';
import { buildSite } from '../support/site.js';

const [TOOLS, SAMPLES, TARGETS] = [
  ['ours', 'theirs', 'third'],
  ['a', 'b', 'c'],
  ['vuln', 'dead'],
];
const GREEN = '#1a7f4b';
const LOWER_IS_BETTER = ['falseAllow', 'falseBlock', 'falseAlarmRate', 'rank'];

/** Each tool copies its answer from a folder outside the repository. Where there is none, it crashes. */
function datasetReading(answers) {
  const sampleOf = (name) =>
    graphless(name, {
      manifest: { vulnerabilities: TARGETS.map((each) => ({ vulnId: each, affectedSymbol: sym(each) })) },
      truth: {
        targets: [target('vuln', 'SR'), target('dead', 'SU')],
        expectedGateDecisions: [
          gate('vuln', 'block', { vulnId: 'vuln' }),
          gate('dead', 'warn', { vulnId: 'dead' }),
        ],
      },
      'artifacts/name': name,
    });
  const analyzers = TOOLS.map((name, at) => ({
    name,
    role: at === 0 ? 'required' : 'compared',
    command: `cp "${answers.root}/${name}-$(cat "$REACH_SAMPLE_DIR/artifacts/name")" "$REACH_OUTPUT"`,
  }));
  return signedDataset(Object.fromEntries(SAMPLES.map((name) => [name, sampleOf(name)])), {
    [ANALYZERS]: { analyzers },
  });
}

/** Every published figure of a tool, by name, signed so that higher is better. */
function figuresOf({ data: { summary, studies }, badge }, tool) {
  const { comparison } = studies;
  const ofTables = [comparison.result, ...comparison.result.languages].flatMap(({ analyzers }, at) => {
    const entrant = analyzers.find(({ name }) => name === tool);
    if (!entrant) return [];
    const rates = ['vulnerabilities', 'targets'].flatMap((unit) =>
      ['score', 'precision', 'recall', 'f1', 'falseAlarmRate', 'trueNegatives'].map((name) => [
        `${at} ${unit}`,
        name,
        entrant[unit][name],
      ]),
    );
    return [[at, 'rank', entrant.rank], ...rates];
  });
  const { all = [], byLanguage = [], byCategory = [] } = summary.rates ?? {};
  const ofAudit = [all, byLanguage, byCategory]
    .flat()
    .flatMap((group) => Object.entries(group.figures).map(([name, { rate }]) => [group.name, name, rate]));
  const ofBadge = [
    ['badge', 'green', Number(badge.includes(GREEN))],
    ['badge', 'f1', Number(/F1 ([\d.]+)/.exec(badge)?.[1] ?? 0)],
  ];
  const given = [...ofTables, ...ofAudit, ...ofBadge].filter(([, , value]) => value !== null);
  return new Map(
    given.map(([where, name, value]) => [
      `${where} ${name}`,
      LOWER_IS_BETTER.includes(name) ? -value : value,
    ]),
  );
}

test('a crash or silence in place of an answer improves no figure or rank on the page or the badge', async () => {
  const answers = new Repository(scratch());
  const repository = datasetReading(answers);
  const publish = (verdicts) => {
    TOOLS.forEach((tool, row) =>
      SAMPLES.forEach((name, column) => {
        const given = verdicts[row][column];
        const targets = given?.map((reachable, at) => ({ symbolId: sym(TARGETS[at]), reachable }));
        answers.write(`${tool}-${name}`, given ? { targets } : '');
        if (!given) answers.remove(`${tool}-${name}`);
      }),
    );
    return buildSite(repository, '--no-history', '--threshold-f1', '0.5', '--threshold-gate-accuracy', '0');
  };
  const each = (list, item) => fc.tuple(...list.map(() => item));
  const mostly = (right) => fc.constantFrom(right, right, !right);
  const verdicts = each(TOOLS, each(SAMPLES, fc.tuple(mostly(true), mostly(false))));
  // It takes the place of a wrong answer, where failing is most likely to pay.
  const failing = fc.record({
    tool: fc.constantFrom(0, 0, 1),
    sample: fc.nat(2),
    at: fc.nat(1),
    crashes: fc.boolean(),
  });

  await fc.assert(
    fc.asyncProperty(verdicts, failing, async (given, { tool, sample, at, crashes }) => {
      const [before, after] = [structuredClone(given), structuredClone(given)];
      before[tool][sample][at] = at === 1;
      after[tool][sample][at] = null;
      if (crashes) after[tool][sample] = undefined;
      const honest = figuresOf(await publish(before), TOOLS[tool]);
      const failed = figuresOf(await publish(after), TOOLS[tool]);
      expect(honest.has('0 rank') && honest.has('all gateAccuracy')).toBe(true);
      expect([...failed].filter(([name, value]) => value > honest.get(name))).toEqual([]);
    }),
    { seed: 19, numRuns: 15, endOnFailure: true },
  );
});
