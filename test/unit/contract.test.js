import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { chooseBase } from '../../src/action/event.ts';
import { workflowText } from '../../src/authoring/roster/workflow.ts';
import { OPTIONS } from '../../src/model/options.ts';
import { ROOT, run } from '../support/processes.js';

const read = (name) => readFileSync(join(ROOT, name), 'utf8');
const action = parse(read('action.yml'));

test('action.yml has the shared options as they are defined, and the released inputs and outputs', () => {
  for (const [name, { description, default: fallback }] of Object.entries(OPTIONS))
    expect(action.inputs[name]).toEqual({ description, default: fallback });
  expect(Object.keys(action.inputs).join(' ')).toBe(
    'dataset base scope samples threshold-f1 threshold-gate-accuracy cache-dir shard jobs output junit github-token comment review-comments saved-report site',
  );
  expect([Object.keys(action.outputs).join(' '), action.runs.using]).toEqual([
    'passed f1 gate-accuracy false-allows report',
    'node24',
  ]);
});

test('the README shows the workflow that init writes', () => {
  expect(read('README.md')).toContain(`\`\`\`yaml\n${workflowText(undefined, 'main')}\`\`\``);
});

test('the docs explain every problem code', () => {
  const docs = read('docs/rules.md');
  const codes = JSON.parse(read('schema/report.schema.json')).definitions.problemCode.enum;
  expect(codes.filter((code) => !docs.includes(`\`${code}\``))).toEqual([]);
});

test.each(readdirSync(join(ROOT, 'schema')))('%s is a strict draft-07 schema', (name) => {
  expect(new Ajv({ strictTypes: true }).compile(JSON.parse(read(`schema/${name}`)))(null)).toBe(false);
});

test.each(['manifest', 'ground-truth'])(
  "stock ajv-cli accepts the examples' %s files, with no flag and no warning",
  (name) => {
    const args = [
      'node_modules/ajv-cli/dist/index.js',
      'validate',
      '-s',
      `schema/${name}.schema.json`,
      '-d',
      `examples/dataset/**/${name}.json`,
    ];
    const { status, stdout, stderr } = run(process.execPath, args, { cwd: ROOT });
    const files = readdirSync(join(ROOT, 'examples/dataset'), { recursive: true });
    const { length } = files.filter((file) => file.endsWith(`${name}.json`));
    expect([status, stderr, stdout.match(/ valid/g).length]).toEqual([0, '', length]);
  },
);

const MAIN = 'refs/heads/main';
const pull = {
  name: 'pull_request',
  payload: { pull_request: { number: 1, head: { sha: 'head' }, base: { ref: 'main', sha: 'stale' } } },
};
const queue = {
  name: 'merge_group',
  payload: { merge_group: { base_ref: MAIN, base_sha: 'base', head_sha: 'head' } },
};

test.each([
  [pull, 'merge', ['base', 'head'], { ref: MAIN, builtOn: 'base', isTestMerge: true, atLeast: 'base' }],
  [pull, 'head', ['older', 'base'], { ref: MAIN, atLeast: 'stale' }],
  [queue, 'head', ['base'], { ref: MAIN, builtOn: 'base', atLeast: 'base' }],
  [pull, 'merge', ['head', 'base']],
  [pull, 'merge', ['base', 'head', 'third']],
  [pull, 'later', ['head']],
  [queue, 'base', []],
  [{ name: 'pull_request', payload: {} }, 'head', []],
])('event %# with HEAD at %s gives its base, or cannot run', (event, id, parents, expected) => {
  if (expected) expect(chooseBase(event, { id, parents })).toEqual(expected);
  else expect(() => chooseBase(event, { id, parents })).toThrow(/checkout|commits/);
});
