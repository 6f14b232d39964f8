import type { ValidSample } from '../dataset/sample.js';
import type { Result } from '../evaluate/evaluate.js';
import { groupBy, itemAt } from '../model/collections.js';
import type { SiteSample, SiteTarget, ToolAnswer } from '../model/site.js';
import { ALWAYS_REACHABLE } from '../model/studies.js';
import { vulnerabilitiesOf } from '../model/vulnerabilities.js';
import { comparedSample } from '../study/compared-sample.js';

export interface ToolAnswers extends Pick<SiteSample, 'tools' | 'vulnerabilities'> {
  /** In the order of the labels. */
  targets: Pick<SiteTarget, 'vulnIds' | 'answers'>[];
}

/** Every tool's answers on a sample, as the comparison counts them. */
export function toolAnswers(sample: ValidSample, results: readonly Result[]): ToolAnswers {
  const { request, truth } = sample.labelled;
  const compared = comparedSample(sample, results);
  const attempts = compared.attempts.filter(({ analyzer }) => analyzer !== ALWAYS_REACHABLE);
  const answersAt = (unit: 'vulnerabilities' | 'targets', at: number | undefined): ToolAnswer[] =>
    at === undefined
      ? []
      : attempts.map((each) => (each[unit] ? itemAt(each[unit], at).answer : 'not asked'));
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
