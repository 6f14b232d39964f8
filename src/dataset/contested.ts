import { fieldOf, listFieldOf, type Document } from '../json/read.js';
import { runtimeState } from '../reach/evidence.js';
import { join } from '../reach/lattice.js';
import type { Labelled } from './sample.js';

const CONTESTED_KINDS = ['static-reach-runtime-miss', 'static-miss-runtime-hit', 'version-mismatch'];

/** Errs towards contested where a file is broken, so that breaking it cannot spare the third signature. */
export function isContested(manifest: Document<unknown>, truth: Document<unknown>): boolean {
  const is = (value: unknown, word: string): boolean =>
    typeof value === 'string' && value.toLowerCase() === word;
  const byCategory =
    manifest.raw === undefined
      ? /"contested"/i.test(manifest.text)
      : is(fieldOf(manifest.raw, 'category'), 'contested');
  if (byCategory) return true;
  if (truth.raw === undefined) return /"X"/i.test(truth.text);
  return listFieldOf(truth.raw, 'targets').some((target) =>
    is(fieldOf(fieldOf(target, 'expected'), 'latticeState'), 'x'),
  );
}

/** Whether the sample is of one of the specification's contested kinds, or its runtime facts contradict a label. */
export function isContestedInKind({ manifest, truth, facts, committed }: Labelled): boolean {
  if (CONTESTED_KINDS.includes(manifest.subcategory ?? '')) return true;
  return truth.targets.some(({ symbolId, purl, expected: { latticeState, reachable } }, at) => {
    const ran = runtimeState(facts?.get(symbolId), committed?.targets[at]?.purls, purl);
    return join(latticeState, ran) === 'X' || (ran === 'RO' && reachable === false);
  });
}
