import type { Program } from '../../model/generated/manifest.js';
import { CannotRun, type Parsed } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import type { Sources } from '../../program/languages/sources.js';
import { checkInstalled } from './advisory-facts.js';
import { findEntryPoints } from './entry-points.js';
import { checkListed, factsFor, findStart, inPrepared, type Prepared } from './prepared.js';
import type { ProgramFiles } from './program-defaults.js';
import { findProgramTargets } from './program-targets.js';
import { findQuestions, type Questions } from './questions.js';
import type { Wanted } from './vulnerabilities.js';

/** What preparing and running a program gives a new sample. */
interface Study {
  program: Program;
  questions: Questions;
  facts?: string;
}

/** `entryNames` count only in a language whose sources we cannot read, where they name functions. */
export function studyProgram(
  files: ProgramFiles,
  language: string,
  program: Program,
  subject: Wanted,
  entryNames: readonly string[] = [],
): Promise<Parsed<Study>> {
  return inPrepared(files, language, program, ({ sources, record }) =>
    sources
      ? bySources(program, subject, sources, record)
      : byCoverage(program, subject, { language, entryNames }, record),
  );
}

async function bySources(
  given: Program,
  subject: Wanted,
  sources: Sources,
  record: Prepared['record'],
): Promise<Parsed<Study>> {
  const advisories = subject.vulnerabilities.flatMap((each) => each.advisories);
  const unaffected = await checkInstalled(advisories, sources);
  if (unaffected.length > 0) return { problems: unaffected };
  const { program, entryPoints } = await findStart(given, sources);
  const questions = { ...(await findProgramTargets(subject, sources)), entryPoints };
  if (!program.runs) return { value: { program, questions }, problems: [] };
  const { value: recording, problems } = await record(questions.targets);
  return { value: recording && { program, questions, facts: factsFor(recording, questions) }, problems };
}

async function byCoverage(
  program: Program,
  subject: Wanted,
  { language, entryNames }: { language: string; entryNames: readonly string[] },
  record: Prepared['record'],
): Promise<Parsed<Study>> {
  if (!program.runs)
    throw new CannotRun(
      `In ${quote(language)}, only coverage tells which functions a program has.`,
      `Give a ${quote('--run')} that writes it into the folder ${quote('$REACH_COVERAGE')}.`,
    );
  const { value: recording, problems } = await record([]);
  if (!recording) return { problems };
  const candidates = recording.functions.map(({ symbolId, display }) => ({ symbolId, display }));
  const { entryPoints, notices } = findEntryPoints(entryNames, undefined, candidates, { language });
  const questions = findQuestions(subject, { language, candidates, entryPoints, notices });
  checkListed(recording, [...questions.targets, ...entryPoints]);
  return { value: { program, questions, facts: factsFor(recording, questions) }, problems };
}
