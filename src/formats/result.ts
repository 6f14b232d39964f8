import definition from '../../schema/result.schema.json';
import { locate } from '../json/positions.js';
import { parseToolJson } from '../json/read.js';
import { Schema } from '../json/schema.js';
import { gateKey, nameOfLocation } from '../model/analysis.js';
import type { AnalyzerResult } from '../model/generated/result.js';
import type { Finding } from '../model/problem.js';
import { quote } from '../model/text.js';
import type { Format } from './format.js';

const schema = new Schema<AnalyzerResult>(definition);

export const readResult: Format = (source) => {
  const { value: result, problems } = parseToolJson(source, schema);
  if (!result) return { problems };
  const repeats = [
    ...repeated('targets', result.targets, (target) => [nameOfAnswer(target), nameOfAnswer(target)]),
    ...repeated('gates', result.gates ?? [], (gate) => [gateKey(gate), gate.targetSymbol]),
  ];
  return repeats.length > 0 ? { problems: locate(source, repeats) } : { value: { result }, problems };
};

/** How an answer names its function. */
export function nameOfAnswer({ symbolId, location }: AnalyzerResult['targets'][number]): string {
  return symbolId ?? (location ? nameOfLocation(location) : '');
}

function repeated<T>(
  list: string,
  items: T[],
  identify: (item: T) => [key: string, name: string],
): Finding[] {
  const seen = new Set<string>();
  return items.flatMap((item, index): Finding[] => {
    const [key, name] = identify(item);
    if (seen.size < seen.add(key).size) return [];
    const message = `${quote(list)} answers twice about ${quote(name)}.`;
    return [
      { code: 'duplicate-target', at: [list, index], message, fix: 'Give one answer to each question.' },
    ];
  });
}
