import {
  removalAgenda,
  rosterAgenda,
  sampleAgendas,
  type Agenda,
  type Ballot,
} from '../authoring/ballots.js';
import { castVotes, findSigner, hasSigned } from '../authoring/signer.js';
import { nameOf } from '../dataset/sample.js';
import { describeClaim, describeSubject } from '../model/describe.js';
import type { Role } from '../model/generated/annotators.js';
import { CannotRun, isError } from '../model/problem.js';
import { bareName, plural, quote } from '../model/text.js';
import type { Quorum } from '../signing/quorum.js';
import { printProblems, say } from './console.js';

interface SignFlags {
  dataset?: string;
  base?: string;
  key?: string;
  role?: Role;
  remove?: boolean;
  roster?: boolean;
  all?: boolean;
}

export async function signCommand(names: string[], flags: SignFlags): Promise<number> {
  const agendas = await agendasFor(names, flags);
  const problems = agendas.flatMap((agenda) => agenda.problems);
  printProblems(problems);
  if (problems.some(isError)) {
    say('Nothing was signed. Mend the errors first.');
    return 1;
  }
  for (const agenda of agendas) {
    if (agenda.ballots.length === 0)
      throw new CannotRun('There is no sample to sign.', `Draft one with ${quote('reach-groundtruth new')}.`);
    const signer = findSigner(agenda, flags.key, flags.role);
    const ballots = agenda.ballots.filter((ballot) => !flags.all || !hasSigned(ballot, signer, agenda));
    for (const ballot of ballots) for (const line of describeBallot(ballot, agenda)) say(line);
    say(`Signing as ${quote(signer.person.name)} (${signer.role}) with ${signer.key.fingerprint}.`);
    const written = castVotes(agenda, ballots, signer);
    const isRoster = ballots.some(({ sample }) => !sample);
    for (const { file, quorum } of written)
      say(`Wrote ${file}. ${isRoster ? 'Two people of the old roster must sign.' : describeRest(quorum)}`);
    say(
      written.length === 0
        ? 'You have signed all of them already.'
        : `Commit ${written.length === 1 ? 'it' : 'them'}.`,
    );
  }
  if (flags.remove) say('Delete the sample in the same change, if you have not yet.');
  return 0;
}

async function agendasFor(
  names: string[],
  { dataset, base, remove, roster, all }: SignFlags,
): Promise<Agenda[]> {
  const request = { cwd: process.cwd(), names, dataset, base };
  if (names.length === 0 && !roster && !all) {
    throw new CannotRun(
      'Nothing was named to sign.',
      `Name a sample's folder, or use ${quote('--all')} or ${quote('--roster')}.`,
    );
  }
  if (remove) return [await removalAgenda(request)];
  return [
    ...(roster ? [await rosterAgenda(request)] : []),
    ...(names.length > 0 || all ? await sampleAgendas(request) : []),
  ];
}

function describeBallot({ motion, sample }: Ballot, { roster }: Agenda): string[] {
  if (!sample)
    return [
      `The roster, version ${motion.version ?? ''}:`,
      ...roster.source.text
        .trimEnd()
        .split(/\r?\n/)
        .map((line) => `  | ${line}`),
      '',
    ];
  const { targets = [], expectedGateDecisions = [], expectedUncertainty } = sample.labelled?.truth ?? {};
  const facts = [
    sample.version,
    sample.labelled?.manifest.category,
    plural(motion.digests.size, 'file'),
  ].filter(Boolean);
  return [
    `${motion.decision === 'remove' ? 'The removal of ' : ''}${quote(nameOf(sample))} (${facts.join(', ')})`,
    ...targets.flatMap(({ symbolId, display, expected, reasoning }) => [
      `  ${quote(bareName(symbolId))}${display === undefined || display === bareName(symbolId) ? '' : ` (${display})`}: ${describeClaim(expected)}, bucket ${expected.bucket}`,
      `    Reasoning: ${reasoning}`,
    ]),
    ...expectedGateDecisions.map(
      ({ targetSymbol: symbolId, expectedDecision: decision, expectedBlockedBy: blockedBy, ...gate }) =>
        `  Gate ${describeSubject({ kind: 'gate', symbolId, ...gate })}: ${describeClaim({ decision, blockedBy })}`,
    ),
    ...(expectedUncertainty ? [`  Uncertainty: ${describeClaim(expectedUncertainty)}`] : []),
    '',
  ];
}

function describeRest({ met, missingAnnotators, missingSecurity }: Quorum): string {
  if (met) return 'It has its quorum.';
  const missing = [
    missingAnnotators > 0 && plural(missingAnnotators, 'more annotator'),
    missingSecurity && 'a security review',
  ];
  return `It needs ${missing.filter(Boolean).join(' and ')}.`;
}
