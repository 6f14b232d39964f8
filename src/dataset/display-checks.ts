import { itemAt } from '../model/collections.js';
import type { Finding } from '../model/problem.js';
import { quote } from '../model/text.js';
import type { CallGraph } from '../reach/call-graph.js';
import { byFunctionName, fileOf, functionName, type Named } from './function-names.js';
import type { SoundLabels } from './sound-parts.js';
import { suggester } from './suggester.js';

const MOST_SUSPECTS = 100;

/** " Did you mean …?" for a label that the graph lacks. The nearest position is some other function, so those go by name. */
export function labelSuggester(graph: CallGraph): (label: Named) => string {
  const bySpelling = suggester(graph.symbols);
  const namesakesOf = namesakeFinder(graph);
  return (label) => {
    const file = fileOf(label.symbolId);
    if (file === undefined) return bySpelling(label.symbolId);
    const [only, ...others] = namesakesOf(label).filter(({ symbolId }) => fileOf(symbolId) === file);
    return only && others.length === 0 ? ` Did you mean ${quote(only.symbolId)}, which has its name?` : '';
  };
}

/** A label whose id has come to stand for another function than its display names. */
export function checkDisplays({ targets, entryPoints }: SoundLabels, graph: CallGraph): Finding[] {
  const namesakesOf = namesakeFinder(graph);
  const suggest = labelSuggester(graph);
  const check = (list: string, labels: readonly (Named | undefined)[]): Finding[] =>
    labels.flatMap((label, index): Finding | [] => {
      const name = label && functionName(label);
      if (!label || name === undefined) return [];
      const { symbolId, display = '' } = label;
      const shown = graph.nodesOf(symbolId).flatMap((node) => graph.displays[node] ?? []);
      const names = shown.flatMap((each) => functionName({ symbolId, display: each }) ?? []);
      if (names.length === 0 || names.includes(name)) return [];
      // A display in a person's own words names no function, unless the graph has one that is called so.
      if (name === display && namesakesOf(label).length === 0) return [];
      return {
        code: 'label-suspect',
        severity: 'warning',
        at: [list, index, 'display'],
        message: `The label is for ${quote(display)}, but in the graph its id is ${quote(itemAt(shown, 0))}.${suggest(label)}`,
        fix: `Correct the id or the display. ${quote('reach-groundtruth update SAMPLE --graph FILE')} moves ids by name.`,
      };
    });
  if (!graph.displays.some((display) => display !== undefined)) return [];
  return [...check('targets', targets), ...check('entryPoints', entryPoints)].slice(0, MOST_SUSPECTS);
}

function namesakeFinder({ symbols, displays }: CallGraph): (label: Named) => Named[] {
  let byName: Map<string | undefined, Named[]> | undefined;
  return (label) => {
    byName ??= byFunctionName(symbols.map((symbolId, node) => ({ symbolId, display: displays[node] })));
    return byName.get(functionName(label)) ?? [];
  };
}
