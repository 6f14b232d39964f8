import definition from '../../schema/opinion.schema.json';
import type { Digests, Labelled, UnsealedSample } from '../dataset/sample.js';
import { Schema } from '../json/schema.js';
import { groupBy } from '../model/collections.js';
import type { OpinionStatement, TargetOpinion } from '../model/generated/opinion.js';
import { GROUND_TRUTH, MANIFEST, SIGNATURES } from '../model/layout.js';
import { compareText } from '../model/text.js';
import { sha256 } from '../system/sha256.js';
import type { Keyring } from './roster.js';
import { openEnvelope } from './statement.js';

export const OPINIONS = `${SIGNATURES}opinions/`;

/** What one annotator said of one target, with a sound signature. */
export interface Opinion extends TargetOpinion {
  annotator: string;
  sequence: number;
  /** The `questionDigest` of the sample as they saw it. */
  question: string;
  /** The key or the role has been given up since. */
  retired: boolean;
}

/** Opinions by the id of their target. */
export type OpinionsByTarget = ReadonlyMap<string, readonly Opinion[]>;

const schema = new Schema<OpinionStatement>(definition);

/** Stands for all of a sample that an answer depends on. Writing labels or adding a target leaves it as it is. */
export function questionDigest(digests: Digests, { manifest, truth }: Labelled): string {
  const { language, description, source, vulnerabilities } = manifest;
  const files = Object.fromEntries(
    [...digests].filter(([name]) => name !== MANIFEST && name !== GROUND_TRUTH),
  );
  const { entryPoints } = truth;
  return sha256(
    JSON.stringify({ language, description, source, vulnerabilities, entryPoints, files }, sortKeys),
  );
}

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b)));
}

export function encodeOpinion(
  sampleId: string,
  question: string,
  predicate: OpinionStatement['predicate'],
): Buffer {
  const document: OpinionStatement = {
    _type: 'https://in-toto.io/Statement/v1',
    subject: [{ name: sampleId, digest: { sha256: question } }],
    predicateType: 'urn:reach-groundtruth:opinion:v1',
    predicate,
  };
  return Buffer.from(JSON.stringify(document));
}

/** What the roster's annotators have said of this sample, in any of its states, oldest first. */
export function readOpinions({ sampleId, folder, signatures }: UnsealedSample, keyring: Keyring): Opinion[] {
  return signatures
    .filter(({ file }) => file.startsWith(`${folder.path}/${OPINIONS}`))
    .flatMap((file) => openEnvelope(file, schema))
    .flatMap(
      ({
        key,
        document: {
          subject: [subject],
          predicate,
        },
      }) => {
        const enrolment = keyring.get(key.identity);
        if (!enrolment || !subject || subject.name !== sampleId) return [];
        const { name: annotator, roles, retiredRoles } = enrolment.person;
        if (![...roles, ...retiredRoles].includes('annotator')) return [];
        const retired = enrolment.retired || !roles.includes('annotator');
        const origin = { annotator, retired, sequence: predicate.sequence, question: subject.digest.sha256 };
        return predicate.targets.map((target): Opinion => ({ ...target, ...origin }));
      },
    )
    .sort((a, b) => a.sequence - b.sequence || compareText(a.annotator, b.annotator));
}

/** What each active annotator last said of the sample as it is now. These decide labels. */
export function standingOpinions(opinions: readonly Opinion[], question: string): OpinionsByTarget {
  const current = opinions.filter((opinion) => opinion.question === question && !opinion.retired);
  return groupBy(onePerPerson(current.toReversed()).reverse(), ({ symbolId }) => symbolId);
}

/** What each annotator said first, before they could have seen another answer. These measure agreement. */
export function firstOpinions(opinions: readonly Opinion[]): OpinionsByTarget {
  // The mark keeps a change of mind from passing for a first opinion once that is lost.
  return groupBy(onePerPerson(opinions.filter(({ revised }) => !revised)), ({ symbolId }) => symbolId);
}

function onePerPerson(opinions: readonly Opinion[]): Opinion[] {
  const groups = groupBy(opinions, ({ question, annotator, symbolId }) =>
    JSON.stringify([question, annotator, symbolId]),
  );
  return [...groups.values()].map(([first]) => first);
}
