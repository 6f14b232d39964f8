import { groupBy } from '../model/collections.js';
import type { Report, SignatureNeed } from '../model/generated/report.js';
import { DEFAULT_DATASET } from '../model/options.js';
import { isError, type Problem, type ProblemCode } from '../model/problem.js';
import { plural, shellWord } from '../model/text.js';

/** What an entry point knows of the run's surroundings. None of it comes from the report. */
export interface Surroundings {
  /** The base, as an annotator's clone names it. */
  base?: string;
  fork?: { cloneUrl: string; branch: string };
  runUrl?: string;
}

export interface Step {
  advice: string;
  commands: string[];
}

interface SigningStep extends Step {
  security?: boolean;
}

const MISMATCHES: ProblemCode[] = ['false-allow', 'gate-mismatch', 'target-mismatch', 'uncertainty-mismatch'];
const OWN_ADVICE: ProblemCode[] = [
  'cannot-run',
  'analyzer',
  'threshold',
  'roster',
  'signatures-missing',
  'security-review-missing',
  'version-not-raised',
  'draft',
  'opinions-missing',
  'known-failure-stale',
  'program',
];
const MOST_PATHS = 8;
const MOST_IN_COMMAND = 30;
const LONGEST_PATH = 400;

export function isMismatch({ code }: { code: ProblemCode }): boolean {
  return MISMATCHES.includes(code);
}

/** Whether the next steps have the command that fixes it. A removal record, say, is not fixed by signing. */
export function isSigningProblem({ remedy }: Problem): boolean {
  return remedy === 'sign';
}

/** What clears the red, in the order in which to do it, as commands to paste at the repository root. */
export function nextSteps(report: Report, surroundings: Surroundings): Step[] {
  const errors = report.problems.filter(isError);
  const dataset = report.dataset === DEFAULT_DATASET ? '' : ` --dataset ${pathWord(report.dataset)}`;
  const cli = (command: string): string => `reach-groundtruth ${command}${dataset}`;
  const against = report.run === 'audit' ? 'none' : surroundings.base;
  const base = against === undefined ? '' : ` --base ${shellWord(against)}`;
  const steps: Step[] = [];

  if (
    errors.some((problem) => !isMismatch(problem) && !problem.remedy && !OWN_ADVICE.includes(problem.code))
  ) {
    steps.push({ advice: 'Fix the files, and check them before you push:', commands: [cli('validate')] });
  }
  const mismatch = errors.find(isMismatch);
  const failing = report.samples.find(({ sampleId }) => sampleId === mismatch?.sampleId);
  if (failing) {
    steps.push(
      {
        advice: 'See the evidence, then fix the analyzer, the graph or the label:',
        commands: [`${cli('explain')} ${pathWord(failing.path)}`],
      },
      {
        advice: 'Or, if the label is right and the miss has to wait, record it and commit the result:',
        commands: [`${cli('accept')}${base} --reason 'WHY'`],
      },
    );
  }
  if (!failing && errors.some(({ code }) => code === 'known-failure-stale'))
    steps.push({
      advice: 'Drop the known failures that no longer happen, and commit:',
      commands: [`${cli('accept')}${base}`],
    });
  const toReplay = pathsOf(
    report,
    errors.filter(({ code }) => code === 'program'),
  );
  steps.push(
    ...stepFor(
      toReplay,
      'Run the program again, then fix the sample:',
      (paths) => `${cli('replay')} ${paths}`,
    ),
  );
  const signing = reviewSteps(report, cli, base, against ?? 'BASE');
  if (!surroundings.fork || signing.length === 0) return [...steps, ...signing];

  const [url, branch] = [shellWord(surroundings.fork.cloneUrl), `refs/heads/${surroundings.fork.branch}`];
  const commands = [
    `git fetch ${url} ${shellWord(branch)}`,
    'git switch --detach FETCH_HEAD',
    ...signing.flatMap((step) =>
      step.commands.map((command) => (step.security ? `${command} # the security reviewer only` : command)),
    ),
    `git add -- ${pathWord(report.dataset)}`,
    "git commit -m 'Sign the reviewed change'",
    `git push ${url} ${shellWord(`HEAD:${branch}`)}`,
  ];
  const advice =
    'This comes from a fork. Its author allows edits by maintainers; then each signer reviews it and runs:';
  return [...steps, { advice, commands }];
}

