import { concatenated, itemAt } from '../model/collections.js';
import type { Finding, JsonPath } from '../model/problem.js';
import { bareName, describePath, quote } from '../model/text.js';
import { calleesOf, type CallGraph } from '../reach/call-graph.js';
import { nearestNode, pathTo, search, type Search } from '../reach/search.js';
import { nearSpellings } from '../reach/spelling.js';
import { checkDisplays, labelSuggester } from './display-checks.js';
import type { Named } from './function-names.js';
import type { SoundLabels } from './sound-parts.js';

const MOST_SUSPECTS = 100;

/** A label may disagree with the graph, since that is what scoring measures. It may not name what is not there. */
export function checkAgainstGraph(labels: SoundLabels, graph: CallGraph): Finding[] {
  return absentSymbols(labels, graph).concat(
    missingStart(labels, graph),
    absentHops(labels, graph),
    misspeltTargets(labels, graph),
    checkDisplays(labels, graph),
    pathsBetweenTargets(labels, graph),
  );
}

function absentSymbols({ entryPoints, targets }: SoundLabels, graph: CallGraph): Finding[] {
  const findings: Finding[] = [];
  const suggest = labelSuggester(graph);
  const expect = (at: JsonPath, label: Named, what: string, fix: string): void => {
    if (graph.nodesOf(label.symbolId).length > 0) return;
    const message = `The graph lacks ${quote(label.symbolId)}, ${what}.${suggest(label)}`;
    findings.push({ code: 'unknown-symbol', at, message, fix });
  };
  for (let index = 0; index < entryPoints.length; index++) {
    const entryPoint = entryPoints[index];
    if (!entryPoint) continue;
    expect(
      ['entryPoints', index, 'symbolId'],
      entryPoint,
      'an entry point',
      'Correct the id, or add the node.',
    );
  }
  for (let index = 0; index < targets.length; index++) {
    const target = targets[index];
    if (!target) continue;
    const state = target.expected.latticeState;
    const at = ['targets', index, 'symbolId'];
    if ((state === 'SR' || state === 'CR') && !target.notInGraph)
      expect(
        at,
        target,
        `labelled ${state}`,
        'Correct the id. If the tool misses the function, set notInGraph on the target.',
      );
    else if ((state === 'SU' || state === 'CU') && !graph.omitsUnreachable) {
      const fix =
        'Correct the id. If the tool leaves out unreachable code, set omitsUnreachable in the graph.';
      expect(at, target, `labelled ${state}`, fix);
    }
  }
  return findings;
}

function misspeltTargets({ targets, targetIds }: SoundLabels, graph: CallGraph): Finding[] {
  const near = nearSpellings(graph, targetIds);
  if (near.size === 0) return [];
  return targets.flatMap((target, index) => {
    const spelling = target?.expected.reachable === false ? near.get(target.symbolId) : undefined;
    return target && spelling !== undefined ? misspeltTarget(index, target.symbolId, spelling) : [];
  });
}

export function misspeltTarget(index: number, symbolId: string, spelling: string): Finding {
  return {
    code: 'label-suspect',
    severity: 'warning',
    at: ['targets', index, 'symbolId'],
    message: `${quote(symbolId)} counts as unreachable since the graph lacks it, but the graph has ${quote(spelling)}.`,
    fix: 'If that is the same function, use its id and check the label.',
  };
}

function missingStart({ entryPoints, allEntryPointsSound }: SoundLabels, graph: CallGraph): Finding[] {
  const starts = entryPoints.length > 0 ? entryPoints : graph.roots;
  if (!allEntryPointsSound || starts.some((start) => start?.phase !== 'test')) return [];
  const message = 'There is no entry point outside tests, so nothing in the graph can be reached.';
  const fix = 'List an entry point, or give the graph a root.';
  return [{ code: 'no-entry-point', severity: 'warning', at: ['entryPoints'], message, fix }];
}

function absentHops({ targets }: SoundLabels, graph: CallGraph): Finding[] {
  // Many paths may pass through one caller, whose calls are listed only once.
  const known = new Map<string, Set<number>>();
  const hasCall = (from: string, to: string): boolean => {
    const callees = known.get(from) ?? calleesOf(graph, from);
    known.set(from, callees);
    return graph.nodesOf(to).some((node) => callees.has(node));
  };
  const findings: Finding[] = [];
  for (let index = 0; index < targets.length; index++) {
    const target = targets[index];
    if (!target) continue;
    const { expected } = target;
    const { path } = expected;
    if (!path) continue;
    const hop = path.findIndex((callee, at) => at > 0 && !hasCall(itemAt(path, at - 1), callee));
    if (hop === -1) continue;
    findings.push({
      code: 'label-suspect',
      severity: 'warning',
      at: ['targets', index, 'expected', 'path', hop],
      message: `The graph has no call from ${quote(itemAt(path, hop - 1))} to ${quote(itemAt(path, hop))}.`,
      fix: 'Check the path. If it is right, the graph misses that call.',
    });
    if (findings.length === MOST_SUSPECTS) break;
  }
  return findings;
}

function pathsBetweenTargets({ targets }: SoundLabels, graph: CallGraph): Finding[] {
  const starts = concatenated(targets, (target) =>
    target?.expected.reachable ? graph.nodesOf(target.symbolId) : [],
  );
  let found: Search | undefined;
  const findings: Finding[] = [];
  for (let index = 0; index < targets.length; index++) {
    const target = targets[index];
    if (target?.expected.reachable !== false) continue;
    const { symbolId } = target;
    found ??= search(graph, starts);
    const node = nearestNode(graph, found, symbolId);
    if (node === undefined) continue;
    const path = pathTo(found, node).map((step) => itemAt(graph.symbols, step));
    findings.push({
      code: 'label-suspect',
      severity: 'warning',
      at: ['targets', index, 'expected', 'reachable'],
      message:
        `${quote(symbolId)} is labelled unreachable, but ${quote(itemAt(path, 0))}, labelled reachable, has a path to it.\n` +
        describePath(path.map(bareName)),
      fix: 'Check both labels, and say in the reasoning why that path cannot run.',
    });
    if (findings.length === MOST_SUSPECTS) break;
  }
  return findings;
}
