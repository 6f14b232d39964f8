/** The standard normal distribution's 97.5th percentile. */
const Z = 1.959963984540054;

/** The 95% Wilson score interval of a share. */
export function wilson(part: number, whole: number): [low: number, high: number] {
  const centre = (part + Z ** 2 / 2) / (whole + Z ** 2);
  const half = (Z * Math.sqrt((part * (whole - part)) / whole + Z ** 2 / 4)) / (whole + Z ** 2);
  return [part === 0 ? 0 : centre - half, part === whole ? 1 : centre + half];
}

export interface SampleCounts {
  positives: number;
  negatives: number;
  truePositives: number;
  trueNegatives: number;
}

/**
 * The 95% interval of Youden's J, by Newcombe's method. It takes the questions of one sample to be right or wrong
 * together, so its width goes by the labels' spread over samples and a worse answer never raises a bound.
 */
export function youdenInterval(samples: readonly SampleCounts[]): [low: number, high: number] {
  const sum = (term: (counts: SampleCounts) => number): number =>
    samples.reduce((total, each) => total + term(each), 0);
  const shareOf = (
    right: keyof SampleCounts,
    asked: keyof SampleCounts,
  ): { rate: number; bounds: number[]; squares: number } => {
    const [whole, squares] = [sum((each) => each[asked]), sum((each) => each[asked] ** 2)];
    const rate = sum((each) => each[right]) / whole;
    // Kish's effective size: the number of samples, where each has as many questions.
    const size = whole ** 2 / squares;
    return { rate, bounds: wilson(rate * size, size), squares };
  };
  const [found, cleared] = [shareOf('truePositives', 'positives'), shareOf('trueNegatives', 'negatives')];
  const correlation =
    sum((each) => each.positives * each.negatives) / Math.sqrt(found.squares * cleared.squares);
  const distance = (side: 0 | 1): number => {
    const [a = 0, b = 0] = [found, cleared].map(({ rate, bounds }) => (bounds[side] ?? rate) - rate);
    return Math.sqrt(a ** 2 + b ** 2 + 2 * correlation * a * b);
  };
  const score = found.rate + cleared.rate - 1;
  return [score - distance(0), score + distance(1)];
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
