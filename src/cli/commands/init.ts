import { userInfo } from 'node:os';
import { isAbsolute } from 'node:path';
import { setUp } from '../../authoring/roster/setup.js';
import { askGit } from '../../git/run.js';
import { CannotRun, isError } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { findPlace } from '../../workspace/place.js';
import { collect, type AddCommand } from '../definition.js';
import type { Terminal } from '../terminal.js';

export function define(add: AddCommand): void {
  add({
    usage: 'init [annotators...]',
    description: 'Set a repository up. Give each annotator as NAME=KEY.pub. Overwrites nothing.',
    options: ['dataset'],
    examples: ['init NAME=first.pub NAME=second.pub --security NAME=third.pub'],
    run: initCommand,
  })
    .option('--blind', 'New labels need the opinions of two people who have seen none.')
    .option('--security <name=key>', 'A person with the security role. May be repeated.', collect)
    .option(
      '--owner <handle>',
      'A user or team for CODEOWNERS. May be repeated. Default: the names in the roster.',
      collect,
    );
}

const OUTCOMES = { created: 'Created', extended: 'Added lines to', kept: 'Left as it was:' };

async function initCommand(
  terminal: Terminal,
  annotators: string[],
  flags: { dataset?: string; security?: string[]; owner?: string[]; blind?: boolean },
): Promise<number> {
  const place = findPlace(terminal.cwd, flags.dataset);
  if (!place.inGit || isAbsolute(place.dataset)) {
    throw new CannotRun(
      'The dataset would lie in no git repository.',
      `Run this in your repository, or after ${quote('git init')}.`,
    );
  }
  const ask = (...args: string[]): Promise<string | undefined> => askGit(place, args);
  const remoteHead = await ask('symbolic-ref', '--short', 'refs/remotes/origin/HEAD');
  const hasMaster =
    (await ask('rev-parse', '--verify', 'refs/heads/master')) ??
    (await ask('symbolic-ref', 'HEAD')) === 'refs/heads/master';
  const branch = remoteHead?.replace(/^origin\//, '') ?? (hasMaster ? 'master' : 'main');
  const ownName =
    (await ask('config', 'github.user')) ?? (await ask('config', 'user.name')) ?? userInfo().username;

  const { files, problems } = setUp(place, {
    annotators,
    security: flags.security ?? [],
    owners: flags.owner,
    ownName,
    blind: flags.blind,
    branch,
  });
  terminal.say(...files.map(({ path, outcome }) => `${OUTCOMES[outcome]} ${path}`), '');
  terminal.printProblems(problems);
  const steps = [
    ...(problems.some(isError)
      ? ['Fix the roster before you commit it: once it is merged, only two of its people can change it.']
      : []),
    'Draft a sample: reach-groundtruth new NAME --program DIR --advisory FILE --run COMMAND --target PACKAGE:FUNCTION',
    'Two annotators each run: reach-groundtruth label SAMPLE',
    'Where samples are labelled already, two annotators each review them and run: reach-groundtruth sign --changed --base none',
    'Check that the names in CODEOWNERS are GitHub users or teams, then commit and push.',
    `In the rules of the branch ${quote(branch)}, require the status check ${quote('reach-groundtruth')} and review from code owners.`,
  ];
  terminal.say('Next:', ...steps.map((step, index) => `  ${String(index + 1)}. ${step}`));
  return 0;
}
