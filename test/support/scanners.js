import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ANALYZERS } from './external.js';
import { scratch } from './processes.js';
import { sample, signedDataset, sym, target } from './samples.js';
import { openVexOutput } from './scanner-outputs.js';

/** An entry that answers with the sample's own file `artifacts/NAME`, and fails where there is none. */
export function replaying(name, format, more = {}) {
  return { name, format, command: `cp "$REACH_SAMPLE_DIR/artifacts/${name}" "$REACH_OUTPUT"`, ...more };
}

/** OpenVEX with a verdict for each id: true, false, or null for one under investigation. */
export function vex(verdicts) {
  const statuses = {
    true: { status: 'affected' },
    false: { status: 'not_affected', justification: 'vulnerable_code_not_in_execute_path' },
    null: { status: 'under_investigation' },
  };
  return openVexOutput(
    Object.entries(verdicts).map(([name, verdict]) => ({ vulnerability: { name }, ...statuses[verdict] })),
  );
}

/** A sample in which CVE-1 is in vuln, which is reachable, and CVE-2 in dead, with each analyzer's output. */
export function scannedSample(name, outputs, { manifest, truth, ...files } = {}) {
  const vulnerabilities = [
    { vulnId: 'CVE-1', affectedSymbol: sym('vuln') },
    { vulnId: 'CVE-2', affectedSymbol: sym('dead') },
  ];
  return sample(name, {
    manifest: { vulnerabilities, ...manifest },
    truth: {
      targets: [target('vuln', 'SR'), target('dead', 'SU')],
      expectedGateDecisions: undefined,
      ...truth,
    },
    ...Object.fromEntries(Object.entries(outputs).map(([tool, output]) => [`artifacts/${tool}`, output])),
    ...files,
  });
}

export function scannedDataset(samples, analyzers, files = {}) {
  return signedDataset(samples, { [ANALYZERS]: { analyzers }, ...files }).branch();
}

/** Makes entries note each start; `starts` gives the names since it was last called. */
export function noting(entries) {
  const log = join(scratch(), 'starts');
  const starts = () => {
    const names = existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : [];
    rmSync(log, { force: true });
    return names.sort();
  };
  const analyzers = entries.map((entry) => ({
    ...entry,
    command: `echo ${entry.name} >> "${log}"; ${entry.command}`,
  }));
  return { analyzers, starts };
}

export async function compareIn(repository, ...args) {
  const file = join(scratch(), 'comparison.json');
  const result = await repository.cli('compare', '--output', file, ...args);
  return { ...result, comparison: existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined };
}

/** Each analyzer's true and false positives, false and true negatives, and unanswered, in the order of its rank. */
export function countsOf({ analyzers }, unit = 'vulnerabilities') {
  return analyzers.map(({ name, [unit]: score }) => [
    name,
    score && [
      score.truePositives,
      score.falsePositives,
      score.falseNegatives,
      score.trueNegatives,
      score.unanswered,
    ],
  ]);
}
