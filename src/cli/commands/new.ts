import { basename, relative, resolve } from 'node:path';
import { needsGraph } from '../../analyzer/config.js';
import { readAdvisory } from '../../authoring/import/advisories.js';
import { listArtifacts } from '../../authoring/import/artifacts.js';
import { writeDraft } from '../../authoring/import/draft.js';
import type { ImportFlags } from '../../authoring/import/importing.js';
import { findQuestions } from '../../authoring/import/questions.js';
import { ANALYZERS } from '../../model/layout.js';
import { CannotRun, isError } from '../../model/problem.js';
import { bareName, plural, quote } from '../../model/text.js';
import { open } from '../../workspace/open.js';
import { findPlace } from '../../workspace/place.js';
import type { Side } from '../../workspace/side.js';
import { commandLine } from '../command-line.js';
import { collect, matching, type AddCommand } from '../definition.js';
import { importAndReport, withEvidence } from '../evidence-options.js';
import type { Terminal } from '../terminal.js';

export function define(add: AddCommand): void {
  withEvidence(
    add({
      usage: 'new <name>',
      description: 'Draft a sample, for two people to label.',
      options: ['dataset'],
      examples: [
        'new zip-reader --graph app.digraph --format digraph --entry app.main --advisory GO-2024-2888.json --artifact app/',
        'new zip-reader --graph app.digraph --format digraph --entry app.main --target OpenReader --vuln CVE-2024-24789',
      ],
      run: newCommand,
    }),
  )
    .option(
      '--advisory <file>',
      'An OSV advisory: its ids, and its functions as targets. May be repeated.',
      collect,
    )
    .option('--target <name>', 'A function to label, by name or id. May be repeated.', collect)
    .option('--vuln <id>', 'An advisory to ask the gates about. May be repeated.', collect)
    .option(
      '--description <text>',
      'What the program does. Annotators read it, so tell no label.',
      matching(/\S/, 'a sentence'),
    )
    .option(
      '--id <id>',
      'Default: sample:LANGUAGE:NAME:001.',
      matching(/^\S(.{0,298}\S)?$/, 'an id on one line'),
    );
}

interface NewFlags extends ImportFlags {
  dataset?: string;
  target?: string[];
  vuln?: string[];
  advisory?: string[];
  artifact?: string[];
  description?: string;
  id?: string;
}

async function newCommand(terminal: Terminal, name: string, flags: NewFlags): Promise<number> {
  const { purl, description, target: targets = [], vuln: vulnIds = [] } = flags;
  const read = (flags.advisory ?? []).map((file) => readAdvisory(file, purl));
  const problems = read.flatMap((each) => each.problems);
  terminal.printProblems(problems, 'stderr');
  if (problems.some(isError)) return 1;
  const place = findPlace(terminal.cwd, flags.dataset);
  const existing = (await open(place)).head;
  if (flags.graph === undefined) requireAnalyzer(existing, flags.language);
  // The package is that of the targets, not of every function.
  const imported = importAndReport(terminal, { ...flags, purl: undefined });
  if (!imported) return 1;
  const questions = findQuestions(
    { targets, vulnIds, advisories: read.flatMap(({ value }) => value ?? []) },
    imported,
  );

  const dataset = resolve(place.root, place.dataset);
  const folder = /[/\\]/.test(name) ? resolve(name) : resolve(dataset, 'samples', imported.language, name);
  const sampleId = flags.id ?? `sample:${imported.language}:${basename(folder)}:001`;
  requireUnused(existing, sampleId);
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

function requireAnalyzer({ config }: Side, language: string | undefined): void {
  const fix = `Give ${quote('--graph FILE')}, or a ${quote('--language')} that an analyzer in ${ANALYZERS} takes.`;
  if (language === undefined) throw new CannotRun('No graph was given.', fix);
  if (needsGraph(config)(language))
    throw new CannotRun(`No external analyzer takes ${quote(language)}, so the sample needs a graph.`, fix);
}

function requireUnused({ dataset: { folders } }: Side, sampleId: string): void {
  const owner = folders.find((folder) => folder.sampleId === sampleId);
  if (owner)
    throw new CannotRun(
      `${quote(owner.path)} has the id ${quote(sampleId)} already.`,
      `Choose another name or ${quote('--id')}. Nothing was overwritten.`,
    );
}
