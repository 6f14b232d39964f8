import {
  removalPlan,
  rosterPlan,
  samplePlans,
  type SigningPlan,
  type SigningItem,
} from '../authoring/signing-plan.js';
import { writeSignatures, findSigner, hasSigned } from '../authoring/signer.js';
import { nameOf } from '../dataset/sample.js';
import { describeClaim, describeSubject } from '../model/describe.js';
import type { Role } from '../model/generated/annotators.js';
import { CannotRun, isError } from '../model/problem.js';
import { bareName, plural, quote } from '../model/text.js';
import type { Quorum } from '../signing/quorum.js';
import type { Terminal } from './terminal.js';

interface SignFlags {
  dataset?: string;
  base?: string;
  key?: string;
  role?: Role;
  remove?: boolean;
  roster?: boolean;
  all?: boolean;
}

export async function signCommand(terminal: Terminal, names: string[], flags: SignFlags): Promise<number> {
  const plans = await plansFor(terminal.cwd, names, flags);
  const problems = plans.flatMap((plan) => plan.problems);
  terminal.printProblems(problems);
  if (problems.some(isError)) {
    terminal.say('Nothing was signed. Mend the errors first.');
    return 1;
  }
  for (const plan of plans) {
    if (plan.items.length === 0)
      throw new CannotRun('There is no sample to sign.', `Draft one with ${quote('reach-groundtruth new')}.`);
    const signer = findSigner(plan, flags.key, flags.role);
    const items = plan.items.filter((item) => !flags.all || !hasSigned(item, signer, plan));
    for (const item of items) for (const line of describeItem(item, plan)) terminal.say(line);
    terminal.say(`Signing as ${quote(signer.person.name)} (${signer.role}) with ${signer.key.fingerprint}.`);
    const written = writeSignatures(plan, items, signer);
    const isRoster = items.some(({ sample }) => !sample);
    for (const { file, quorum } of written)
      terminal.say(
        `Wrote ${file}. ${isRoster ? 'Two people of the old roster must sign.' : describeRest(quorum)}`,
      );
    terminal.say(
      written.length === 0
        ? 'You have signed all of them already.'
        : `Commit ${written.length === 1 ? 'it' : 'them'}.`,
    );
  }
  if (flags.remove) terminal.say('Delete the sample in the same change, if you have not yet.');
  return 0;
}

async function plansFor(
  cwd: string,
  names: string[],
  { dataset, base, remove, roster, all }: SignFlags,
): Promise<SigningPlan[]> {
  const request = { cwd, names, dataset, base };
  if (names.length === 0 && !roster && !all) {
    throw new CannotRun(
      'Nothing was named to sign.',
      `Name a sample's folder, or use ${quote('--all')} or ${quote('--roster')}.`,
    );
  }
  if (remove) return [await removalPlan(request)];
  return [
    ...(roster ? [await rosterPlan(request)] : []),
    ...(names.length > 0 || all ? await samplePlans(request) : []),
  ];
}

export function describeItem({ statement, sample }: SigningItem, { roster }: SigningPlan): string[] {
  if (!sample)
    return [
      `The roster, version ${statement.version ?? ''}:`,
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
    plural(statement.digests.size, 'file'),
  ].filter(Boolean);
  return [
    `${statement.decision === 'remove' ? 'The removal of ' : ''}${quote(nameOf(sample))} (${facts.join(', ')})`,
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

export function describeRest({ met, missingAnnotators, missingSecurity }: Quorum): string {
  if (met) return 'It has its quorum.';
  const missing = [
    missingAnnotators > 0 && plural(missingAnnotators, 'more annotator'),
    missingSecurity && 'a security review',
  ];
  return `It needs ${missing.filter(Boolean).join(' and ')}.`;
}
