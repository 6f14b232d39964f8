import type { UnsealedSample } from '../../dataset/sample.js';
import { groupBy } from '../../model/collections.js';
import { GROUND_TRUTH, MANIFEST } from '../../model/layout.js';
import { isError, type Problem, type ProblemCode } from '../../model/problem.js';
import { quote, shellWord } from '../../model/text.js';

// A list of what is safe, so that a new kind of problem is withheld until somebody has thought about it.
const TELL_NO_LABEL: readonly ProblemCode[] = [
  'draft',
  'file-missing',
  'sample-id-mismatch',
  'duplicate-sample-id',
  'nested-sample',
  'artifact-hash',
  'unsafe-path',
  'limit',
];

/** A sample's errors, for a reader who must not learn its labels. Even a line number could tell one. */
export function withoutLabels({ folder, problems }: UnsealedSample): Problem[] {
  const labelFiles = [MANIFEST, GROUND_TRUTH].map((name) => `${folder.path}/${name}`);
  const couldTell = ({ code, file = '' }: Problem): boolean =>
    labelFiles.includes(file) && !TELL_NO_LABEL.includes(code);
  const errors = problems.filter(isError);
  const telling = groupBy(errors.filter(couldTell), ({ file, code }) => `${code} ${file ?? ''}`);
  const message = 'The details are withheld, since they could give a label away.';
  const fix = `The author sees them with ${quote(`reach-groundtruth validate ${shellWord(folder.path)}`)}.`;
  return [
    ...errors.filter((problem) => !couldTell(problem)),
    ...[...telling.values()].map(([problem]) => ({ ...problem, line: 1, message, fix })),
  ];
}
