import { create as createGlobber } from '@actions/glob';
import type { Report } from '../model/generated/report.js';
import { isWithin } from '../model/layout.js';
import { worstFirst } from '../model/problem-order.js';
import { CannotRun, warning } from '../model/problem.js';
import { quote } from '../model/text.js';
import { fromRoot, sampleFolderOf, type Place } from '../workspace/place.js';

/** The folders of the samples that glob patterns match. */
export async function matchSamples(patterns: readonly string[], { root, dataset }: Place): Promise<string[]> {
  // Only files: a matched folder would bring back the samples in it that a ! pattern leaves out.
  const options = { followSymbolicLinks: false, matchDirectories: false };
  const files = await (await createGlobber(patterns.join('\n'), options)).glob();
  const folders = new Set(files.flatMap((file) => sampleFolderOf(file) ?? []));
  return [...folders].filter((folder) => isWithin(fromRoot(root, folder), dataset));
}

/** Those that should select something, and match no sample. Ask before any code of the change has run. */
export async function unmatchedPatterns(patterns: readonly string[], place: Place): Promise<string[]> {
  const unmatched: string[] = [];
  for (const pattern of patterns.filter((each) => !/^[!#]/.test(each)))
    if ((await matchSamples([pattern], place)).length === 0) unmatched.push(pattern);
  return unmatched;
}

/**
 * A typing mistake must not pass as a run that found nothing wrong. It is no error, though, while anything else is
 * selected or a sample is removed: patterns may be a list of changed files, which no edit of the change could correct.
 */
export function withUnmatched(
  report: Report,
  unmatched: readonly string[],
  selected?: readonly string[],
): Report {
  if (report.run === 'unrelated' || !selected) return report;
  const fix = `Correct the input ${quote('samples')}: name folders at or above samples, or files in them, below ${quote(report.dataset)}.`;
  if (selected.length === 0 && !report.samples.some(({ change }) => change === 'removed'))
    throw new CannotRun(`The option ${quote('samples')} matches no sample.`, fix);
  const warnings = unmatched.map((pattern) =>
    warning({
      code: 'pattern-unmatched',
      message: `The pattern ${quote(pattern)} matches no sample, so nothing was analyzed for it.`,
      fix,
    }),
  );
  return { ...report, problems: worstFirst([...report.problems, ...warnings]) };
}
