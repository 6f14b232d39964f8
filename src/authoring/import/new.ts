import { existsSync, readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { needsGraph } from '../../analyzer/config.js';
import { checkVersions } from '../../formats/advisory/versions-check.js';
import { ANALYZERS } from '../../model/layout.js';
import { CannotRun, isError, type Parsed } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import type { Workspace } from '../../workspace/open.js';
import { readAdvisories } from './advisory-facts.js';
import { listArtifacts, listProgram } from './artifacts.js';
import { listedVulnerabilities, type DraftContent, type Naming } from './draft.js';
import { importEvidence, type ImportFlags } from './importing.js';
import { studyProgram } from './new-program.js';
import { programOf, type ProgramFlags } from './prepared.js';
import { languageOfProgram } from './program-defaults.js';
import { findQuestions } from './questions.js';
import { missingAnalyzer } from './ready-analyzer.js';
import { statedVulnerabilities, type Wanted } from './vulnerabilities.js';

export interface NewFlags extends ImportFlags, ProgramFlags {
  advisory?: string[];
  /** Each with the number of advisories that were given before it. */
  target?: { name: string; advisoriesBefore: number }[];
  vuln?: string[];
  artifact?: string[];
  description?: string;
  id?: string;
}

/** All that `new` is to write. */
export interface NewSample extends DraftContent {
  /** The ready-made analyzer to add to analyzers.json. */
  analyzer?: string;
  /** The dataset has samples of this language already. */
  hasOlder?: boolean;
  notices: string[];
}

type NameFor = (language: string) => Naming;

/** It may run the program, and writes nothing into the dataset. */
export async function planSample(
  workspace: Workspace,
  name: string,
  flags: NewFlags,
): Promise<Parsed<NewSample>> {
  const { value: subject, problems: unreadable } = readSubject(flags);
  if (!subject) return { problems: unreadable };
  const nameFor: NameFor = (language) =>
    requireUnused(workspace, namingOf(workspace, name, language, flags.id));
  const { value: sample, problems } = await (flags.program === undefined
    ? fromEvidence(workspace, subject, nameFor, flags)
    : fromProgram(workspace, subject, nameFor, flags.program, flags));
  if (!sample) return { problems };
  const advisories = subject.vulnerabilities.flatMap((each) => each.advisories);
  const doubts = checkVersions(listedVulnerabilities(sample.questions), advisories);
  return {
    value: doubts.some(isError) ? undefined : { ...sample, description: flags.description },
    problems: [...problems, ...doubts],
  };
}

function readSubject({ advisory = [], target = [], vuln = [], purl }: NewFlags): Parsed<Wanted> {
  const { value: advisories, problems } = readAdvisories(advisory, purl);
  if (!advisories) return { problems };
  const targets = target.map(({ name, advisoriesBefore }) => ({
    name,
    after: advisories[advisoriesBefore - 1],
  }));
  return { value: { vulnerabilities: statedVulnerabilities(advisories, vuln), targets, purl }, problems };
}

async function fromProgram(
  { head }: Workspace,
  subject: Wanted,
  nameFor: NameFor,
  folder: string,
  flags: NewFlags,
): Promise<Parsed<NewSample>> {
  const language = flags.language ?? languageOfProgram(folder);
  const naming = nameFor(language);
  const analyzer = missingAnalyzer(head.config, language);
  const { value: artifacts, problems: refusals } = await listProgram(folder, naming.folder);
  if (!artifacts) return { problems: refusals };
  const program = programOf(flags, language, artifacts);
  const { value: study, problems } = await studyProgram(artifacts, language, program, subject, flags.entry);
  if (!study) return { problems };
  const notices = [...study.questions.notices, ...artifacts.notices];
  const hasOlder = head.dataset.folders.some((each) => each.language === language);
  return { value: { ...naming, ...study, artifacts, analyzer, hasOlder, notices }, problems };
}

async function fromEvidence(
  workspace: Workspace,
  subject: Wanted,
  nameFor: NameFor,
  flags: NewFlags,
): Promise<Parsed<NewSample>> {
  if ((flags.prepare ?? flags.run) !== undefined)
    throw new CannotRun(
      'There is no program to prepare or run.',
      `Give its folder with ${quote('--program DIR')}.`,
    );
  if (flags.graph === undefined) requireAnalyzer(workspace, flags.language);
  // The package is that of the targets, not of every function.
  const { value: imported, problems } = importEvidence({ ...flags, purl: undefined });
  if (!imported) return { problems };
  const { language, graph, facts } = imported;
  const questions = findQuestions(subject, imported);
  const naming = nameFor(language);
  const artifacts = await listArtifacts(flags.artifact ?? [], naming.folder);
  const notices = [...imported.notices, ...questions.notices, ...artifacts.notices];
  return { value: { ...naming, questions, graph, facts, artifacts, notices }, problems };
}

function requireAnalyzer({ head }: Workspace, language: string | undefined): void {
  const fix = `Give ${quote('--program DIR')}, ${quote('--graph FILE')}, or a ${quote('--language')} that an analyzer in ${ANALYZERS} takes.`;
  if (language === undefined) throw new CannotRun('No graph was given, and no program.', fix);
  if (needsGraph(head.config)(language))
    throw new CannotRun(`No external analyzer takes ${quote(language)}, so the sample needs a graph.`, fix);
}

function namingOf({ place }: Workspace, name: string, language: string, id: string | undefined): Naming {
  const dataset = resolve(place.root, place.dataset);
  const folder = /[/\\]/.test(name) ? resolve(name) : resolve(dataset, 'samples', language, name);
  return { dataset, folder, language, sampleId: id ?? `sample:${language}:${basename(folder)}:001` };
}

function requireUnused({ head }: Workspace, naming: Naming): Naming {
  const { folder, sampleId } = naming;
  const owner = head.dataset.folders.find((each) => each.sampleId === sampleId);
  if (owner)
    throw new CannotRun(
      `${quote(owner.path)} has the id ${quote(sampleId)} already.`,
      `Choose another name or ${quote('--id')}. Nothing was overwritten.`,
    );
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw new CannotRun(
      `The folder ${quote(folder)} is not empty.`,
      'Choose another name. Nothing was overwritten.',
    );
  return naming;
}
