import type { Change } from '../dataset/change.js';
import { evaluate, type Observer, type Result } from '../evaluate/evaluate.js';
import { CannotRun } from '../model/problem.js';
import { quote } from '../model/text.js';
import type { Workspace } from '../workspace/open.js';
import type { Settings } from '../workspace/settings.js';
import type { Side } from '../workspace/side.js';
import type { Difference } from './diff.js';
import type { Evaluated } from './verdict/judge.js';

/** Base is settled first, before any code of the change runs. A sample that is invalid at head is left out of both. */
export async function evaluateSides(
  { base, head, cache }: Workspace,
  changes: readonly Change[],
  { analysisOf }: Difference,
  { jobs, shard, analyzer }: Settings,
  observer: Observer,
): Promise<{ base?: Evaluated; head: Evaluated }> {
  const wanted = changes.filter((change) => change.latest.labelled && analysisOf(change) !== 'none');
  const rerun = wanted.filter((change) => analysisOf(change) === 'rerun');
  const run = (title: 'base' | 'head', side: Side, some: Change[]): Promise<Result[]> => {
    const samples = some.flatMap((change) => change[title] ?? []);
    const options = { title, jobs, shard, cache, observer };
    return evaluate(samples, side.analyzers, options).finally(() => side.checkout.close());
  };
  try {
    const before = base && (await run('base', base, rerun));
    const now = await run('head', head, wanted);
    // A name that scores nothing must not pass.
    if (analyzer !== undefined && !shard && now.length === 0 && wanted.length > 0 && head.config.entries)
      throw new CannotRun(
        `The analyzer ${quote(analyzer)} takes none of the samples.`,
        'Check its languages.',
      );
    const ranOnce = new Set(
      wanted.filter((change) => analysisOf(change) === 'once').map((change) => change.head),
    );
    return {
      base: base && before && evaluated(base, before.concat(now.filter(({ sample }) => ranOnce.has(sample)))),
      head: evaluated(head, now),
    };
  } finally {
    // Base may have used head's checkout, for an analyzer that did not change.
    await head.checkout.close();
  }
}

function evaluated({ dataset, known }: Side, results: Result[]): Evaluated {
  return {
    results,
    sampleIds: new Set(dataset.folders.map(({ sampleId }) => sampleId)),
    known: known.document.knownFailures,
  };
}
