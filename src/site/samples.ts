import type { Checked } from '../check/pipeline.js';
import { isValid, isWaiting, type ValidSample } from '../dataset/sample.js';
import type { Result } from '../evaluate/evaluate.js';
import { groupBy } from '../model/collections.js';
import type { Problem, SampleReport } from '../model/generated/report.js';
import { prefixOf } from '../model/layout.js';
import { isError } from '../model/problem.js';
import {
  isAboutSignatures,
  statusOfStanding,
  STATUSES,
  worseFirst,
  type SiteSample,
  type SiteTarget,
  type Status,
} from '../model/site.js';
import { readableName, shellWord } from '../model/text.js';
import { splitMessage } from '../report/problem-list.js';
import { toolAnswers } from './tool-answers.js';
import { siteTargets, type Findings } from './targets.js';

/** The report's samples as the page shows them, worst first. `compared` holds every tool's results. */
export function siteSamples(
  { report, workspace, changes, results }: Checked,
  compared: readonly Result[],
): SiteSample[] {
  const loaded = new Map(changes.map(({ latest }) => [latest.folder.path, latest]));
  const audited = new Map(results.map((result) => [result.sample, result]));
  const comparedOn = groupBy(compared, ({ sample }) => sample);
  const answersOn = toolAnswers(compared);
  const problemsOf = groupBy(report.problems.map(withoutLog), ({ sampleId }) => sampleId);
  const knownOf = groupBy(workspace.head.known.document.knownFailures, ({ sampleId }) => sampleId);
  const { compare: inNumberOrder } = new Intl.Collator('en', { numeric: true });
  return report.samples
    .map((reported): SiteSample => {
      const { sampleId: id, path, signers } = reported;
      const sample = loaded.get(path);
      const bare = {
        id,
        folder: path.slice(prefixOf(report.dataset).length) || '.',
        language: sample?.language,
        tools: [],
        vulnerabilities: [],
        targets: [],
      };
      if (sample && isWaiting(sample)) return { ...bare, statuses: ['waiting'], signers: [], problems: [] };
      const problems = problemsOf.get(id) ?? [];
      const details = isValid(sample)
        ? detailsOf(sample, {
            reported,
            audited: audited.get(sample),
            compared: comparedOn.get(sample) ?? [],
            known: knownOf.get(id) ?? [],
            answers: answersOn(sample),
          })
        : bare;
      return {
        ...bare,
        ...details,
        statuses: statusesOf(reported, details.targets, problems),
        signers,
        problems,
      };
    })
    .sort((a, b) => worseFirst(a.statuses[0], b.statuses[0]) || inNumberOrder(a.folder, b.folder));
}

/** A log may show anything of the machine that it ran on, and the page is made to be published. */
export function withoutLog(problem: Problem): Problem {
  const hasLog = problem.code === 'analyzer' || problem.code === 'program';
  return hasLog ? { ...problem, message: splitMessage(problem)[0] } : problem;
}

function detailsOf(
  sample: ValidSample,
  findings: Findings,
): Omit<SiteSample, 'id' | 'folder' | 'statuses' | 'signers' | 'problems'> {
  const { manifest, truth, facts } = sample.labelled;
  const { analyzer, uncertainty, witnesses } = findings.reported;
  const { tools, vulnerabilities } = findings.answers;
  return {
    description: manifest.description,
    category: manifest.category,
    kind: manifest.subcategory,
    model: truth.generator?.model,
    replay: manifest.program?.runs?.length
      ? `reach-groundtruth replay ${shellWord(sample.folder.path)}`
      : undefined,
    analyzer,
    uncertainty,
    witnesses: witnesses && {
      ...witnesses,
      missed: witnesses.missed.map((symbolId) => readableName({ symbolId, ...facts?.get(symbolId) })),
    },
    tools,
    vulnerabilities,
    targets: siteTargets(sample.labelled, findings),
  };
}

function statusesOf(
  { uncertainty }: SampleReport,
  targets: readonly SiteTarget[],
  problems: readonly Problem[],
): SiteSample['statuses'] {
  const found = new Set<Status>(targets.filter(({ answer }) => answer).map(({ status }) => status));
  if (found.size === 0) found.add('unscored');
  if (uncertainty) found.add(statusOfStanding(uncertainty.standing));
  for (const problem of problems.filter(isError))
    found.add(isAboutSignatures(problem) ? 'unsigned' : 'error');
  if (STATUSES.some((status) => status !== 'correct' && status !== 'unsigned' && found.has(status)))
    found.delete('correct');
  return [...found].sort(worseFirst) as SiteSample['statuses'];
}
