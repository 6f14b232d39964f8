import type { ValidSample } from '../dataset/sample.js';
import type { Result } from '../evaluate/evaluate.js';
import { groupBy, itemAt } from '../model/collections.js';
import type { SiteSample, SiteTarget, ToolAnswer } from '../model/site.js';
import { ALWAYS_REACHABLE } from '../model/studies.js';
import { vulnerabilitiesOf } from '../model/vulnerabilities.js';
import type { ComparedSample } from '../scoring/comparison.js';
import { hasVerdict, type Attempt } from '../scoring/ranking.js';
import { comparedSample } from '../study/compared-sample.js';

export interface ToolAnswers extends Pick<SiteSample, 'tools' | 'vulnerabilities'> {
  /** In the order of the labels. */
  targets: Pick<SiteTarget, 'vulnIds' | 'answers'>[];
}

/** Gives every tool's answers on a sample, as the comparison counts them. */
export function toolAnswers(results: readonly Result[]): (sample: ValidSample) => ToolAnswers {
  const resultsOn = groupBy(results, ({ sample }) => sample);
  const counted = new Map(
    [...resultsOn]
      .filter(([, its]) => !its.some(({ failure }) => failure?.ofProgram))
      .map(([sample, its]) => [sample, comparedSample(sample, its)]),
  );
  const speaking = new Set(
    [...counted.values()].flatMap(({ attempts }) => attempts.filter(hasVerdict).map(inLanguage)),
  );
  return (sample) => {
    const compared = counted.get(sample);
    return compared
      ? answersOn(sample, compared, (attempt) => speaking.has(inLanguage(attempt)))
      : answersOn(sample, comparedSample(sample, resultsOn.get(sample) ?? []), () => false);
  };
}

function inLanguage({ language, analyzer }: Attempt): string {
  return `${language} ${analyzer}`;
}

function answersOn(
  sample: ValidSample,
  compared: ComparedSample,
  isScored: (attempt: Attempt) => boolean,
): ToolAnswers {
  const { request, truth } = sample.labelled;
  const attempts = compared.attempts.filter(({ analyzer }) => analyzer !== ALWAYS_REACHABLE);
  const answersAt = (unit: 'vulnerabilities' | 'targets', at: number | undefined): ToolAnswer[] =>
    at === undefined
      ? []
      : attempts.map((each) =>
          !each[unit] ? 'not asked' : isScored(each) ? itemAt(each[unit], at).answer : 'unscored',
        );
  // The comparison asks only what the labels settle.
  const vulnerabilityAt = new Map(compared.vulnerabilities.map(({ vulnId }, at) => [vulnId, at]));
  const targetAt = new Map(
    truth.targets.filter(({ expected }) => expected.reachable !== null).map((target, at) => [target, at]),
  );
  const listed = groupBy(request.vulnerabilities, ({ vulnId }) => vulnId);
  const owners = groupBy(
    vulnerabilitiesOf(request).flatMap(({ vulnId, targets }) => targets.map((at) => ({ vulnId, at }))),
    ({ at }) => at,
  );
  return {
    tools: attempts.map(({ analyzer }) => analyzer),
    vulnerabilities: [...listed].map(([vulnId, entries]) => {
      const at = vulnerabilityAt.get(vulnId);
      const aliases = [...new Set(entries.flatMap((entry) => entry.aliases ?? []))];
      return {
        vulnId,
        aliases: aliases.length > 0 ? aliases : undefined,
        expected: at === undefined ? null : itemAt(compared.vulnerabilities, at).expected,
        answers: answersAt('vulnerabilities', at),
      };
    }),
    targets: truth.targets.map((target, at) => ({
      vulnIds: owners.get(at)?.map(({ vulnId }) => vulnId) ?? [],
      answers: answersAt('targets', targetAt.get(target)),
    })),
  };
}
