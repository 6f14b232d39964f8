import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { key, pae, person, roster, signAs } from './keys.js';
import { madeOnce } from './processes.js';
import { Repository } from './repository.js';
import { folderOf, gate, ROSTER, sample, signedDataset, sym } from './samples.js';

export const [FIRST, SECOND, THIRD] = ['annotator-1', 'annotator-2', 'annotator-3'];
export const RIGHT = { vuln: true, dead: false };

export function openTarget(name) {
  const expected = { latticeState: 'TODO', bucket: 'TODO', reachable: 'TODO', confidence: 'TODO' };
  return { symbolId: sym(name), expected, reasoning: '' };
}

/** The files of `sample`, as `new` drafts them. */
export function draft(name, { targets = ['vuln', 'dead'], manifest, truth, ...files } = {}) {
  return sample(name, {
    manifest: { category: 'TODO', ...manifest },
    truth: {
      targets: targets.map(openTarget),
      expectedGateDecisions: targets.map((each) => gate(each, 'TODO')),
      ...truth,
    },
    ...files,
  });
}

/** Main has three annotators and the signed sample "a". The work tree is on a branch that adds `files` as "b". */
export function team({ blind, files = draft('b') } = {}) {
  const make = () =>
    signedDataset({ a: sample('a') }, { [ROSTER]: { ...roster(1, [person(THIRD)]), blind } }).branch();
  return madeOnce(`team ${blind}`, make).copy().writeAll(folderOf('b'), files);
}

export const reasonOf = (who, name) => `${who} read the callers of ${name}.`;

function targetsOf(who, answers) {
  return Object.entries(answers).map(([name, reachable]) => ({
    symbolId: sym(name),
    reachable,
    reasoning: reasonOf(who, name),
  }));
}

export function answersFile(who, answers) {
  return new Repository().write('answers.json', { targets: targetsOf(who, answers) }).path('answers.json');
}

/** Runs `label` on "b", or on the sample that the arguments name. */
export function label(repository, who, answers = RIGHT, ...args) {
  const named = args.some((each) => each.includes('/')) ? args : [...args, folderOf('b')];
  return repository.cli('label', '--key', key(who).file, '--answers', answersFile(who, answers), ...named);
}

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

/** A signed opinion on a sample's files, made without the product, from what docs/labelling.md says of the format. */
export function opinionOf(
  who,
  { 'manifest.json': manifest, 'ground-truth.json': truth, ...others },
  sequence,
  answers,
) {
  const { sampleId, language, description, source, vulnerabilities } = JSON.parse(manifest);
  const files = Object.fromEntries(Object.entries(others).map(([name, text]) => [name, sha256(text)]));
  const question = {
    language,
    description,
    source,
    vulnerabilities,
    files,
    entryPoints: JSON.parse(truth).entryPoints,
  };
  const keys = new Set();
  JSON.stringify(question, (name, value) => (keys.add(name), value));
  const statement = {
    _type: 'https://in-toto.io/Statement/v1',
    subject: [{ name: sampleId, digest: { sha256: sha256(JSON.stringify(question, [...keys].sort())) } }],
    predicateType: 'urn:reach-groundtruth:opinion:v1',
    predicate: { sequence, targets: targetsOf(who, answers) },
  };
  const envelope = { payloadType: 'application/vnd.in-toto+json', payload: btoa(JSON.stringify(statement)) };
  return { ...envelope, signatures: [{ sig: signAs(who, pae(envelope)).toString('base64') }] };
}

export function signatureFiles(repository, name = 'b') {
  const files = readdirSync(repository.path(join(folderOf(name), 'signatures')), { recursive: true });
  return files
    .filter((file) => file.endsWith('.json'))
    .map((file) => file.replaceAll('\\', '/'))
    .sort();
}

export const truthOf = (repository, name = 'b') => repository.json(`${folderOf(name)}/ground-truth.json`);
export const manifestOf = (repository, name = 'b') => repository.json(`${folderOf(name)}/manifest.json`);
