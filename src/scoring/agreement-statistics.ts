import { groupBy } from '../model/collections.js';

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

function tally<T>(values: readonly T[]): Map<T, number> {
  return new Map([...groupBy(values, (value) => value)].map(([value, { length }]) => [value, length]));
}

/** Ordered pairs of values that differ. */
function differingPairs(values: readonly unknown[]): number {
  return values.length ** 2 - sum([...tally(values).values()].map((count) => count ** 2));
}

/** Krippendorff's alpha for nominal data. An item is the two or more values that it was given. */
export function krippendorffAlpha(items: readonly (readonly unknown[])[]): number | null {
  const values = items.flat();
  const expected = differingPairs(values);
  if (expected === 0) return null;
  const observed = sum(items.map((item) => differingPairs(item) / (item.length - 1)));
  return 1 - ((values.length - 1) * observed) / expected;
}

export function countAgreed<T>(items: readonly (readonly [T, T])[]): number {
  return items.filter(([a, b]) => a === b).length;
}

/** Cohen's kappa. It is undefined where both people give one and the same value throughout. */
export function cohenKappa<T>(items: readonly (readonly [T, T])[]): number | null {
  const [first, second] = [tally(items.map(([a]) => a)), tally(items.map(([, b]) => b))];
  const byChance = sum([...first].map(([value, count]) => count * (second.get(value) ?? 0)));
  const all = items.length ** 2;
  return byChance === all ? null : (countAgreed(items) * items.length - byChance) / (all - byChance);
}
