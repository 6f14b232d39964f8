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
];
const MOST_PATHS = 8;
const MOST_TO_LABEL = 30;
const LONGEST_PATH = 400;

export function isMismatch({ code }: { code: ProblemCode }): boolean {
  return MISMATCHES.includes(code);
}

/** Whether the next steps have the command that fixes it. A removal record, say, is not fixed by signing. */
export function isSigningProblem({ code, fix }: Problem): boolean {
  return (
    (code === 'signatures-missing' || code === 'security-review-missing') &&
    fix.includes('reach-groundtruth sign')
  );
}

/** What clears the red, in the order in which to do it, as commands to paste at the repository root. */
export function nextSteps(report: Report, surroundings: Surroundings): Step[] {
  const errors = report.problems.filter(isError);
  const dataset = report.dataset === DEFAULT_DATASET ? '' : ` --dataset ${pathWord(report.dataset)}`;
  const cli = (command: string): string => `reach-groundtruth ${command}${dataset}`;
  const against = report.run === 'audit' ? 'none' : surroundings.base;
  const base = against === undefined ? '' : ` --base ${shellWord(against)}`;
  const steps: Step[] = [];

  if (errors.some((problem) => !isMismatch(problem) && !OWN_ADVICE.includes(problem.code))) {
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
  const signing = [
    ...versionSteps(errors, `${cli('update')} --changed${base}`),
    ...labellingSteps(report, cli('label'), base),
    ...signingSteps(report.signaturesNeeded, cli('sign'), base),
  ];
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

function versionSteps(errors: readonly Problem[], command: string): SigningStep[] {
  const isTooLow = errors.some(
    ({ code, fix }) =>
      code === 'version-not-raised' || (code === 'roster' && fix.includes('update --changed')),
  );
  return isTooLow ? [{ advice: 'Raise the versions, and commit:', commands: [command] }] : [];
}

function labellingSteps({ problems, samples }: Report, label: string, base: string): SigningStep[] {
  const waiting = new Set(
    problems
      .filter(
        (problem) => isError(problem) && (problem.code === 'draft' || problem.code === 'opinions-missing'),
      )
      .map(({ sampleId }) => sampleId),
  );
  const paths = samples.filter(({ sampleId }) => waiting.has(sampleId)).map(({ path }) => pathWord(path));
  if (paths.length === 0) return [];
  const more = paths.length > MOST_TO_LABEL ? ` # and then ${String(paths.length - MOST_TO_LABEL)} more` : '';
  const advice = 'Each annotator whose turn it is answers for themselves, and commits:';
  return [{ advice, commands: [`${label} ${paths.slice(0, MOST_TO_LABEL).join(' ')}${base}${more}`] }];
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
