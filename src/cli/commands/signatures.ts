import { Option } from 'commander';
import { collect, type AddCommand } from './definition.js';

export function addSigningCommands(add: AddCommand): void {
  add({
    usage: 'sign [samples...]',
    description: 'Vouch for samples, a removal or the roster with your SSH key.',
    options: ['dataset', 'base'],
    examples: [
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
    .addOption(new Option('--role <role>', 'Default: annotator.').choices(['annotator', 'security']))
    .addOption(new Option('--remove', "Sign the removal of base's copy.").conflicts(['roster', 'all']))
    .option('--roster', 'Sign the changed roster.')
    .option('--all', 'Sign every sample that lacks your signature.');

  add({
    usage: 'init [annotators...]',
    description: 'Set a repository up. Give each annotator as NAME=KEY.pub. Overwrites nothing.',
    options: ['dataset'],
    examples: ['init NAME=first.pub NAME=second.pub --security NAME=third.pub'],
    load: async () => (await import(/* webpackMode: "eager" */ '../init.js')).initCommand,
  })
    .option('--security <name=key>', 'A person with the security role. May be repeated.', collect)
    .option(
      '--owner <handle>',
      'A user or team for CODEOWNERS. May be repeated. Default: the names in the roster.',
      collect,
    );
}
