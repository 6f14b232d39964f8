import XmlBuilder from 'fast-xml-builder';
import { describeClaim } from '../model/describe.js';
import type { Claim } from '../model/generated/known-failures.js';
import type { Report, SampleReport, Standing } from '../model/generated/report.js';
import { isError } from '../model/problem.js';
import { visible } from './log-text.js';
import { isMismatch } from './next-steps.js';
import { placeOf } from './problem-list.js';

interface TestCase {
  name: string;
  result?: 'failure' | 'skipped';
  message: string;
}

// Readers show a missing time as NaN. The report holds none, so that equal runs give equal bytes.
const NO_TIME = { '@time': 0 };

// XML 1.0 has no way to write control characters or these two, and the builder lets them through.
function xmlText(text: string): string {
  return visible(text).replace(/[\ufffe\uffff]/g, '\ufffd');
}

/** A test case for each expectation, and one for each other error, so that a failed run never reads as green. */
export function renderJunit(report: Report): string {
  const others = report.problems
    .filter((problem) => isError(problem) && !isMismatch(problem))
    .map((problem): TestCase => ({
      name: `${problem.code} ${placeOf(problem) ?? ''}`.trim(),
      result: 'failure',
      message: `${problem.message} ${problem.fix}`,
    }));
  const suites = [
    ...report.samples.map((sample) => ({
      name: sample.sampleId,
      cases: casesOf(sample, report.run === 'audit'),
    })),
    { name: report.dataset, cases: others },
  ].filter(({ cases }) => cases.length > 0);

  const testsuite = suites.map(({ name, cases }) => ({
    '@name': xmlText(name),
    ...totals(cases),
    '@skipped': count(cases, 'skipped'),
    testcase: cases.map(({ result, message, ...test }) => ({
      '@classname': xmlText(name),
      '@name': xmlText(test.name),
      ...NO_TIME,
      ...(result && { [result]: { '@message': xmlText(message) } }),
    })),
  }));
  const options = {
    ignoreAttributes: false,
    attributeNamePrefix: '@',
    format: true,
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
  };
  const testsuites = {
    '@name': 'reach-groundtruth',
    ...totals(suites.flatMap(({ cases }) => cases)),
    testsuite,
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${new XmlBuilder(options).build({ testsuites })}`;
}

function count(cases: readonly TestCase[], result: TestCase['result']): number {
  return cases.filter((each) => each.result === result).length;
}

/** Jenkins' schema allows these on the root too, and `skipped` only on a suite. */
function totals(cases: readonly TestCase[]): Record<string, number> {
  return { '@tests': cases.length, '@failures': count(cases, 'failure'), '@errors': 0, ...NO_TIME };
}

function casesOf({ targets, gates, uncertainty }: SampleReport, isAudit: boolean): TestCase[] {
  const testCase = (name: string, standing: Standing, expected: Claim, actual: Claim): TestCase => {
    const result =
      standing === 'holds'
        ? undefined
        : standing === 'failing' || (standing === 'older' && isAudit)
          ? 'failure'
          : 'skipped';
    const why =
      result === 'skipped'
        ? standing === 'known'
          ? 'Known failure. '
          : 'The change does not affect this sample. '
        : '';
    return {
      name,
      result,
      message: `${why}Expected ${describeClaim(expected)} but got ${describeClaim(actual)}.`,
    };
  };
  return [
    ...targets.map(({ symbolId, standing, holds, expected, actual, ownAnswer }) =>
      // Where the label holds, only the analyzer's own answer can be wrong.
      testCase(
        `target ${symbolId}`,
        standing,
        expected,
        holds ? { latticeState: ownAnswer === false ? 'SU' : 'U', reachable: ownAnswer } : actual,
      ),
    ),
    ...gates.map((gate) =>
      testCase(
        `gate ${gate.vulnId} ${gate.requestedStatus} ${gate.targetSymbol}`,
        gate.standing,
        { decision: gate.expectedDecision, blockedBy: gate.expectedBlockedBy },
        { decision: gate.actualDecision, blockedBy: gate.blockedBy },
      ),
    ),
    ...(uncertainty
      ? [testCase('uncertainty', uncertainty.standing, uncertainty.expected, uncertainty.actual)]
      : []),
  ];
}
