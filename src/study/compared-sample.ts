import type { ValidSample } from '../dataset/sample.js';
import type { Result } from '../evaluate/evaluate.js';
import type { Answer, TargetAnswer } from '../model/analysis.js';
import { itemAt } from '../model/collections.js';
import { ALWAYS_REACHABLE } from '../model/studies.js';
import { readableName, shellWord } from '../model/text.js';
import { anyReachable, vulnerabilitiesOf } from '../model/vulnerabilities.js';
import { REACHABLE } from '../reach/lattice.js';
import type { ComparedSample } from '../scoring/comparison.js';
import type { Attempt } from '../scoring/ranking.js';
import type { Question } from '../scoring/score.js';

/** The questions that a sample's labels settle, with each analyzer's own answers and the baseline's. */
export function comparedSample(
  { folder, labelled }: ValidSample,
  results: readonly Result[],
): ComparedSample {
  const { request, truth, manifest, facts } = labelled;
  const about = { sampleId: request.sampleId, language: manifest.language };
  const labels = truth.targets.map(({ expected }) => expected.reachable);
  const asked = vulnerabilitiesOf(request).flatMap(({ vulnId, targets }, index) => {
    const expected = anyReachable(targets.map((at) => itemAt(labels, at)));
    return expected === null ? [] : [{ vulnId, expected, targets, index }];
  });
  /** A scanner's verdicts stand in the request's order. */
  const questions = (
    answerAt: (target: number) => boolean | null,
    verdicts?: Answer['vulnerabilities'],
  ): Record<'vulnerabilities' | 'targets', Question[]> => ({
    vulnerabilities: asked.map(({ expected, targets, index }) => ({
      expected,
      answer: verdicts ? itemAt(verdicts, index).reachable : anyReachable(targets.map(answerAt)),
    })),
    targets: labels.flatMap((expected, at) =>
      expected === null ? [] : [{ expected, answer: answerAt(at) }],
    ),
  });

  const attempts = results.map(({ analyzer, version, seconds, failure, answer }): Attempt => {
    const { vulnerabilities, targets } = questions(
      (at) => (answer ? ownAnswer(itemAt(answer.targets, at)) : null),
      answer?.vulnerabilities,
    );
    return {
      ...about,
      analyzer: analyzer.name,
      version,
      runtimeFacts: (analyzer.external && analyzer.getsRuntimeFacts) || undefined,
      seconds,
      failure,
      vulnerabilities,
      targets: analyzer.answers === 'targets' ? targets : undefined,
    };
  });
  const vulnerabilities = asked.map(({ vulnId, expected, targets }) => {
    const ran = targets
      .map((at) => itemAt(truth.targets, at))
      .filter((target) => target.expected.reachable === true && (facts?.get(target.symbolId)?.hits ?? 0) > 0);
    if (ran.length === 0) return { ...about, vulnId, expected };
    const replay = manifest.program?.runs?.length
      ? `reach-groundtruth replay ${shellWord(folder.path)}`
      : undefined;
    return { ...about, vulnId, expected, ran: ran.map(readableName), replay };
  });
  return {
    vulnerabilities,
    attempts: [...attempts, { ...about, analyzer: ALWAYS_REACHABLE, seconds: 0, ...questions(() => true) }],
  };
}

/** Runtime facts have no part in it, even for the built-in analyzer. */
function ownAnswer({ ownReachable, staticState }: TargetAnswer): boolean | null {
  return ownReachable === undefined ? REACHABLE[staticState] : ownReachable;
}
