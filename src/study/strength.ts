import definition from '../../schema/manifest.schema.json';
import { isValid, type Sample, type ValidSample } from '../dataset/sample.js';
import type { Observer } from '../evaluate/evaluate.js';
import { toAnswer } from '../evaluate/to-answer.js';
import { itemAt } from '../model/collections.js';
import type { Fault, Strength } from '../model/studies.js';
import { compareText } from '../model/text.js';
import { searchGraph } from '../reach/graph-evidence.js';
import { nearestNode } from '../reach/search.js';
import { compare, expectationsOf, holds } from '../scoring/compare.js';
import { faultsOfSample, GENERAL_FAULTS, soundWorking, type InjectedFault, type Working } from './faults.js';

const KINDS = definition.properties.subcategory.enum as Strength['missingKinds'];

/** Gives the built-in analyzer one fault at a time, and counts the samples that notice. */
export async function measureStrength(samples: readonly Sample[], observer: Observer): Promise<Strength> {
  const valid = samples.filter(isValid);
  const tried = valid.filter(({ labelled }) => labelled.committed);
  const faults = new Map(GENERAL_FAULTS.map((fault) => [fault.name, uncaught(fault)]));
  for (const [done, sample] of tried.entries()) {
    observer.progress('samples', done, tried.length);
    const graph = await sample.graph();
    if (!graph) continue;
    const { request } = sample.labelled;
    const sound = soundWorking(graph, request);
    const held = whatHolds(sample, sound);
    for (const injected of [...faultsOfSample(graph, request), ...GENERAL_FAULTS]) {
      const fault = faults.get(injected.name) ?? uncaught(injected);
      const faulty = injected.inject(sound, request);
      const isCaught = whatHolds(sample, faulty).some((still, at) => !still && held[at]);
      faults.set(
        fault.name,
        isCaught || fault.caughtBy > 0
          ? { name: fault.name, description: fault.description, caughtBy: fault.caughtBy + Number(isCaught) }
          : { ...fault, candidate: fault.candidate ?? findCandidate(sample, sound, faulty) },
      );
    }
  }
  if (tried.length > 0) observer.progress('samples', tried.length, tried.length);
  const all = [...faults.values()];
  const particular = all.slice(GENERAL_FAULTS.length).sort((a, b) => compareText(a.name, b.name));
  const kinds = new Set(valid.map(({ labelled }) => labelled.manifest.subcategory));
  return {
    schema: 'reach-groundtruth-strength-v1',
    samples: tried.length,
    faults: [...particular, ...all.slice(0, GENERAL_FAULTS.length)],
    missingKinds: KINDS.filter((kind) => !kinds.has(kind)),
  };
}

function uncaught({ name, description, advice }: InjectedFault): Fault {
  return { name, description, caughtBy: 0, advice };
}

function whatHolds({ labelled: { request, truth, facts } }: ValidSample, working: Working): boolean[] {
  const used = working.usesFacts ? facts : undefined;
  const evidence = searchGraph(working.graph, request, used, working.found);
  const targets = working.reachesEverything
    ? evidence.targets.map((target) => ({ ...target, staticState: 'SR' as const }))
    : evidence.targets;
  const answer = toAnswer(request, { ...evidence, targets }, used, false);
  return expectationsOf(compare(truth, answer, facts !== undefined)).map(holds);
}

/** The function with the first id, of those that are no target yet and that the fault gives another state. */
function findCandidate(
  { labelled: { request, facts } }: ValidSample,
  sound: Working,
  faulty: Working,
): Fault['candidate'] {
  const taken = new Set([...request.targets, ...request.entryPoints].map(({ symbolId }) => symbolId));
  const stateOf = ({ graph, found, usesFacts, reachesEverything = false }: Working, symbol: string): number =>
    Number(reachesEverything || graph.onlyReachable || nearestNode(graph, found, symbol) !== undefined) +
    (usesFacts && facts?.has(symbol) ? 2 : 0);
  const { symbols, displays } = sound.graph;
  let best: number | undefined;
  for (const [node, symbol] of symbols.entries()) {
    const isFirst = best === undefined || symbol < itemAt(symbols, best);
    if (
      isFirst &&
      symbol.startsWith('sym:') &&
      !taken.has(symbol) &&
      stateOf(sound, symbol) !== stateOf(faulty, symbol)
    )
      best = node;
  }
  return best === undefined
    ? undefined
    : { sampleId: request.sampleId, symbolId: itemAt(symbols, best), display: displays[best] };
}