/** The steps that need the roster's people. */
function reviewSteps(
  report: Report,
  cli: (command: string) => string,
  base: string,
  baseName: string,
): SigningStep[] {
  const errors = report.problems.filter(isError);
  const having = (remedy: Problem['remedy']): Problem[] =>
    errors.filter((problem) => problem.remedy === remedy);
  const filesOf = (remedy: Problem['remedy']): string[] => having(remedy).flatMap(({ file }) => file ?? []);
  const withheld = new Set(
    report.samples.filter((sample) => sample.withheld).map(({ sampleId }) => sampleId),
  );
  // `sign` shows no withheld sample, so whatever it lacks comes from `label`.
  const toLabel = pathsOf(
    report,
    errors.filter(
      ({ code, remedy, sampleId = '' }) =>
        (remedy === undefined && (code === 'draft' || code === 'opinions-missing')) ||
        (remedy === 'sign' && withheld.has(sampleId)),
    ),
  );
  const toRelabel = pathsOf(report, having('relabel'));
  const byLabel = new Set([...toLabel, ...toRelabel]);
  const lackReviewer = new Set(pathsOf(report, having('enrol')));
  const needs = report.signaturesNeeded
    .filter(({ action, path }) => action !== 'approve' || !byLabel.has(path))
    .map((need) => ({ ...need, security: need.security && !lackReviewer.has(need.path) }));
  return [
    ...stepFor(
      filesOf('restore'),
      'Restore the records of removals, and commit:',
      (files) => `git checkout ${shellWord(baseName)} -- ${files}`,
    ),
    ...stepFor(
      filesOf('delete'),
      'Delete the signatures that cannot count, and commit:',
      (files) => `git rm -- ${files}`,
    ),
    ...(having('raise-version').length > 0
      ? [{ advice: 'Raise the versions, and commit:', commands: [`${cli('update')} --changed${base}`] }]
      : []),
    ...stepFor(
      toLabel,
      'Each annotator whose turn it is answers for themselves, and commits:',
      (paths) => `${cli('label')} ${paths}${base}`,
    ),
    ...stepFor(
      toRelabel,
      'Talk the labels over. Then whoever is against one, or a third annotator, answers again and commits. A label that most are against is replaced:',
      (paths) => `${cli('label')} --relabel ${paths}${base}`,
    ),
    ...signingSteps(needs, cli('sign'), base),
    ...(lackReviewer.size > 0
      ? [
          {
            advice:
              'Nobody can give the security review. Decide between the ways that the problem lists. To enrol a reviewer, in a change that is merged first:',
            commands: [cli('roster add NAME KEY.pub --role security')],
          },
        ]
      : []),
  ];
}

/** The folders of the samples that some problems are about. */
function pathsOf({ samples }: Report, problems: readonly Problem[]): string[] {
  const ids = new Set(problems.map(({ sampleId }) => sampleId));
  return samples.filter(({ sampleId }) => ids.has(sampleId)).map(({ path }) => path);
}

function stepFor(paths: readonly string[], advice: string, command: (words: string) => string): Step[] {
  if (paths.length === 0) return [];
  const more =
    paths.length > MOST_IN_COMMAND ? ` # and then ${String(paths.length - MOST_IN_COMMAND)} more` : '';
  return [{ advice, commands: [command(paths.slice(0, MOST_IN_COMMAND).map(pathWord).join(' ')) + more] }];
}

function signingSteps(needs: readonly SignatureNeed[], sign: string, base: string): SigningStep[] {
  const commandsFor = (wanted: SignatureNeed[], role: string): string[] => {
    if (wanted.length > MOST_PATHS || wanted.some(({ path }) => path.length > LONGEST_PATH))
      return [`${sign}${role} --changed${base}`];
    return [...groupBy(wanted, ({ action }) => action)].map(([action, same]) => {
      const paths = same.map(({ path }) => pathWord(path)).join(' ');
      if (action === 'roster') return `${sign} --roster${base}`;
      return `${sign}${role} ${action === 'remove' ? `--remove${base} ${paths}` : paths + base}`;
    });
  };
  const most = needs.reduce((count, { annotators }) => Math.max(count, annotators), 0);
  const steps = [
    {
      advice: `Once the files are final, ${plural(most, 'more annotator signs and commits', 'more annotators sign and commit')}:`,
      commands: commandsFor(
        needs.filter(({ annotators }) => annotators > 0),
        '',
      ),
    },
    {
      advice: 'A third person, with the security role, signs and commits:',
      commands: commandsFor(
        needs.filter(({ security }) => security),
        ' --role security',
      ),
      security: true,
    },
  ];
  return steps.filter(({ commands }) => commands.length > 0);
}

function pathWord(path: string): string {
  // Never shortened, since a cut could fall inside the quoting.
  if (path.length > LONGEST_PATH) return 'PATH';
  return shellWord(path.startsWith('-') ? `./${path}` : path);
}
