import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { abortedReport } from '../../src/check/reporting/build-report.ts';
import { CannotRun } from '../../src/model/problem.ts';
import { renderJunit } from '../../src/report/junit.ts';

test("JUnit has only attributes that Jenkins' junit-10.xsd allows, and the times that dorny/test-reporter reads", () => {
  const tags = {};
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => (tags[name] = { ...attributes }));
  parser.write(renderJunit(abortedReport('dataset', new CannotRun('It broke.', 'Fix it.')))).close();
  const totals = { tests: '1', failures: '1', errors: '0', time: '0' };
  expect(tags).toEqual({
    testsuites: { name: 'reach-groundtruth', ...totals },
    testsuite: { name: 'dataset', ...totals, skipped: '0' },
    testcase: { classname: 'dataset', name: expect.any(String), time: '0' },
    failure: { message: 'It broke. Fix it.' },
  });
});
