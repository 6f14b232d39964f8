import { basename, relative, resolve } from 'node:path';
import { needsGraph } from '../analyzer/config.js';
import { readAdvisory } from '../authoring/advisories.js';
import { listArtifacts } from '../authoring/artifacts.js';
import { writeDraft } from '../authoring/draft.js';
import type { ImportFlags } from '../authoring/importing.js';
import { findQuestions } from '../authoring/questions.js';
import { selectSamples } from '../authoring/selection.js';
import { findPlace } from '../check/place.js';
import { ANALYZERS } from '../model/layout.js';
import { CannotRun, isError } from '../model/problem.js';
import { bareName, plural, quote } from '../model/text.js';
import { commandLine } from './command-line.js';
import { importAndReport } from './import.js';
import type { Terminal } from './terminal.js';

interface NewFlags extends ImportFlags {
  dataset?: string;
  target?: string[];
  vuln?: string[];
  advisory?: string[];
  artifact?: string[];
  description?: string;
  id?: string;
}

export async function newCommand(terminal: Terminal, name: string, flags: NewFlags): Promise<number> {
  const { purl, description, target: targets = [], vuln: vulnIds = [] } = flags;
  const read = (flags.advisory ?? []).map((file) => readAdvisory(file, purl));
  const problems = read.flatMap((each) => each.problems);
  terminal.printProblems(problems, 'stderr');
  if (problems.some(isError)) return 1;
  if (flags.graph === undefined) await requireAnalyzer(terminal.cwd, flags);
  // The package is that of the targets, not of every function.
  const imported = importAndReport(terminal, { ...flags, purl: undefined });
  if (!imported) return 1;
  const questions = findQuestions(
    { targets, vulnIds, advisories: read.flatMap(({ value }) => value ?? []) },
    imported,
  );

  const place = findPlace(terminal.cwd, flags.dataset);
  const dataset = resolve(place.root, place.dataset);
  const folder = /[/\\]/.test(name) ? resolve(name) : resolve(dataset, 'samples', imported.language, name);
  const sampleId = flags.id ?? `sample:${imported.language}:${basename(folder)}:001`;
  const { artifacts, notices } = await listArtifacts(flags.artifact ?? [], folder);
  writeDraft({ dataset, folder, sampleId, imported, questions, description, purl, artifacts }, new Date());

  for (const notice of [...questions.notices, ...notices]) terminal.observer.notice(notice);
  const shown = relative('.', folder).replaceAll('\\', '/');
  terminal.say(
    `Drafted ${quote(sampleId)} in ${shown}, with ${plural(questions.targets.length, 'target')}:`,
    ...questions.targets.map(({ symbolId, display = bareName(symbolId) }) => `  ${display}`),
    'Next: two annotators each run this, and commit:',
    `  ${commandLine('label', flags, shown)}`,
  );
  return 0;
}

async function requireAnalyzer(cwd: string, { language, dataset }: NewFlags): Promise<void> {
  const fix = `Give ${quote('--graph FILE')}, or a ${quote('--language')} that an analyzer in ${ANALYZERS} takes.`;
  if (language === undefined) throw new CannotRun('No graph was given.', fix);
  const selections = await selectSamples(cwd, [], dataset);
  if (selections.some(({ config }) => needsGraph(config)(language)))
    throw new CannotRun(`No external analyzer takes ${quote(language)}, so the sample needs a graph.`, fix);
}
