import { resolve } from 'node:path';
import { Option } from 'commander';
import {
  dissents,
  findSigner,
  hasSigned,
  isWanted,
  quorumWith,
  writeSignatures,
  type Signer,
} from '../../authoring/sign/signer.js';
import {
  planSigning,
  type Purpose,
  type SigningItem,
  type SigningPlan,
} from '../../authoring/sign/signing-plan.js';
import type { Sample } from '../../dataset/sample.js';
import type { Role } from '../../model/generated/annotators.js';
import { CannotRun, isError } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { activePeople } from '../../signing/roster.js';
import { openNamed } from '../../workspace/open.js';
import { fromRoot } from '../../workspace/place.js';
import { commandLine, type PlaceFlags } from '../command-line.js';
import { roleOption, type AddCommand } from '../definition.js';
import { describeItem, describeRest } from '../describe-signing.js';
import type { Terminal } from '../terminal.js';

export function define(add: AddCommand): void {
  add({
    usage: 'sign [samples...]',
    description: 'Vouch for samples, a removal or the roster with your SSH key.',
    options: ['dataset', 'base'],
    examples: [
      'sign --changed',
      'sign datasets/reachability/samples/go/zip-reader',
      'sign --role security --key ~/.ssh/id_ed25519 sample:go:zip-reader:001',
      'sign --remove --base main datasets/reachability/samples/go/zip-reader',
    ],
    run: signCommand,
  })
    .option(
      '--key <file>',
      "Default: git's user.signingkey, the agent's keys or those in ~/.ssh, whichever is enrolled.",
    )
    .addOption(roleOption('Default: annotator or, with --changed, the one that you have.'))
    .addOption(new Option('--remove', "Sign the removal of base's copy.").conflicts(['roster', 'all']))
    .addOption(
      new Option('--changed', 'Sign just what the change against the base needs from you.').conflicts([
        'roster',
        'all',
        'remove',
      ]),
    )
    .option('--roster', 'Sign the changed roster.')
    .option('--all', 'Sign every sample that lacks your signature.');
}

interface SignFlags extends PlaceFlags {
  key?: string;
  role?: Role;
  remove?: boolean;
  roster?: boolean;
  all?: boolean;
  changed?: boolean;
}

async function signCommand(terminal: Terminal, names: string[], flags: SignFlags): Promise<number> {
  const plans = await plansFor(names, flags);
  const problems = plans.flatMap((plan) => plan.problems);
  terminal.printProblems(problems);
  if (problems.some(isError)) {
    terminal.say('Nothing was signed. Fix the errors first.');
    return 1;
  }
  let isComplete = true;
  for (const plan of plans) {
    const command = (name: string, { folder }: Sample): string =>
      commandLine(name, flags, fromRoot(terminal.cwd, resolve(plan.workspace.place.root, folder.path)));
    if (plan.items.length + plan.waiting.length === 0) terminal.say(...describeNothingToSign(plan, flags));
    const opposed = plan.items.length > 0 ? signPlan(terminal, plan, flags) : [];
    for (const sample of opposed)
      terminal.say(
        `Not signed, since your opinion is against a label. To replace that, or to change your mind, run: ${command('label --relabel', sample)}`,
      );
    for (const sample of plan.waiting)
      terminal.say(`A sample waits for opinions. An annotator runs: ${command('label', sample)}`);
    isComplete &&= opposed.length === 0 && (flags.changed === true || plan.waiting.length === 0);
  }
  if (flags.remove) terminal.say('Delete the sample in the same change, if you have not yet.');
  return isComplete ? 0 : 1;
}

function describeNothingToSign({ workspace: { base } }: SigningPlan, flags: SignFlags): string[] {
  if (!flags.changed)
    throw new CannotRun('There is no sample to sign.', `Draft one with ${quote('reach-groundtruth new')}.`);
  if (base === undefined) return ['Nothing lacks a signature.'];
  return [
    `Nothing lacks a signature against ${quote(base.name)}.`,
    `For what is committed there already, run: ${commandLine('sign --changed', { ...flags, base: 'none' })}`,
  ];
}

async function plansFor(names: string[], flags: SignFlags): Promise<SigningPlan[]> {
  const { remove, roster, all, changed } = flags;
  const plan = async (purpose: Purpose, named = names): Promise<SigningPlan[]> =>
    Promise.all(
      (await openNamed(named, flags)).map((each) => planSigning(each, purpose, named.length === 0)),
    );
  if (changed) return plan('changed');
  if (names.length === 0 && !roster && !all) {
    throw new CannotRun(
      'Nothing was named to sign.',
      `Name a sample's folder, or use ${quote('--changed')}, ${quote('--all')} or ${quote('--roster')}.`,
    );
  }
  if (remove) return plan('removal');
  return [
    ...(roster ? await plan('roster', []) : []),
    ...(names.length > 0 || all ? await plan('samples') : []),
  ];
}

/** Returns the samples that the person's own opinion keeps them from signing. */
function signPlan(terminal: Terminal, plan: SigningPlan, flags: SignFlags): Sample[] {
  const isAnyRole = plan.purpose === 'changed' || plan.purpose === 'roster';
  const signer = findSigner(plan, flags.key, flags.role ?? (isAnyRole ? 'any' : 'annotator'));
  const [opposed, open]: [Sample[], SigningItem[]] = [[], []];
  for (const item of plan.items) {
    if (typeof item.subject !== 'string' && dissents(item, signer, plan)) opposed.push(item.subject);
    else open.push(item);
  }
  if (open.length === 0) return opposed;
  const items = open.filter((item) =>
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
  terminal.say(...whoIsNext({ ...plan, items: open }, new Set(items), signer, flags));
  return opposed;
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
      activePeople(plan.roster.keys, typeof item.subject === 'string' ? undefined : role).filter(
        (name) => ![...quorum.signers, ...(item.rules.dissenters ?? [])].includes(name),
      ),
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
