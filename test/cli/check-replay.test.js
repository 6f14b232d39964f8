// The check runs each changed sample's program, so that a label that says "it ran" is proved.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { COMMENT_BYTES, renderMarkdown } from '../../src/report/markdown.ts';
import { npmAdvisory } from '../support/advisories.js';
import { scratch } from '../support/processes.js';
import { BOTH, facts, folderOf, revise, target } from '../support/samples.js';
import { analyzedBy, graphless } from '../support/shell-analyzer.js';

const [VULN, DEAD] = ['sym:node:app.js:1:1:1:19', 'sym:node:app.js:2:1:2:19'];
const ANSWER = JSON.stringify({
  targets: [VULN, DEAD].map((symbolId) => ({ symbolId, reachable: symbolId === VULN })),
});
const TOOL = { command: `echo '${ANSWER}' > "$REACH_OUTPUT"` };

const program = (more) =>
  graphless('a', {
    manifest: { language: 'node', program: { entry: 'app.js', runs: ['node app.js call'], ...more } },
    truth: {
      targets: [{ ...target(VULN, 'CR'), display: 'vuln' }, target(DEAD, 'SU')],
      entryPoints: [{ symbolId: 'sym:node:app.js:1:1:4:1', phase: 'runtime' }],
      expectedGateDecisions: [],
    },
    'runtime-facts.ndjson': facts({ [VULN]: 1 }),
    'artifacts/app.js': 'function vuln() {}\nfunction dead() {}\nif (process.argv[2]) vuln();\n',
  });

const changedTo = (files, before = program()) =>
  revise(analyzedBy(TOOL, {}, { a: before }), 'a', files).sign(BOTH, folderOf('a'));

describe.skipIf(process.platform === 'win32')('a changed sample with a program', () => {
  test('is prepared once for the replay and both sides, and the comment says what the run proved', async () => {
    const log = join(scratch(), 'log');
    const files = program({ prepare: `printf x >> "${log}"` });
    const repository = changedTo(files, files).write('README.md', 'So the analyzer has changed too.');
    const { report, errors } = await repository.check();
    expect([errors, report.samples[0].proved, readFileSync(log, 'utf8')]).toEqual([[], [VULN], 'x']);
    expect(renderMarkdown(report, {}, COMMENT_BYTES)).toContain(
      'Proved reachable by a run: `vuln` in `sample:go:a:001`.',
    );
    const unchanged = await repository.merge().write('README.md', 'Only the analyzer.').check();
    expect([unchanged.status, unchanged.report.samples[0].proved]).toEqual([0, undefined]);
  });

  test('is red where it claims a hit that its run does not give', async () => {
    const { errors, report, stdout } = await changedTo(program({ runs: ['node app.js'] })).check();
    expect([errors, report.samples[0].proved]).toEqual([['program'], undefined]);
    expect(stdout).toContain(`reach-groundtruth replay ${folderOf('a')}`);
  });

  test('is red where it claims a hit and has no run at all', async () => {
    expect((await changedTo(program({ runs: undefined })).check()).errors).toEqual(['program']);
  });

  test('is red where its advisory was edited so as not to affect its version', async () => {
    const files = program();
    const vulnerabilities = [{ vulnId: 'GHSA-a', purl: 'pkg:npm/lib@1.5.0' }];
    const errorsWith = async (fixed) => {
      const edited = {
        'manifest.json': { ...files['manifest.json'], vulnerabilities },
        'advisories/GHSA-a.json': npmAdvisory('GHSA-a', 'lib', fixed),
      };
      return (await changedTo({ ...files, ...edited }).check()).errors;
    };
    expect([await errorsWith('2.0.0'), await errorsWith('1.5.0')]).toEqual([[], ['program']]);
  });

  test('is red where a target that ran is marked unsure, and the way out is to relabel', async () => {
    const files = program();
    files['manifest.json'].category = 'negative';
    files['ground-truth.json'].targets[0] = { ...target(VULN, 'U'), unsure: true };
    const { errors, stdout } = await changedTo(files).check();
    expect([errors, stdout]).toEqual([['label-inconsistent'], expect.stringContaining('label --relabel')]);
  });

  test('that cannot be prepared is one error of the program, and none of the analyzer', async () => {
    const { report } = await changedTo(program({ prepare: 'echo no such package; exit 1' })).check();
    expect(report.problems).toMatchObject([
      { code: 'program', message: expect.stringContaining('no such package') },
    ]);
  });
});
