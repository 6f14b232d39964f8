import type { ToolOutput } from '../formats/format.js';
import type { Request, RuntimeFacts } from '../model/analysis.js';
import { quote } from '../model/text.js';
import { indexGraph } from '../reach/call-graph.js';
import { analyzeGraph, type Analysis } from './built-in.js';
import { answerFromResult, contradictionIn } from './from-result.js';

/** What went wrong, as the end of a sentence about the analyzer. */
export interface Failure {
  cause: string;
  fix: string;
  log?: string;
}

export function isFailure(value: object): value is Failure {
  return 'cause' in value;
}

/** Turns a tool's output into an answer, unless it is unsound or about another program. */
export function interpret(
  output: ToolOutput,
  request: Request,
  facts: RuntimeFacts | undefined,
  omitsUnreachable = false,
): Analysis | Failure {
  const targets = request.targets.map(({ symbolId }) => symbolId);
  if ('result' in output) {
    const answered = output.result.targets.map(({ symbolId }) => symbolId);
    const asked = new Set(targets);
    if (!answered.some((symbol) => asked.has(symbol))) return aboutOtherSymbols(answered[0], targets[0]);
    const cause = contradictionIn(output.result);
    if (cause) return { cause, fix: 'Make the two agree, or leave the state out to have it derived.' };
    return { answer: answerFromResult(request, output.result, facts) };
  }
  if (!('graph' in output)) return aboutOtherSymbols(undefined, targets[0]);
  const { graph, findings } = indexGraph(output.graph);
  if (findings[0])
    return { cause: `wrote an unsound graph. ${findings[0].message.slice(0, -1)}`, fix: findings[0].fix };
  const known = [...targets, ...request.entryPoints.map(({ symbolId }) => symbolId)];
  if (known.every((symbol) => graph.nodesOf(symbol).length === 0))
    return aboutOtherSymbols(graph.symbols[0], targets[0]);
  graph.omitsUnreachable ||= omitsUnreachable;
  return analyzeGraph(request, graph, facts, { keepReached: true });
}

function aboutOtherSymbols(given: string | undefined, asked = ''): Failure {
  const example = given === undefined ? 'nothing' : quote(given);
  return {
    cause: `answered about none of the sample's symbols: it names ${example}, and the sample ${quote(asked)}`,
    fix: 'Make the analyzer and the ground truth use the same ids, and check the format in analyzers.json.',
  };
}
