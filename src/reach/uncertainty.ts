import type { Tier, Uncertainty } from '../model/generated/report.js';

const RISK: Record<Tier, number> = { T1: 0.5, T2: 0.25, T3: 0.1, T4: 0 };

function tierOf(code: string, entropy: number): Tier {
  if (code === 'U1') return entropy >= 0.7 ? 'T1' : entropy >= 0.4 ? 'T2' : 'T3';
  if (code === 'U2') return entropy >= 0.5 ? 'T2' : 'T3';
  if (code === 'U3') return entropy >= 0.6 ? 'T3' : 'T4';
  return 'T1';
}

export function aggregateUncertainty(states: readonly { code: string; entropy: number }[]): Uncertainty {
  let aggregateTier: Tier = 'T4';
  for (const { code, entropy } of states) {
    const tier = tierOf(code, entropy);
    if (RISK[tier] > RISK[aggregateTier]) aggregateTier = tier;
  }
  return { aggregateTier, riskScore: RISK[aggregateTier] };
}
