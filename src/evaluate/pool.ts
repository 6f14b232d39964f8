import pMap from 'p-map';
import { nameOf, type ValidSample } from '../dataset/sample.js';
import { groupBy, itemAt } from '../model/collections.js';
import { plural, quote } from '../model/text.js';
import type { Plan, Slot } from './plan.js';

export type Progress = [done: number, total: number, waitingFor?: string];

/** One start of an analyzer. */
interface Task {
  plan: Plan;
  slots: Slot[];
}

const MILLISECONDS_BETWEEN_REPORTS = 10_500;

/**
 * Fills every open slot, `jobs` processes at a time. Batches start first, since they take longest. The rest goes sample
 * by sample, so that only a few prepared programs lie on the disk at once.
 */
export async function runAll(
  plans: readonly Plan[],
  samples: readonly ValidSample[],
  jobs: number,
  report: (...progress: Progress) => void,
): Promise<void> {
  const batches = plans.filter(({ analyzer }) => analyzer.batch).map((plan) => ({ plan, slots: plan.open }));
  const singles = plans
    .filter(({ analyzer }) => !analyzer.batch)
    .flatMap((plan) => plan.open.map((slot) => ({ plan, slots: [slot] })));
  const bySample = groupBy(singles, ({ slots }) => itemAt(slots, 0).sample);
  const tasks: Task[] = [
    ...batches.filter(({ slots }) => slots.length > 0),
    ...samples.flatMap((sample) => bySample.get(sample) ?? []),
  ];
  const total = tasks.reduce((sum, task) => sum + sizeOf(task), 0);
  const waiting = new Set(tasks.filter((task) => sizeOf(task) > 0));
  let done = 0;
  // Tasks start in order, so the first that is not done has run longest.
  const tell = (): void => {
    const [oldest] = waiting;
    if (total > 0) report(done, total, oldest && describe(oldest));
  };
  const run = async (task: Task): Promise<void> => {
    await task.plan.run(task.slots);
    done += sizeOf(task);
    if (waiting.delete(task)) tell();
  };
  tell();
  const timer = setInterval(tell, MILLISECONDS_BETWEEN_REPORTS);
  await pMap(tasks, run, { concurrency: jobs }).finally(() => {
    clearInterval(timer);
  });
}

function sizeOf({ plan, slots }: Task): number {
  return plan.analyzer.external ? slots.length : 0;
}

function describe({ plan, slots }: Task): string {
  const what = slots.length === 1 ? quote(nameOf(itemAt(slots, 0).sample)) : plural(slots.length, 'sample');
  return `${quote(plan.analyzer.name)} on ${what}`;
}
