import { openCache } from '../analyzer/cache.js';
import { needsGraph } from '../analyzer/config.js';
import { exists, openDataset, type Folder } from '../dataset/discover.js';
import { inDataset, readSamples } from '../dataset/load.js';
import type { UnsealedSample } from '../dataset/sample.js';
import { reportMetrics } from '../evaluate/deltas.js';
import { evaluate, type EvaluateOptions, type Observer, type Result } from '../evaluate/evaluate.js';
import { failureProblems } from '../evaluate/failures.js';
import { pairResults } from '../evaluate/pairs.js';
import { isShallow, resolveCommit } from '../git/history.js';
import { newestCommit, type LoggedCommit } from '../git/log.js';
import { CannotRun, isError, type Problem } from '../model/problem.js';
import type { History, HistoryPoint } from '../model/studies.js';
import { ownPaths } from '../workspace/open.js';
import type { Place } from '../workspace/place.js';
import { datasetRefusals } from '../workspace/refusals.js';
import type { Settings } from '../workspace/settings.js';
import { haveSameAnalyzers, isUnrelated, openSide, type Side } from '../workspace/side.js';
import { snapshotOf } from '../workspace/view.js';

const DEFAULT_POINTS = 30;

interface Step extends LoggedCommit {
  side: Side;
}

/** Scores the last commits that changed the dataset or an analyzer, each with its own analyzers, from git alone. */
export async function traceHistory(
  place: Place,
  settings: Settings,
  observer: Observer,
  last = DEFAULT_POINTS,
): Promise<History> {
  const cache = await openCache(settings.cacheDir, place);
  const steps = await findSteps(place, settings, last);
  const points: HistoryPoint[] = [];
  let previous: Side | undefined;
  let scored: Result[] | undefined;
  let loaded: ReadonlyMap<Folder, UnsealedSample> = new Map();
  try {
    for (const { commit, date, subject, side: own } of steps) {
      observer.progress('commits', points.length, steps.length);
      // Analyzers that stay the same keep their checkout, and so need no new setup.
      const side: Side =
        previous && haveSameAnalyzers(previous, own)
          ? { ...own, analyzers: previous.analyzers, checkout: previous.checkout }
          : own;
      if (side.checkout !== previous?.checkout) await previous?.checkout.close();
      previous = side;
      loaded = await readNewSamples(side, loaded);
      const options = { title: commit.slice(0, 7), jobs: settings.jobs, cache, observer };
      const results = await score(side, loaded, options).catch((thrown: unknown) => {
        if (!(thrown instanceof CannotRun)) throw thrown;
        return thrown.message.replace(/\s*\n\s*/g, ' ');
      });
      if (typeof results === 'string') {
        points.push({
          commit,
          date,
          subject,
          metrics: null,
          deltaFromAnalyzer: null,
          deltaFromLabels: null,
          gap: results,
        });
        // The fault may lie in the checkout.
        await side.checkout.close();
        previous = undefined;
        continue;
      }
      const {
        head: metrics,
        deltaFromAnalyzer,
        deltaFromLabels,
      } = reportMetrics(pairResults(scored ?? [], results), scored !== undefined);
      points.push({ commit, date, subject, metrics, deltaFromAnalyzer, deltaFromLabels });
      scored = results;
    }
  } finally {
    await previous?.checkout.close();
  }
  observer.progress('commits', points.length, steps.length);
  return {
    schema: 'reach-groundtruth-history-v1',
    shallow: steps.length < last && (await isShallow(place)),
    points,
  };
}

/** Oldest first. */
async function findSteps(place: Place, settings: Settings, last: number): Promise<Step[]> {
  const sideAt = async (commit: string, later?: Side): Promise<Side> => {
    const dataset = await openDataset(await snapshotOf(place, { commit }), { earlier: later?.dataset });
    return openSide(place, dataset, { commit, fingerprinting: { ownPaths: ownPaths(place, settings) } });
  };
  const steps: Step[] = [];
  let at = await resolveCommit(place, 'HEAD');
  let side = at === undefined ? undefined : await sideAt(at);
  while (at !== undefined && side && steps.length < last) {
    // With no external analyzer, only a change to the dataset's folder can count, and git finds that at once.
    const logged = await newestCommit(
      place,
      at,
      side.analyzers.some(({ external }) => external) ? undefined : place.dataset,
    );
    if (!logged) break;
    at = logged.firstParent;
    const parent: Side | undefined = at === undefined ? undefined : await sideAt(at, side);
    if (parent ? !isUnrelated({ head: side, base: parent }) : exists(side.dataset))
      steps.unshift({ ...logged, side });
    side = parent;
  }
  return steps;
}

async function readNewSamples(
  { dataset }: Side,
  earlier: ReadonlyMap<Folder, UnsealedSample>,
): Promise<Map<Folder, UnsealedSample>> {
  const kept = dataset.folders.flatMap((folder) => earlier.get(folder) ?? []);
  const unread =
    datasetRefusals({ head: { dataset } }).length > 0
      ? []
      : dataset.folders.filter((folder) => !earlier.has(folder));
  return new Map(
    kept.concat(await readSamples(dataset.snapshot, unread)).map((sample) => [sample.folder, sample]),
  );
}

/** Every sample's result, or why there is none. A score of the samples that happened to work would flatter. */
async function score(
  side: Side,
  loaded: ReadonlyMap<Folder, UnsealedSample>,
  options: EvaluateOptions,
): Promise<Result[] | string> {
  const { dataset, config, analyzers } = side;
  const samples = [...loaded.values()].map((sample) => inDataset(sample, dataset, needsGraph(config)));
  const problems = [
    ...datasetRefusals({ head: side }),
    ...config.problems,
    ...samples.flatMap((sample) => sample.problems),
  ];
  const invalid = problems.find((problem) => isError(problem) && problem.code !== 'draft');
  if (invalid) return describeGap(invalid);
  const results = await evaluate(samples, analyzers, options);
  const [failure] = failureProblems(results);
  return failure ? describeGap(failure) : results;
}

function describeGap({ code, file, message }: Problem): string {
  return `${code === 'analyzer' || file === undefined ? '' : `${file}: `}${message.split('\n', 1).join('')}`;
}
