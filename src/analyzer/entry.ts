import type { AnalyzerEntry as WrittenEntry } from '../model/generated/analyzers.js';

/** An entry of analyzers.json, with what its `use` stands for filled in. */
export type AnalyzerEntry = WrittenEntry & { name: string; command: string };

export function expand(written: WrittenEntry): AnalyzerEntry {
  return { name: written.use ?? '', command: '', ...written };
}
