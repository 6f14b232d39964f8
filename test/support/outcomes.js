import { compare } from '../../src/scoring/compare.ts';
import { gate, target } from './samples.js';

/** The usual answer for a state, as the built-in analyzer would give it. */
export function answerFor(state, more = {}) {
  const staticState = { SR: 'SR', CR: 'SR', SU: 'SU', CU: 'SU' }[state] ?? 'U';
  return {
    ...target('any', state).expected,
    pathLength: null,
    path: null,
    staticState,
    derived: true,
    ...more,
  };
}

/** Targets are [label, answer], each a state or an object. Gates are [expected, actual, more of each]. */
export function outcome({ targets = [], gates = [], uncertainty = [], facts = true }) {
  const truth = {
    targets: targets.map(([label], index) =>
      typeof label === 'string' ? target(`t${index}`, label) : label,
    ),
    expectedGateDecisions: gates.map(([expected, , more], index) => gate(`t${index}`, expected, more)),
    expectedUncertainty: uncertainty[0],
  };
  const answer = {
    targets: targets.map(([, given]) => (typeof given === 'string' ? answerFor(given) : given)),
    gates: gates.map(([, decision, , more]) => ({ decision, ...more })),
    uncertainty: uncertainty[1],
  };
  return compare(truth, answer, facts);
}
