import { evaluate, type Observer, type Result } from '../evaluate/evaluate.js';
import { CannotRun } from '../model/problem.js';
import { quote } from '../model/text.js';
import type { Change } from './changes/load.js';
import type { Settings } from './settings.js';
import type { Side, Sides } from './sides.js';
import type { Evaluated } from './verdict/judge.js';

/** Base is settled first, before any code of the change runs. A sample that is invalid at head is left out of both. */
export async function evaluateSides(
  { base, head, cache }: Sides,
  changes: readonly Change[],
  { jobs, shard, analyzer }: Settings,
  observer: Observer,
): Promise<{ base?: Evaluated; head: Evaluated }> {
  const wanted = changes.filter(({ analysis, latest }) => analysis !== 'none' && latest.labelled);
  const rerun = wanted.filter(({ analysis }) => analysis === 'rerun');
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
      wanted.filter(({ analysis }) => analysis === 'once').map((change) => change.head),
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
