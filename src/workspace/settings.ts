import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import type { Shard } from '../evaluate/evaluate.js';
import type { Report } from '../model/generated/report.js';
import { OPTIONS, type OptionName } from '../model/options.js';
import { CannotRun } from '../model/problem.js';
import { quote } from '../model/text.js';

export interface Thresholds {
  f1: number;
  gateAccuracy: number;
}

/** Files and folders are absolute here. */
export interface Settings {
  /** As the user gave it, if they did. */
  dataset?: string;
  base?: string;
  scope?: Report['scope'];
  /** The samples to analyze: their ids, or paths at, above or inside them. */
  samples?: string[];
  thresholds: Thresholds;
  cacheDir?: string;
  shard?: Shard;
  jobs: number;
  output?: string;
  junit?: string;
  /** What else the run writes, which is no part of any analyzer. */
  otherOutputs?: string[];
  /** A study follows the check, and asks the same analyzers. */
  reusesAnswers?: boolean;
  /** The one analyzer to score, in place of the required ones. */
  analyzer?: string;
}

/** Reads the shared options once. `samples` is left to each entry point, since the two spell it differently. */
export function readSettings(given: (name: OptionName) => string | undefined, cwd: string): Settings {
  const text = (name: OptionName): string | undefined => {
    const value = given(name)?.trim();
    return value === '' ? undefined : value;
  };
  const invalid = (name: OptionName, fix: string): CannotRun =>
    new CannotRun(`The option ${quote(name)} cannot be ${quote(text(name) ?? '')}.`, fix);
  const path = (name: OptionName): string | undefined => {
    const value = text(name);
    return value === undefined ? undefined : resolve(cwd, value);
  };
  const rate = (name: 'threshold-f1' | 'threshold-gate-accuracy'): number => {
    const value = text(name) ?? OPTIONS[name].default;
    if (/^(\d+\.?\d*|\.\d+)$/.test(value) && Number(value) <= 1) return Number(value);
    throw invalid(name, 'Give a number from 0 to 1, such as 0.95.');
  };

  const scope = text('scope');
  if (scope !== undefined && scope !== 'dataset' && scope !== 'affected') {
    throw invalid('scope', `Give ${quote('dataset')} or ${quote('affected')}.`);
  }
  const jobs = text('jobs') ?? String(availableParallelism());
  if (!/^[1-9]\d{0,3}$/.test(jobs)) throw invalid('jobs', 'Give a whole number from 1 to 9999.');
  const cacheDir = path('cache-dir');
  let shard: Shard | undefined;
  if (text('shard') !== undefined) {
    const [index = 0, count = 0] =
      /^(\d{1,6})\/(\d{1,6})$/
        .exec(text('shard') ?? '')
        ?.slice(1)
        .map(Number) ?? [];
    if (index < 1 || index > count)
      throw invalid('shard', 'Give a share from 1 and the number of shares, such as 2/8.');
    if (cacheDir === undefined)
      throw new CannotRun('A shard only fills the cache, and there is none.', `Set ${quote('cache-dir')}.`);
    shard = { index, count };
  }
  return {
    dataset: text('dataset'),
    base: text('base'),
    scope,
    thresholds: { f1: rate('threshold-f1'), gateAccuracy: rate('threshold-gate-accuracy') },
    cacheDir,
    shard,
    jobs: Number(jobs),
    output: path('output'),
    junit: path('junit'),
  };
}
