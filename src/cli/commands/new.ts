import { relative } from 'node:path';
import { writeDraft } from '../../authoring/import/draft.js';
import { planSample, type NewFlags, type NewSample } from '../../authoring/import/new.js';
import { addAnalyzer } from '../../authoring/import/ready-analyzer.js';
import { plural, quote, readableName } from '../../model/text.js';
import { open } from '../../workspace/open.js';
import { findPlace } from '../../workspace/place.js';
import { commandLine, type PlaceFlags } from '../command-line.js';
import { collect, matching, type AddCommand } from '../definition.js';
import { withEvidence } from '../evidence-options.js';
import type { Terminal } from '../terminal.js';

export function define(add: AddCommand): void {
  const command = add({
    usage: 'new <name>',
    description: 'Draft a sample, for two people to label.',
    options: ['dataset'],
    examples: [
      "new mailer --program app/ --entry cli.js --run 'node cli.js inputs/plain.txt' --advisory GHSA-35jh-r3h4-6jhm.json --target lodash:template",
      "new zip-reader --program app/ --run 'go run -cover . inputs/plain.zip' --advisory GO-2024-2888.json",
      'new zip-reader --graph app.digraph --format digraph --entry app.main --target OpenReader --vuln CVE-2024-24789',
    ],
    run: newCommand,
  });
  const collectTarget = (name: string, earlier: NewFlags['target'] = []): NewFlags['target'] => [
    ...earlier,
    { name, advisoriesBefore: command.opts<NewFlags>().advisory?.length ?? 0 },
  ];
  command
    .option(
      '--advisory <file>',
      'An OSV advisory: its ids, its versions, and its functions as targets. May be repeated.',
      collect,
    )
    .option(
      '--target <name>',
      'A function to label: in a program PACKAGE:FUNCTION or FILE:LINE, in a graph its name or id. Give it after its advisory. May be repeated.',
      collectTarget,
    )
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
  withEvidence(command);
}

async function newCommand(terminal: Terminal, name: string, flags: NewFlags & PlaceFlags): Promise<number> {
  const workspace = await open(findPlace(terminal.cwd, flags.dataset));
  const { value: sample, problems } = await planSample(workspace, name, flags);
  terminal.printProblems(problems, 'stderr');
  if (!sample) return 1;
  // The sample comes last: until it is there, the command can be run again.
  if (sample.analyzer !== undefined)
    terminal.say(addAnalyzer(sample.dataset, sample.analyzer, sample.language, sample.hasOlder));
  const notices = await writeDraft(sample, new Date());
  for (const notice of [...sample.notices, ...notices]) terminal.observer.notice(notice);
  terminal.say(...describeDraft(sample, flags));
  return 0;
}

function describeDraft({ sampleId, folder, questions, program }: NewSample, flags: PlaceFlags): string[] {
  const { targets, vulnerabilities } = questions;
  const shown = relative('.', folder).replaceAll('\\', '/');
  const ownersOf = (symbolId: string): string =>
    vulnerabilities
      .filter((each) => each.targets.some((target) => target.symbolId === symbolId))
      .map(({ vulnId }) => `  ${vulnId}`)
      .join('');
  return [
    `Drafted ${quote(sampleId)} in ${shown}, with ${plural(targets.length, 'target')}:`,
    ...targets.map((each) => `  ${readableName(each)}${ownersOf(each.symbolId)}`),
    ...(program?.entry === undefined ? [] : [`Its entry is ${quote(program.entry)}.`]),
    'Next: two annotators each run this, and commit:',
    `  ${commandLine('label', flags, shown)}`,
  ];
}
