import { changeRoster, type RosterChange } from '../../authoring/roster/roster-change.js';
import { keysIn, withoutKeys, withPerson, withRetired } from '../../authoring/roster/roster-edits.js';
import type { Annotators, Role } from '../../model/generated/annotators.js';
import { CannotRun } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { readKeyFile } from '../../signing/find-key.js';
import { activePeople } from '../../signing/roster.js';
import type { SshKey } from '../../signing/ssh-key.js';
import { findBase } from '../../workspace/base.js';
import { open } from '../../workspace/open.js';
import { findPlace } from '../../workspace/place.js';
import { commandLine, type PlaceFlags } from '../command-line.js';
import { roleOption, type AddCommand } from '../definition.js';
import type { Terminal } from '../terminal.js';

export function define(add: AddCommand): void {
  const roster = add({
    usage: 'roster',
    description: 'Edit the roster, raise its version, and say who must sign.',
    examples: ['roster add NAME key.pub', 'roster retire NAME', 'roster revoke stolen.pub'],
  });
  const options = ['dataset' as const, 'base' as const];
  add(
    {
      usage: 'add <name> <key>',
      description: 'Enrol a person, or give one another key or role. The file may list several keys.',
      options,
      examples: ['roster add NAME key.pub --role security', 'roster add NAME new.pub --replace'],
      run: addCommand,
    },
    roster,
  )
    .addOption(roleOption('A role to give. Default for a new person: annotator.'))
    .option('--replace', "Retire the person's other keys.");
  add(
    {
      usage: 'retire <name>',
      description: "Retire a person's keys, or one role. What they have signed still counts.",
      options,
      examples: ['roster retire NAME', 'roster retire NAME --role security'],
      run: retireCommand,
    },
    roster,
  ).addOption(roleOption('The role to give up. Default: the person leaves.'));
  add(
    {
      usage: 'revoke <key>',
      description: 'Delete a key, by its file or fingerprint. Nothing that it has signed counts any more.',
      options,
      examples: ['roster revoke stolen.pub', 'roster revoke SHA256:FINGERPRINT'],
      run: revokeCommand,
    },
    roster,
  );
}

interface RosterFlags extends PlaceFlags {
  role?: Role;
  replace?: boolean;
}

function addCommand(terminal: Terminal, name: string, keyFile: string, flags: RosterFlags): Promise<number> {
  const { keys, skipped } = readKeyFile(keyFile);
  terminal.printProblems(skipped);
  const { role, replace } = flags;
  return edit(terminal, flags, (roster) => withPerson(roster, { name, keys, role, replace }), [
    `Once that is merged, ${quote(name)} can sign with ${keys.map(({ fingerprint }) => fingerprint).join(' or ')}.`,
  ]);
}

function retireCommand(terminal: Terminal, name: string, flags: RosterFlags): Promise<number> {
  return edit(terminal, flags, (roster) => withRetired(roster, name, flags.role), [
    `What ${quote(name)} signed before that is merged keeps counting until its sample changes.`,
  ]);
}

function revokeCommand(terminal: Terminal, key: string, flags: RosterFlags): Promise<number> {
  const audit = commandLine('sign --changed', { ...flags, base: 'none' });
  return edit(terminal, flags, (roster) => withoutKeys(roster, enrolledKeys(roster, key)), [
    'Once that is merged, the audit fails for each sample that needed the key.',
    `Annotators then review those samples and run: ${audit}`,
  ]);
}

function enrolledKeys(roster: Annotators, named: string): SshKey[] {
  const given = named.startsWith('SHA256:') ? [] : readKeyFile(named).keys;
  const found = keysIn(roster).filter(
    ({ fingerprint, identity }) => fingerprint === named || given.some((key) => key.identity === identity),
  );
  if (found.length > 0) return found;
  throw new CannotRun(
    `The roster does not list the key ${quote(named)}.`,
    'Check the file or the fingerprint.',
  );
}

async function edit(
  terminal: Terminal,
  flags: RosterFlags,
  change: (roster: Annotators) => Annotators,
  afterwards: string[],
): Promise<number> {
  const place = findPlace(terminal.cwd, flags.dataset);
  const result = await changeRoster(await open(place, { base: await findBase(place, flags.base) }), change);
  const { outcome, roster, problems } = result;
  terminal.printProblems(problems);
  if (outcome === 'refused') terminal.say('The roster was not changed, since the check would refuse it.');
  else if (outcome === 'unchanged') terminal.say('The roster says so already.');
  else {
    const wrote = `Wrote ${roster.source.file}, version ${String(roster.version)}.`;
    terminal.say(wrote, ...whoSigns(result, flags), ...afterwards);
  }
  return outcome === 'refused' ? 1 : 0;
}

function whoSigns({ ruling }: RosterChange, flags: RosterFlags): string[] {
  if (!ruling) return ['Next: commit it. Base has no roster yet, so it needs no signature.'];
  const people = activePeople(ruling.keys);
  if (people.length < 2)
    return [
      "Next: an administrator merges it past the check, since base's roster has no two people who can sign.",
    ];
  return [
    `Next: two of ${people.map(quote).join(', ')} each run this, with a key that base's roster lists, and commit:`,
    `  ${commandLine('sign --changed', flags)}`,
  ];
}
