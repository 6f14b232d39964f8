import type { SiteSample } from '../model/site.js';
import type { View } from './view.js';

/** The samples that pass every filter and hold every word of the search, in any letter case. */
export function matching(
  samples: readonly SiteSample[],
  { q = '', status, language, kind }: View,
): SiteSample[] {
  const words = folded(q).split(/\s+/).filter(Boolean);
  return samples.filter(
    (sample) =>
      (!status || sample.status === status) &&
      (!language || sample.language === language) &&
      (!kind || sample.kind === kind || sample.category === kind) &&
      words.every((word) => textOf(sample).includes(word)),
  );
}

function folded(text: string): string {
  return text.normalize().toLowerCase();
}

const texts = new WeakMap<SiteSample, string>();

function textOf(sample: SiteSample): string {
  const known = texts.get(sample);
  if (known !== undefined) return known;
  const { id, folder, description, language, kind, category, analyzer, vulnerabilities, signers, targets } =
    sample;
  const ofTargets = targets.flatMap(({ name, symbolId, purl, reasoning }) => [
    name,
    symbolId,
    purl,
    reasoning,
  ]);
  const fields = [
    id,
    folder,
    description,
    language,
    kind,
    category,
    analyzer,
    vulnerabilities,
    signers.length > 0 ? signers : 'unsigned',
    sample.problems.map(({ code }) => code),
    ofTargets,
  ];
  const text = folded(fields.flat().join('\n'));
  texts.set(sample, text);
  return text;
}
