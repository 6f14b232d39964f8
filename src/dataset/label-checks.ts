import { listFieldOf } from '../json/read.js';
import { gateKey } from '../model/analysis.js';
import { itemAt } from '../model/collections.js';
import type { Target } from '../model/generated/ground-truth.js';
import { LIMITS } from '../model/limits.js';
import type { Finding } from '../model/problem.js';
import { plural, quote } from '../model/text.js';
import type { CallGraph } from '../reach/call-graph.js';
import { REACHABLE } from '../reach/lattice.js';
import { fileOf } from './function-names.js';
import type { SoundLabels } from './sound-parts.js';
import { suggester } from './suggester.js';

export function checkSizes(truth: unknown): Finding[] {
  const check = (list: string, noun: string, limit: number): Finding[] => {
    const { length } = listFieldOf(truth, list);
    if (length <= limit) return [];
    const message = `The sample has ${plural(length, noun)}; the limit is ${plural(limit, noun)}.`;
    return [{ code: 'limit', at: [list], message, fix: 'Split it into several samples.' }];
  };
  return [
    ...check('targets', 'target', LIMITS.targets),
    ...check('expectedGateDecisions', 'gate test', LIMITS.gateTests),
  ];
}

/** What a ground truth can get wrong by itself. The graph only lends its roots. */
export function checkLabels(labels: SoundLabels, graph: CallGraph | undefined): Finding[] {
  const findings: Finding[] = [];
  const starts = labels.targets.some((target) => target?.expected.path)
    ? knownStarts(labels, graph)
    : undefined;
  const seen = new Set<string>();
  for (let index = 0; index < labels.targets.length; index++) {
    const target = labels.targets[index];
    if (!target) continue;
    if (seen.size === seen.add(target.symbolId).size) {
      const message = `The target ${quote(target.symbolId)} is listed twice.`;
      findings.push({
        code: 'duplicate-target',
        at: ['targets', index, 'symbolId'],
        message,
        fix: 'Keep one label.',
      });
    }
    if (target.unsure && target.expected.reachable !== null) {
      const message = 'The target is marked unsure, so nothing is expected of it, but it has a label.';
      const fix = 'Delete the mark, or label it U with reachable null.';
      findings.push({ code: 'label-inconsistent', at: ['targets', index, 'unsure'], message, fix });
    }
    for (const [key, message, fix] of contradictions(target, starts)) {
      findings.push({ code: 'label-inconsistent', at: ['targets', index, 'expected', key], message, fix });
    }
  }
  return findings.concat(checkGateTests(labels));
}

function knownStarts(
  { entryPoints, allEntryPointsSound }: SoundLabels,
  graph?: CallGraph,
): Set<string> | undefined {
  if (!allEntryPointsSound) return undefined;
  if (entryPoints.length > 0) return new Set(entryPoints.map((entryPoint) => entryPoint?.symbolId ?? ''));
  return graph && new Set(graph.roots.map(({ node }) => itemAt(graph.symbols, node)));
}

type Contradiction = [key: string, message: string, fix: string];

function contradictions({ symbolId, expected }: Target, starts: Set<string> | undefined): Contradiction[] {
  const { latticeState, reachable, bucket, path, pathLength } = expected;
  const found: Contradiction[] = [];
  const implied = REACHABLE[latticeState];
  if (implied !== null && implied !== reachable) {
    const message = `The state ${latticeState} means reachable ${String(implied)}, but the label says ${String(reachable)}.`;
    found.push(['reachable', message, 'Correct the state or reachable.']);
  }
  // A writer who keeps reachable a boolean labels the unknown as false.
  const unknownAsFalse = latticeState === 'U' && bucket === 'unknown';
  if ((reachable === false) !== (bucket === 'unreachable') && !unknownAsFalse) {
    const message = `The bucket is ${quote(bucket)}, but reachable is ${String(reachable)}.`;
    found.push([
      'bucket',
      message,
      `Use the bucket ${quote('unreachable')} exactly when reachable is false.`,
    ]);
  }
  if (reachable === false && (path ?? pathLength)) {
    const fix = 'Set path and pathLength to null, or label the target reachable.';
    found.push([path ? 'path' : 'pathLength', 'The label has a path, but reachable is false.', fix]);
  }
  if (path !== undefined && pathLength !== undefined && pathLength !== (path?.length ?? null)) {
    const message = `pathLength is ${String(pathLength)}, but the path has ${plural(path?.length ?? 0, 'node')}.`;
    found.push(['pathLength', message, 'Count the nodes of the path, with both of its ends.']);
  }
  if (path) {
    const [first, last] = [itemAt(path, 0), itemAt(path, path.length - 1)];
    const fix = 'Write the path in call order, from an entry point to the target.';
    if (starts && !starts.has(first))
      found.push(['path', `The path starts at ${quote(first)}, which is no entry point.`, fix]);
    if (last !== symbolId) found.push(['path', `The path ends at ${quote(last)}, not at its target.`, fix]);
  }
  return found;
}

function checkGateTests({ gates, targetIds }: SoundLabels): Finding[] {
  const findings: Finding[] = [];
  const suggest = suggester(targetIds);
  const seen = new Set<string>();
  for (let index = 0; index < gates.length; index++) {
    const gate = gates[index];
    if (!gate) continue;
    const report = (code: Finding['code'], key: string, message: string, fix: string): void => {
      findings.push({ code, at: ['expectedGateDecisions', index, key], message, fix });
    };
    const { targetSymbol, expectedDecision } = gate;
    if (seen.size === seen.add(gateKey(gate)).size) {
      const message = `The gate test of ${quote(gate.vulnId)}, ${quote(targetSymbol)} and ${quote(gate.requestedStatus)} is listed twice.`;
      report('duplicate-target', 'vulnId', message, 'Keep one of the two.');
    }
    if (!targetIds.has(targetSymbol)) {
      const near = fileOf(targetSymbol) === undefined ? suggest(targetSymbol) : '';
      const message = `The gate test names ${quote(targetSymbol)}, which is no target.${near}`;
      report('unknown-symbol', 'targetSymbol', message, 'Use the symbolId of a target.');
    }
    if (gate.expectedBlockedBy !== undefined && expectedDecision !== 'block') {
      const message = `expectedBlockedBy is set, but the expected decision is ${quote(expectedDecision)}.`;
      report('label-inconsistent', 'expectedBlockedBy', message, `Delete it, or expect ${quote('block')}.`);
    }
  }
  return findings;
}
