import definition from '../../schema/opinion.schema.json';
import { questionsOf, type Digests, type Labelled, type UnsealedSample } from '../dataset/sample.js';
import { Schema } from '../json/schema.js';
import type { RuntimeFacts } from '../model/analysis.js';
import { groupBy, itemAt } from '../model/collections.js';
import type { OpinionStatement, TargetOpinion } from '../model/generated/opinion.js';
import { GRAPH, GROUND_TRUTH, MANIFEST } from '../model/layout.js';
import { compareText } from '../model/text.js';
import { sha256 } from '../system/sha256.js';
import type { Keyring } from './roster.js';
import { openEnvelope, OPINIONS } from './statement.js';

/** What one annotator said of one target, with a sound signature. */
export interface Opinion extends TargetOpinion {
  annotator: string;
  sequence: number;
  /** The model that gave it, if no person did. */
  model?: string;
  /** The `questionDigest` of the sample as they saw it. */
  question: string;
  /** It is about the sample as it is now. */
  isCurrent: boolean;
  /** The key or the role has been given up since. */
  retired: boolean;
  /** See `answerOf`. */
  answer: boolean | null;
}

/** Opinions by the id of their target. */
export type OpinionsByTarget = ReadonlyMap<string, readonly Opinion[]>;

const schema = new Schema<OpinionStatement>(definition);

/** Stands for all of a sample that an answer depends on. Writing labels or adding a target leaves it as it is. */
export function questionDigest(digests: Digests, { manifest, truth }: Labelled): string {
  const { language, description, source, vulnerabilities, program: { entry, prepare } = {} } = manifest;
  const files = Object.fromEntries(
    [...digests].filter(([name]) => name !== MANIFEST && name !== GROUND_TRUTH),
  );
  const { entryPoints } = truth;
  return sha256(
    JSON.stringify(
      { language, description, source, vulnerabilities, entry, prepare, entryPoints, files },
      sortKeys,
    ),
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

/** What an opinion comes to. A function that ran is reachable, so the run answers for somebody who is unsure. */
export function answerOf(
  { symbolId, reachable }: Pick<TargetOpinion, 'symbolId' | 'reachable'>,
  facts: RuntimeFacts | undefined,
): boolean | null {
  return reachable ?? (facts?.get(symbolId)?.hits ? true : null);
}

/** What the roster's annotators have said of this sample, in any of its states, oldest first. */
export function readOpinions(sample: UnsealedSample, keyring: Keyring): Opinion[] {
  const opened = sample.signatures
    .filter(({ file }) => file.startsWith(`${sample.folder.path}/${OPINIONS}`))
    .flatMap((file) => openEnvelope(file, schema));
  const questions = opened.length > 0 ? currentQuestions(sample) : [];
  const facts = questionsOf(sample)?.facts;
  return opened
    .flatMap(
      ({
        key,
        document: {
          subject: [subject],
          predicate: { sequence, model, targets },
        },
      }) => {
        const enrolment = keyring.get(key.identity);
        if (!enrolment || !subject || subject.name !== sample.sampleId) return [];
        const { name: annotator, roles, retiredRoles } = enrolment.person;
        if (![...roles, ...retiredRoles].includes('annotator')) return [];
        const retired = enrolment.retired || !roles.includes('annotator');
        const isCurrent = questions.includes(subject.digest.sha256);
        const question = isCurrent ? itemAt(questions, 0) : subject.digest.sha256;
        const origin = { annotator, retired, sequence, model, question, isCurrent };
        return targets.map((target): Opinion => ({ ...target, ...origin, answer: answerOf(target, facts) }));
      },
    )
    .sort((a, b) => a.sequence - b.sequence || compareText(a.annotator, b.annotator));
}

/** The sample's digest, and the one that it had before its graph was marked `omitsUnreachable`. */
function currentQuestions(sample: UnsealedSample): string[] {
  const content = questionsOf(sample);
  if (!content) return [];
  const { contentDigests: digests } = sample;
  const unmarked = content.unmarkedGraphDigest;
  const variants = unmarked === undefined ? [digests] : [digests, new Map(digests).set(GRAPH, unmarked)];
  return variants.map((each) => questionDigest(each, content));
}

/** What each active annotator last said of the sample as it is now. These decide labels. */
export function opinionsInForce(opinions: readonly Opinion[]): OpinionsByTarget {
  const current = opinions.filter(({ isCurrent, retired }) => isCurrent && !retired);
  const own = groupBy(current.toReversed(), ({ annotator, symbolId }) =>
    JSON.stringify([annotator, symbolId]),
  );
  return groupBy([...own.values()].map(([last]) => last).reverse(), ({ symbolId }) => symbolId);
}
