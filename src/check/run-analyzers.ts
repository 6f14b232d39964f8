import { runJobs, type Job } from '../analyzer/external.js';
import { isFailure } from '../analyzer/interpret.js';
import { markMissingCalls } from '../analyzer/missing-calls.js';
import { Workplace } from '../analyzer/workplace.js';
import { nameOf, requestOf } from '../dataset/sample.js';
import { MANIFEST } from '../model/layout.js';
import type { Problem } from '../model/problem.js';
import { quote } from '../model/text.js';
import { answered, type Case, type Version } from './cases.js';
import type { Settings } from './settings.js';
import type { Side, Sides } from './sides.js';

/** How a door hears of a run while it lasts. */
export interface Observer {
  progress: (side: 'base' | 'head', done: number, total: number) => void;
  notice: (message: string) => void;
}

/** Gives each version that an external analyzer takes its answer or its failure. Base is settled first. */
export async function runAnalyzers(
  sides: Sides,
  cases: readonly Case[],
  settings: Settings,
  observer: Observer,
): Promise<void> {
  const { head, base, cache } = sides;
  const { snapshot } = head.dataset;
  const checkout = new Workplace(() => Promise.resolve({ path: snapshot.root, remove: () => undefined }));
  const worktree = base && new Workplace(base.checkOut);
  const unchanged = new Set(head.config.analyzers?.map(({ fingerprint }) => fingerprint));

  const run = (which: 'base' | 'head', side: Side, wanted: readonly Case[]): Promise<void> => {
    const jobs = wanted.flatMap((each): Job[] => {
      const version = each[which];
      const labelled = version?.sample.labelled;
      if (!version?.analyzer || !labelled) return [];
      const { sample, analyzer } = version;
      const workplace = worktree && !unchanged.has(analyzer.fingerprint) ? worktree : checkout;
      const settle: Job['settle'] = (result) => {
        const before = which === 'head' ? answered(each.base) : undefined;
        if (isFailure(result)) version.failure = result;
        else version.answer = markMissingCalls(requestOf(labelled.truth), result, before);
      };
      return [{ sample, labelled, analyzer, workplace, settle }];
    });
    const { index, count } = settings.shard ?? { index: 1, count: 1 };
    return runJobs(
      jobs.filter((_, position) => position % count === index - 1),
      {
        snapshot: side.dataset.snapshot,
        jobs: settings.jobs,
        cache,
        onProgress: observer.progress.bind(null, which),
      },
    );
  };

  // A sample that is invalid at head is left out of both sides.
  const toAnalyze = cases.filter(
    ({ analyzed, base, latest }) => analyzed && latest.sample.labelled && (latest.analyzer ?? base?.analyzer),
  );
  try {
    if (base)
      await run(
        'base',
        base,
        toAnalyze.filter(({ affected }) => affected),
      );
    await worktree?.close();
    await run('head', head, toAnalyze);
  } finally {
    await Promise.all([worktree?.close(), checkout.close()]);
  }
  if (cache?.writeFailure) observer.notice(`The cache could not be written: ${cache.writeFailure}.`);
}

export function analyzerProblems(cases: readonly Case[]): Problem[] {
  return cases
    .filter(({ base, head }) => base?.failure ?? head?.failure)
    .flatMap(({ base, head, latest }) => [
      ...failureProblem(head, 'error', '', latest),
      ...failureProblem(base, 'warning', 'At base, ', latest),
    ]);
}

function failureProblem(
  version: Version | undefined,
  severity: Problem['severity'],
  side: string,
  latest: Version,
): Problem[] {
  if (!version?.failure) return [];
  const { cause, fix, log } = version.failure;
  const sampleId = nameOf(version.sample);
  const message = `${side}${side ? 'on' : 'On'} ${quote(sampleId)}, the analyzer ${quote(version.analyzer?.name ?? '')} ${cause}.`;
  return [
    {
      code: 'analyzer',
      severity,
      message: log ? `${message}\n${log}` : message,
      fix: side
        ? 'Nothing at base needs mending here, but with no base result every mismatch at head counts as new.'
        : fix,
      file: `${latest.sample.folder.path}/${MANIFEST}`,
      line: 1,
      sampleId,
    },
  ];
}
