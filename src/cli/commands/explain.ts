import { findSymbol } from '../../authoring/import/find-symbol.js';
import { readablePath } from '../../check/reporting/path-change.js';
import { nameOf, type Labelled } from '../../dataset/sample.js';
import { evaluate } from '../../evaluate/evaluate.js';
import { failureProblems } from '../../evaluate/failures.js';
import type { Witness } from '../../model/analysis.js';
import { describeClaim, describeWitness } from '../../model/describe.js';
import type { Tier } from '../../model/generated/ground-truth.js';
import { CannotRun, isError } from '../../model/problem.js';
import { plural, quote, readableName } from '../../model/text.js';
import { runGates } from '../../reach/gates.js';
import { holds, type Expectation, type GateOutcome, type TargetOutcome } from '../../scoring/compare.js';
import { claimsOf, isFalselyAllowed } from '../../scoring/subject.js';
import { open, selectedFolders } from '../../workspace/open.js';
import { placeAround } from '../../workspace/place.js';
import { readUnsealed, samplesOf } from '../../workspace/read.js';
import type { AddCommand } from '../definition.js';
import { settingsOf } from '../flags.js';
import type { Terminal } from '../terminal.js';

export function define(add: AddCommand): void {
  add({
    usage: 'explain <sample> [target]',
    description: "Show the evidence, path, state and each gate's decision.",
    options: ['dataset'],
    examples: ['explain datasets/reachability/samples/go/zip-reader OpenReader'],
    run: explainCommand,
  }).option('--analyzer <name>', 'Ask this entry of analyzers.json, in place of the required one.');
}

const MOST_PATH_LINES = 60;

async function explainCommand(
  terminal: Terminal,
  name: string,
  target: string | undefined,
  flags: { dataset?: string; analyzer?: string },
): Promise<number> {
  const settings = settingsOf({ analyzer: flags.analyzer }, terminal.cwd);
  const workspace = await open(placeAround(terminal.cwd, name, flags.dataset), { select: [name], settings });
  const { length } = selectedFolders(workspace);
  if (length !== 1)
    throw new CannotRun(`${quote(name)} holds ${plural(length, 'sample')}.`, 'Name one sample.');
  const { analyzers, checkout, config } = workspace.head;
  const samples = samplesOf(await readUnsealed(workspace));
  const options = { title: 'the sample', jobs: 1, cache: workspace.cache, observer: terminal.observer };
  const results = await evaluate(samples, analyzers, options).finally(() => checkout.close());
  const problems = [
    ...config.problems,
    ...samples.flatMap((sample) => sample.problems),
    ...failureProblems(results),
  ];
  terminal.printProblems(problems);
  if (results.length === 0 && !problems.some(isError)) {
    throw new CannotRun(
      `The analyzer ${quote(flags.analyzer ?? '')} does not take ${quote(name)}.`,
      'Check its languages. The built-in analyzer needs a committed graph.',
    );
  }
  for (const { sample, analyzer, answer, outcome } of results) {
    const { labelled } = sample;
    if (!outcome) continue;
    const wanted =
      target === undefined
        ? undefined
        : findSymbol(target, labelled.truth.targets, 'Name a target of the sample.');
    const starts = labelled.truth.entryPoints.map(
      (start) => quote(readableName(start)) + (start.phase === 'test' ? ' (test: skipped)' : ''),
    );
    terminal.say(
      `Sample ${quote(nameOf(sample))}, analyzer ${quote(analyzer.name)}`,
      `Entry points: ${starts.join(', ') || "the graph's roots"}`,
      `Uncertainty: ${answer?.uncertainty ? describeClaim(answer.uncertainty) : 'not given'}${outcome.uncertainty ? against(outcome.uncertainty) : ''}`,
    );
    for (const each of outcome.targets.filter(({ expected }) => !wanted || expected === wanted)) {
      const gates = outcome.gates.filter(({ expected }) => expected.targetSymbol === each.expected.symbolId);
      terminal.say(
        '',
        ...explainTarget(each, labelled),
        ...explainGates(each, gates, answer?.uncertainty?.aggregateTier ?? 'T4'),
      );
    }
    const leftOut = labelled.truth.targets.length - outcome.targets.length;
    if (leftOut > 0)
      terminal.say(
        '',
        `Not scored: ${plural(leftOut, 'other target')}, of which both annotators were unsure or the scanner's verdicts say nothing.`,
      );
    if (outcome.witnesses && !wanted)
      for (const line of explainWitnesses(outcome.witnesses)) terminal.say(line);
  }
  return problems.some(isError) ? 1 : 0;
}

function explainWitnesses(witnesses: readonly Witness[]): string[] {
  const missed = witnesses.filter(({ reached }) => !reached).map((each) => `  ${describeWitness(each)}`);
  const reached = `${String(witnesses.length - missed.length)} of the ${plural(witnesses.length, 'function')}`;
  return [
    '',
    `Witnesses: the graph reaches ${reached} that ran.${missed.length > 0 ? ' It misses:' : ''}`,
    ...missed.sort(),
  ];
}

function against(expectation: Expectation): string {
  const verdict = holds(expectation)
    ? 'holds'
    : isFalselyAllowed(expectation)
      ? 'FALSE ALLOW'
      : `DOES NOT HOLD (${expectation.mismatches.join(', ')})`;
  return `; labelled ${describeClaim(claimsOf(expectation).expected)}: ${verdict}`;
}

function explainTarget(target: TargetOutcome, { facts }: Labelled): string[] {
  const { symbolId, display, reasoning } = target.expected;
  const { actual } = target;
  const record = facts?.get(symbolId);
  const path = readablePath(actual) ?? [];
  const found = {
    SR: actual.pathLength === null ? 'reachable' : `a path of ${plural(actual.pathLength, 'node')}`,
    SU: 'no path from an entry point',
    U: 'nothing is known of it',
  };
  const ran = record
    ? `${record.hits > 0 ? 'RO' : 'RU'}, ${plural(record.hits, 'hit')}${record.purls.map((purl) => ` in ${purl}`).join('')}`
    : 'U, no record';
  return [
    `Target ${quote(symbolId)}${display === undefined ? '' : ` (${display})`}`,
    `  Static evidence:   ${actual.staticState}, ${found[actual.staticState]}`,
    ...path.slice(0, MOST_PATH_LINES).map((step, at) => `      ${String(at + 1)}. ${step}`),
    ...(path.length > MOST_PATH_LINES ? [`      … and ${String(path.length - MOST_PATH_LINES)} more`] : []),
    `  Runtime evidence:  ${facts ? ran : 'U, the sample has no runtime facts'}`,
    `  State:             ${describeClaim(actual)}, bucket ${actual.bucket}${against(target)}`,
    `  Reasoning:         ${reasoning}`,
  ];
}

function explainGates({ actual }: TargetOutcome, tests: GateOutcome[], tier: Tier): string[] {
  const statuses = new Set([
    'not_affected',
    'affected',
    ...tests.map(({ expected }) => expected.requestedStatus),
  ] as const);
  return [...statuses].flatMap((status) => [
    `  Built-in gates on ${status}:`,
    ...runGates(status, actual.latticeState, tier).map(
      ({ gate, decision, evidence }) => `      ${gate}: ${decision}, on ${evidence}`,
    ),
    ...tests
      .filter(({ expected }) => expected.requestedStatus === status)
      .map(
        (test) =>
          `      Decision for ${quote(test.expected.vulnId)}: ${describeClaim(test.actual)}${against(test)}`,
      ),
  ]);
}
