import { Option } from 'commander';
import { collect, type AddCommand } from './definition.js';

export function addSigningCommands(add: AddCommand): void {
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
    load: async () => (await import(/* webpackMode: "eager" */ '../sign.js')).signCommand,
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

  add({
    usage: 'init [annotators...]',
    description: 'Set a repository up. Give each annotator as NAME=KEY.pub. Overwrites nothing.',
    options: ['dataset'],
    examples: ['init NAME=first.pub NAME=second.pub --security NAME=third.pub'],
    load: async () => (await import(/* webpackMode: "eager" */ '../init.js')).initCommand,
  })
    .option('--blind', 'New labels need the opinions of two people who have seen none.')
    .option('--security <name=key>', 'A person with the security role. May be repeated.', collect)
    .option(
      '--owner <handle>',
      'A user or team for CODEOWNERS. May be repeated. Default: the names in the roster.',
      collect,
    );
  addRosterCommands(add);
}

function addRosterCommands(add: AddCommand): void {
  const load = (): Promise<typeof import('../roster.js')> =>
    import(/* webpackMode: "eager" */ '../roster.js');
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
      load: async () => (await load()).addCommand,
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
      load: async () => (await load()).retireCommand,
    },
    roster,
  ).addOption(roleOption('The role to give up. Default: the person leaves.'));
  add(
    {
      usage: 'revoke <key>',
      description: 'Delete a key, by its file or fingerprint. Nothing that it has signed counts any more.',
      options,
      examples: ['roster revoke stolen.pub', 'roster revoke SHA256:FINGERPRINT'],
      load: async () => (await load()).revokeCommand,
    },
    roster,
  );
}

function roleOption(help: string): Option {
  return new Option('--role <role>', help).choices(['annotator', 'security']);
}
