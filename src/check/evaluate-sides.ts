import pMap from 'p-map';
import type { Change } from '../dataset/change.js';
import { isValid, type Sample } from '../dataset/sample.js';
import { evaluate, type Observer, type Result } from '../evaluate/evaluate.js';
import type { ResultPair } from '../evaluate/pairs.js';
import { CannotRun } from '../model/problem.js';
import { quote } from '../model/text.js';
import { Programs } from '../program/programs.js';
import type { Replay } from '../program/replay.js';
import { sourceOfSample } from '../program/source.js';
import type { Workspace } from '../workspace/open.js';
import type { Settings } from '../workspace/settings.js';
import type { Side } from '../workspace/side.js';
import type { Difference } from './diff.js';

/** A sample that is valid at head, or removed, with the results of whatever ran on it. */
export interface SampleResults extends ResultPair {
  change: Change;
  isAffected?: boolean;
  /** Of a changed sample that has a program. */
  replay?: Replay;
}

/** Base runs first, so that nothing that head's setup installs can reach it. */
export async function evaluateSides(
  { base, head, cache, isSelected }: Workspace,
  changes: readonly Change[],
  { analysisOf }: Difference,
  { jobs, shard, analyzer }: Settings,
  observer: Observer,
): Promise<SampleResults[]> {
  const valid = changes.filter(({ latest }) => latest.labelled);
  const wanted = valid.filter((change) => analysisOf(change) !== 'none');
  const affected = new Set(wanted.filter((change) => analysisOf(change) === 'rerun'));
  const programs = new Programs();
  const withProgram = valid.flatMap(({ head: sample, kind }) =>
    isValid(sample) && sample.labelled.manifest.program && isSelected(sample.folder) ? { sample, kind } : [],
  );
  // Held until head's runs have their own, so that base, the replay and head share one preparation.
  const held = withProgram.map(({ sample }) => programs.reserve(sourceOfSample(sample)));
  const run = async (
    title: 'base' | 'head',
    side: Side,
    some: Change[],
  ): Promise<Map<Sample | undefined, Result>> => {
    const samples = some.flatMap((change) => change[title] ?? []);
    const options = { title, jobs, shard, cache, observer, programs };
    const results = await evaluate(samples, side.analyzers, options).finally(() => side.checkout.close());
    return new Map(results.map((result) => [result.sample, result]));
  };
  try {
    const before = base && (await run('base', base, [...affected]));
    const replays = new Map<Sample | undefined, Replay>(
      await pMap(
        withProgram.filter(({ kind }) => kind !== 'unchanged' && !shard),
        async ({ sample }) => {
          // Loaded on use, so that a run with no changed program pays for no parser.
          const { replaySample } = await import(/* webpackMode: "eager" */ '../program/replay.js');
          return [sample, await replaySample(sample, programs.reserve(sourceOfSample(sample)))] as const;
        },
        { concurrency: jobs },
      ),
    );
    const running = run('head', head, wanted);
    for (const reservation of held) reservation.release();
    const now = await running;
    // A name that scores nothing must not pass.
    if (analyzer !== undefined && !shard && now.size === 0 && wanted.length > 0 && head.config.entries)
      throw new CannotRun(
        `The analyzer ${quote(analyzer)} takes none of the samples.`,
        'Check its languages.',
      );
    return valid.map((change) => {
      const [isAffected, result] = [affected.has(change), now.get(change.head)];
      return {
        change,
        isAffected,
        base: isAffected ? before?.get(change.base) : base && result,
        head: result,
        replay: replays.get(change.head),
      };
    });
  } finally {
    // Base may have used head's checkout, for an analyzer that did not change.
    await head.checkout.close();
  }
}
