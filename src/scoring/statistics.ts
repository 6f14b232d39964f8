/** The standard normal distribution's 97.5th percentile. */
const Z = 1.959963984540054;

/** The 95% Wilson score interval of a share. */
export function wilson(part: number, whole: number): [low: number, high: number] {
  const centre = (part + Z ** 2 / 2) / (whole + Z ** 2);
  const half = (Z * Math.sqrt((part * (whole - part)) / whole + Z ** 2 / 4)) / (whole + Z ** 2);
  return [part === 0 ? 0 : centre - half, part === whole ? 1 : centre + half];
}

/** The exact two-sided sign test: how often a fair coin splits at least this unevenly. */
export function signTest(wins: number, losses: number): number {
  if (Math.abs(wins - losses) <= 1) return 1;
  const tosses = wins + losses;
  // The tail is the sum of C(tosses, k), halved once for each toss. Halving as it grows keeps it in range.
  let [term, tail, halvings] = [1, 1, tosses - 1];
  for (let k = 1; k <= Math.min(wins, losses); k++) {
    term = (term * (tosses - k + 1)) / k;
    tail += term;
    for (; tail > 1; halvings--) [term, tail] = [term / 2, tail / 2];
  }
  return tail * 2 ** -halvings;
}

/** Holm's correction of p-values for being tested together, in the order given. */
export function holm(pValues: readonly number[]): number[] {
  const adjusted = Array<number>(pValues.length);
  let largest = 0;
  for (const [rank, [index, p]] of [...pValues.entries()].sort(([, a], [, b]) => a - b).entries()) {
    largest = Math.max(largest, Math.min(1, p * (pValues.length - rank)));
    adjusted[index] = largest;
  }
  return adjusted;
}
