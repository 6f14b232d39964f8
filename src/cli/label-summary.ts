import { SUBCATEGORIES } from '../authoring/label/subcategory.js';
import { nameOf, type Sample } from '../dataset/sample.js';
import { groupBy } from '../model/collections.js';
import { plural, quote } from '../model/text.js';

/** How `label` left one sample. */
export interface Ending {
  kind: 'complete' | 'waits' | 'differs' | 'refused';
  sample: Sample;
}

export function isSigned({ kind }: Ending): boolean {
  return kind === 'complete' || kind === 'waits';
}

/** The last lines of `label`. What went wrong comes last, so that it is not lost among many samples. */
export function summarize(endings: readonly Ending[], signCommand: string): string[] {
  const having = (kind: Ending['kind']): Ending[] => endings.filter((each) => each.kind === kind);
  const unsorted = endings
    .filter(isSigned)
    .flatMap(({ sample: { labelled } }) =>
      labelled && !labelled.manifest.subcategory ? labelled.manifest.category : [],
    );
  const hints = [...groupBy(unsorted, (category) => category)].map(
    ([category, { length }]) =>
      `Optional: in the manifest of ${plural(length, `${category} sample`)}, set ${quote('subcategory')} to one of ${SUBCATEGORIES[category].map(quote).join(', ')}. The opinions stay valid, and each signer runs: ${signCommand}`,
  );
  const counts = `Of ${plural(endings.length, 'sample')}, you signed ${String(endings.filter(isSigned).length)}: ${String(having('complete').length)} complete, ${String(having('waits').length)} waiting for somebody else.`;
  return [
    '',
    ...hints,
    ...(endings.length > 1 ? [counts] : []),
    'Commit and push what was written.',
    ...having('differs').map(
      ({ sample }) => `Not signed, since there is a disagreement: ${quote(nameOf(sample))}`,
    ),
    ...having('refused').map(({ sample }) => `Not signed, since it has errors: ${quote(nameOf(sample))}`),
  ];
}
