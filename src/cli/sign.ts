import { resolve } from 'node:path';
import {
  changedPlans,
  removalPlan,
  rosterPlan,
  samplePlans,
  type SigningItem,
  type SigningPlan,
} from '../authoring/signing-plan.js';
import {
  findSigner,
  hasSigned,
  isWanted,
  quorumWith,
  writeSignatures,
  type Signer,
} from '../authoring/signer.js';
import { fromRoot } from '../check/place.js';
import { nameOf, type Sample } from '../dataset/sample.js';
import { describeClaim, describeSubject } from '../model/describe.js';
import type { Role } from '../model/generated/annotators.js';
import { GRAPH, GROUND_TRUTH, MANIFEST, RUNTIME_FACTS } from '../model/layout.js';
import { CannotRun, isError } from '../model/problem.js';
import { bareName, plural, quote } from '../model/text.js';
import type { Quorum } from '../signing/quorum.js';
import { activePeople } from '../signing/roster.js';
import { commandLine, type PlaceFlags } from './command-line.js';
import type { Terminal } from './terminal.js';

interface SignFlags extends PlaceFlags {
  key?: string;
  role?: Role;
  remove?: boolean;
  roster?: boolean;
  all?: boolean;
  changed?: boolean;
}

const MOST_UNTRACKED = 20;

export async function signCommand(terminal: Terminal, names: string[], flags: SignFlags): Promise<number> {
  const plans = await plansFor(terminal.cwd, names, flags);
  const problems = plans.flatMap((plan) => plan.problems);
  terminal.printProblems(problems);
  if (problems.some(isError)) {
    terminal.say('Nothing was signed. Fix the errors first.');
    return 1;
  }
  for (const plan of plans) {
    if (plan.items.length > 0) signPlan(terminal, plan, flags);
    else if (plan.waiting.length === 0) terminal.say(...describeNothingToSign(plan, flags));
    for (const path of plan.waiting.map((each) => fromRoot(terminal.cwd, resolve(plan.place.root, each))))
      terminal.say(`A sample waits for opinions. An annotator runs: ${commandLine('label', flags, path)}`);
  }
  if (flags.remove) terminal.say('Delete the sample in the same change, if you have not yet.');
  return !flags.changed && plans.some(({ waiting }) => waiting.length > 0) ? 1 : 0;
}

function describeNothingToSign({ base }: SigningPlan, flags: SignFlags): string[] {
  if (!flags.changed)
    throw new CannotRun('There is no sample to sign.', `Draft one with ${quote('reach-groundtruth new')}.`);
  if (base === undefined) return ['Nothing lacks a signature.'];
  return [
    `Nothing lacks a signature against ${quote(base)}.`,
    `For what is committed there already, run: ${commandLine('sign --changed', { ...flags, base: 'none' })}`,
  ];
}

async function plansFor(cwd: string, names: string[], flags: SignFlags): Promise<SigningPlan[]> {
  const { dataset, base, remove, roster, all, changed } = flags;
  const request = { cwd, names, dataset, base };
  if (changed) return changedPlans(request);
  if (names.length === 0 && !roster && !all) {
    throw new CannotRun(
      'Nothing was named to sign.',
      `Name a sample's folder, or use ${quote('--changed')}, ${quote('--all')} or ${quote('--roster')}.`,
    );
  }
  if (remove) return [await removalPlan(request)];
  return [
    ...(roster ? [await rosterPlan(request)] : []),
    ...(names.length > 0 || all ? await samplePlans(request) : []),
  ];
}

function signPlan(terminal: Terminal, plan: SigningPlan, flags: SignFlags): void {
  const signer = findSigner(plan, flags.key, flags.role);
  const items = plan.items.filter((item) =>
    flags.changed ? isWanted(item, signer, plan) : !flags.all || !hasSigned(item, signer, plan),
  );
  const who = `${quote(signer.person.name)} (${signer.role})`;
  if (items.length === 0)
    terminal.say(
      flags.changed ? `Nothing needs the signature of ${who}.` : 'You have signed all of them already.',
    );
  else {
    for (const item of items) for (const line of describeItem(item, plan)) terminal.say(line);
    terminal.say(`Signing as ${who} with ${signer.key.fingerprint}.`);
    for (const { file, quorum } of writeSignatures(plan, items, signer))
      terminal.say(`Wrote ${file}. ${describeRest(quorum)}`);
    terminal.say(`Commit ${items.length === 1 ? 'it' : 'them'}, with all that you signed.`);
  }
  terminal.say(...whoIsNext(plan, new Set(items), signer, flags));
}

function whoIsNext(
  plan: SigningPlan,
  signed: ReadonlySet<SigningItem>,
  signer: Signer,
  flags: SignFlags,
): string[] {
  const open = plan.items.map((item) => ({
    item,
    quorum: quorumWith(item, signed.has(item) ? signer : undefined, plan),
  }));
  // The audit asks for the signatures of a sample that the change leaves as it is.
  const isOlder = open.some(({ item, quorum }) => !quorum.met && item.rules.retiredKeysCount);
  const place = isOlder && !flags.changed ? { ...flags, base: 'none' } : flags;
  const line = (lacking: typeof open, role: Role, command: string): string[] => {
    if (lacking.length === 0) return [];
    const able = lacking.flatMap(({ item, quorum }) =>
      activePeople(plan.roster.keys, item.sample && role).filter((name) => !quorum.signers.includes(name)),
    );
    if (able.length === 0)
      return [
        `Next: nobody else can sign as ${role}. Enrol somebody with: ${commandLine(`roster add NAME KEY.pub --role ${role}`, flags)}`,
      ];
    return [`Next: ${[...new Set(able)].map(quote).join(' or ')} runs: ${commandLine(command, place)}`];
  };
  return [
    ...line(
      open.filter(({ quorum }) => quorum.missingAnnotators > 0),
      'annotator',
      'sign --changed',
    ),
    ...line(
      open.filter(({ quorum }) => quorum.missingSecurity),
      'security',
      'sign --changed --role security',
    ),
  ];
}

export function describeItem(
  { statement, sample }: SigningItem,
  { proposedText, untracked }: SigningPlan,
): string[] {
  if (!sample)
    return [
      `The roster, version ${statement.version ?? ''}:`,
      ...proposedText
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
    ...(statement.decision === 'approve' ? describeUntracked(sample, untracked) : []),
    '',
  ];
}

/** The files that the sample does not name, and that may never be committed. */
function describeUntracked(
  { folder, contentDigests, labelled }: Sample,
  untracked: ReadonlySet<string>,
): string[] {
  const expected = new Set([
    MANIFEST,
    GROUND_TRUTH,
    GRAPH,
    RUNTIME_FACTS,
    ...(labelled?.manifest.artifacts ?? []).map(({ path }) => path),
  ]);
  const names = [...contentDigests.keys()].filter(
    (name) => !expected.has(name) && untracked.has(`${folder.path}/${name}`),
  );
  if (names.length === 0) return [];
  const more = names.length > MOST_UNTRACKED ? ` and ${String(names.length - MOST_UNTRACKED)} more` : '';
  return [
    `  Untracked, and signed too: ${names.slice(0, MOST_UNTRACKED).map(quote).join(', ')}${more}.`,
    '    Commit them. If one does not belong there, delete it and sign again.',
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
