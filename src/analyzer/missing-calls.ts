import type { Answer, Request } from '../model/analysis.js';
import { unpackReached } from '../reach/reached-set.js';
import type { Analysis } from './built-in.js';

export interface Answered {
  request: Request;
  answer: Answer;
}

/** The answer, with the place where each path that base had now breaks off. The reached set is then let go. */
export function markMissingCalls(
  request: Request,
  { answer, reached }: Analysis,
  base: Answered | undefined,
): Answer {
  if (!base || reached === undefined) return answer;
  const basePaths = new Map(
    base.request.targets.map(({ symbolId }, at) => [symbolId, base.answer.targets[at]?.path]),
  );
  const isReached = unpackReached(reached);
  const targets = answer.targets.map((target, at) => {
    const path = target.staticState === 'SR' ? undefined : basePaths.get(request.targets[at]?.symbolId ?? '');
    const missingAt = path?.findIndex((symbol) => !isReached(symbol)) ?? -1;
    return missingAt === -1 ? target : { ...target, missingAt };
  });
  return { ...answer, targets };
}
