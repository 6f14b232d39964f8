import type { ValidSample } from '../dataset/sample.js';
import type { Result } from '../evaluate/evaluate.js';
import type { TargetAnswer } from '../model/analysis.js';
import { itemAt } from '../model/collections.js';
import { anyReachable, vulnerabilitiesOf } from '../model/vulnerabilities.js';
import { REACHABLE } from '../reach/lattice.js';
import { ALWAYS_REACHABLE, type AnswerSheet } from '../scoring/comparison.js';

type Verdict = boolean | null;

export function sheetOf(
  { sample, analyzer, seconds, failure, answer }: Result,
  answersTargets: boolean,
): AnswerSheet {
  const { targets, ...rest } = questionsOn(
    sample,
    (at) => (answer ? ownVerdict(itemAt(answer.targets, at)) : null),
    answer?.vulnerabilities,
  );
  return {
    ...rest,
    analyzer: analyzer.name,
    seconds,
    failure,
    targets: answersTargets ? targets : undefined,
  };
}

export function alwaysReachableSheet(sample: ValidSample): AnswerSheet {
  return { ...questionsOn(sample, () => true), analyzer: ALWAYS_REACHABLE, seconds: 0 };
}

/** Runtime facts have no part in it, even for the built-in analyzer. */
function ownVerdict({ ownReachable, staticState }: TargetAnswer): Verdict {
  return ownReachable === undefined ? REACHABLE[staticState] : ownReachable;
}

/** What the sample's labels settle, with the answers given. A scanner's verdicts stand in the request's order. */
function questionsOn(
  { labelled: { request, truth, manifest } }: ValidSample,
  answerAt: (target: number) => Verdict,
  verdicts?: readonly { reachable: Verdict }[],
): Pick<AnswerSheet, 'sampleId' | 'language' | 'vulnerabilities' | 'targets'> {
  const labels = truth.targets.map(({ expected }) => expected.reachable);
  const vulnerabilities = vulnerabilitiesOf(request).flatMap(({ vulnId, targets }, index) => {
    const expected = anyReachable(targets.map((at) => itemAt(labels, at)));
    const answer = verdicts ? itemAt(verdicts, index).reachable : anyReachable(targets.map(answerAt));
    return expected === null ? [] : [{ vulnId, expected, answer }];
  });
  const targets = labels.flatMap((expected, at) =>
    expected === null ? [] : [{ expected, answer: answerAt(at) }],
  );
  return { sampleId: request.sampleId, language: manifest.language, vulnerabilities, targets };
}
