import { posix } from 'node:path';
import { fieldOf, listFieldOf, textFieldOf } from '../json/read.js';
import type { Finding } from '../model/problem.js';
import { quote } from '../model/text.js';
import type { SoundLabels } from './sound-parts.js';
import { suggester } from './suggester.js';

const CATEGORIES = ['positive', 'negative', 'contested'];
const CORPUS_FOLDER = /(?:^|\/)corpus\/(positive|negative|contested)\/(?!.*\/corpus\/)/;

export function checkCategory(manifest: unknown, path: string, labels: SoundLabels): Finding[] {
  const category = textFieldOf(manifest, 'category') ?? '';
  if (!CATEGORIES.includes(category)) return [];
  const findings: Finding[] = [];
  const report = (message: string, fix: string): void => {
    findings.push({ code: 'category-mismatch', at: ['category'], message, fix });
  };
  const reachable = labels.targets.find((target) => target?.expected.reachable === true);
  if (category === 'positive' && !reachable && labels.allTargetsSound) {
    report(
      'The sample is positive, but no target is labelled reachable.',
      'Correct the category or the labels.',
    );
  }
  if (category === 'negative' && reachable) {
    const message = `The sample is negative, but ${quote(reachable.symbolId)} is labelled reachable.`;
    report(message, 'Correct the category or the label.');
  }
  const folder = CORPUS_FOLDER.exec(path)?.[1];
  if (folder !== undefined && folder !== category) {
    const fix = `Correct the category, or move the sample to ${quote(`corpus/${category}/`)}.`;
    report(`The sample is ${category}, but lies in ${quote(`corpus/${folder}/`)}.`, fix);
  }
  return findings;
}

/** Findings for the ground truth, where it disagrees with the manifest. */
export function checkManifestAgreement(manifest: unknown, truth: unknown, { gates }: SoundLabels): Finding[] {
  const findings: Finding[] = [];
  const [manifestId, truthId] = [textFieldOf(manifest, 'sampleId'), textFieldOf(truth, 'sampleId')];
  if (manifestId !== undefined && truthId !== undefined && manifestId !== truthId) {
    const message = `The sampleId is ${quote(truthId)} here, but ${quote(manifestId)} in the manifest.`;
    findings.push({
      code: 'sample-id-mismatch',
      at: ['sampleId'],
      message,
      fix: 'Use one id in both files.',
    });
  }
  if (!Array.isArray(fieldOf(manifest, 'vulnerabilities'))) return findings;
  const vulnIds = new Set(
    listFieldOf(manifest, 'vulnerabilities').map((each) => textFieldOf(each, 'vulnId') ?? ''),
  );
  const suggest = suggester(vulnIds);
  for (let index = 0; index < gates.length; index++) {
    const gate = gates[index];
    if (!gate) continue;
    const { vulnId } = gate;
    if (vulnIds.has(vulnId)) continue;
    findings.push({
      code: 'unknown-symbol',
      at: ['expectedGateDecisions', index, 'vulnId'],
      message: `The manifest lists no vulnerability ${quote(vulnId)}.${suggest(vulnId)}`,
      fix: 'Correct the id, or add it to the vulnerabilities of the manifest.',
    });
  }
  return findings;
}

/** The content files of a sample, by name. A digest may be costly, so it is asked for only if listed. */
export type Hashable = ReadonlyMap<string, () => string | undefined>;

export function checkArtifacts(manifest: unknown, listFiles: () => Hashable): Finding[] {
  const artifacts = listFieldOf(manifest, 'artifacts');
  if (artifacts.length === 0) return [];
  const files = listFiles();
  // macOS and editors disagree on how to spell an accented letter.
  const names = new Map([...files.keys()].map((name) => [name.normalize(), name]));
  const suggest = suggester([...names.keys()]);
  return artifacts.flatMap((artifact, index): Finding[] => {
    const [written, hash] = [textFieldOf(artifact, 'path'), textFieldOf(artifact, 'hash')];
    if (written === undefined || hash === undefined) return [];
    const finding = (code: Finding['code'], key: string, message: string, fix: string): Finding[] => [
      { code, at: ['artifacts', index, key], message, fix },
    ];
    const path = posix.normalize(written.replaceAll('\\', '/'));
    if (/^(\/|\.\.(\/|$)|[A-Za-z]:)/.test(path)) {
      const fix = 'Copy the file into the sample, and give its path from the sample folder.';
      return finding('unsafe-path', 'path', `The artifact path ${quote(written)} leaves the sample.`, fix);
    }
    const name = files.has(path) ? path : names.get(path.normalize());
    if (name === undefined) {
      const fix = 'Add the file, make sure that git does not ignore it, or correct the path.';
      return finding(
        'artifact-hash',
        'path',
        `The artifact ${quote(written)} is not in the sample.${suggest(path)}`,
        fix,
      );
    }
    const digest = files.get(name)?.();
    const actual = `sha256:${digest ?? ''}`;
    if (digest === undefined || hash.toLowerCase() === actual) return [];
    const fix = `If the file is right, write ${quote(actual)}. If git changed its line ends, mark it ${quote('-text')} in .gitattributes.`;
    return finding(
      'artifact-hash',
      'hash',
      `The artifact ${quote(written)} does not have the listed hash.`,
      fix,
    );
  });
}
