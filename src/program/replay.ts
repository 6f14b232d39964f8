import { questionsOf, type Labelled, type UnsealedSample } from '../dataset/sample.js';
import { readOsv } from '../formats/advisory/osv.js';
import { checkVersions } from '../formats/advisory/versions-check.js';
import { locate } from '../json/positions.js';
import { decodeText } from '../json/text.js';
import { ADVISORIES, MANIFEST } from '../model/layout.js';
import { parsePurl } from '../model/package-url.js';
import { isError, type Problem } from '../model/problem.js';
import { quote, readableName, shellWord } from '../model/text.js';
import { orFailure, programProblem, type OrFailure, type ProgramFailure } from './failure.js';
import { sourcesOf } from './languages/index.js';
import type { Sources } from './languages/sources.js';
import { withCopy, type Reservation } from './programs.js';
import { checkStart, recordRuns } from './record.js';

export interface Replay {
  problems: Problem[];
  /** The ids of the targets that ran here, as the runtime facts say. */
  proved: string[];
}

interface Replayed {
  failures: ProgramFailure[];
  proved: string[];
}

/** Prepares and runs a sample again, and holds its targets and their facts against that. It reads no label. */
export async function replaySample(sample: UnsealedSample, reservation: Reservation): Promise<Replay> {
  const questions = questionsOf(sample);
  if (!questions) {
    reservation.release();
    return { problems: [], proved: [] };
  }
  const update = `reach-groundtruth update ${shellWord(sample.folder.path)} --run COMMAND`;
  const { value, failure } = await withCopy(reservation, (folder) =>
    orFailure(() => replayIn(folder, questions, update)),
  );
  const { failures, proved } = value ?? { failures: [failure], proved: [] };
  const problems = failures.map((each) => sampleProblem(each, sample));
  return { problems: [...problems, ...(await advisoryErrors(sample, questions))], proved };
}

/** What `new` and `update` refuse, for a sample that was edited by hand. */
async function advisoryErrors(sample: UnsealedSample, { manifest }: Labelled): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const { name, entry } of sample.inputs) {
    if (!name.startsWith(ADVISORIES) || !name.endsWith('.json')) continue;
    const file = entry.path;
    const { value: text, problems: unreadable } = decodeText(file, await sample.read(entry));
    const { value: advisory, problems: invalid } =
      text === undefined ? { problems: unreadable } : readOsv({ file, text });
    problems.push(...(advisory ? checkVersions(manifest.vulnerabilities, [{ ...advisory, file }]) : invalid));
  }
  return problems
    .filter(isError)
    .map((problem) => ({ ...problem, code: 'program', sampleId: sample.sampleId }));
}

/** At the `program` of the sample's manifest. */
function sampleProblem(failure: ProgramFailure, sample: UnsealedSample): Problem {
  const [place] = locate(sample.manifestSource, [{ ...programProblem(failure), at: ['program'] }]);
  const file = `${sample.folder.path}/${MANIFEST}`;
  return programProblem(failure, { file, line: place?.line, sampleId: sample.sampleId });
}

async function replayIn(folder: string, questions: Labelled, update: string): Promise<OrFailure<Replayed>> {
  const { manifest, request, facts } = questions;
  const { language, program: { runs = [] } = {} } = manifest;
  const { targets } = request;
  const sources = sourcesOf(language, folder);
  const missing = sources ? await missingTargets(sources, targets) : [];
  if (missing.length > 0) return { value: { failures: missing, proved: [] } };

  // With no runs nothing ran, so facts that say otherwise fail below.
  const recorded =
    runs.length > 0 ? await recordRuns(folder, { language, runs, targets }, sources) : undefined;
  if (recorded?.failure) return { failure: recorded.failure };
  if (recorded) checkStart(recorded.value, request.entryPoints);
  const ran = new Set(recorded?.value.functions.filter((each) => each.ran).map(({ symbolId }) => symbolId));
  const isClaimed = (symbolId: string): boolean => (facts?.get(symbolId)?.hits ?? 0) > 0;
  const failures = targets
    .filter(({ symbolId }) => ran.has(symbolId) !== isClaimed(symbolId))
    .map((target) => ({
      cause: ran.has(target.symbolId)
        ? `${quote(readableName(target))} ran, but the runtime facts do not say so.`
        : `The runtime facts say that ${quote(readableName(target))} ran, but no run reaches it.`,
      fix: `Record the facts again with ${quote(update)}, and check the label. A run must give the same result every time.`,
    }));
  const proved = targets.map(({ symbolId }) => symbolId).filter((id) => ran.has(id) && isClaimed(id));
  return { value: { failures, proved } };
}

async function missingTargets(
  sources: Sources,
  targets: Labelled['request']['targets'],
): Promise<ProgramFailure[]> {
  const failures: ProgramFailure[] = [];
  for (const target of targets) {
    const [found] = await sources.find(target.symbolId);
    const name = quote(readableName(target));
    if (!found) {
      failures.push({
        cause: `The target ${name} is not in the prepared program.`,
        fix: `Pin the version that has it. If the program changed, let the target follow with ${quote('update --program')}.`,
      });
    } else if (
      target.purl !== undefined &&
      found.purl !== undefined &&
      !isSamePackage(target.purl, found.purl)
    ) {
      failures.push({
        cause: `The target ${name} is of ${quote(target.purl)}, but the prepared program has ${quote(found.purl)}.`,
        fix: `Pin the sample's version: in the lock file, or for Go's standard library by putting that Go on the PATH. Or take the new one with ${quote('update --program')}.`,
      });
    }
  }
  return failures;
}

/** A package URL without a version fits any, and Go's versions are written with and without a "v". */
function isSamePackage(stated: string, installed: string): boolean {
  const [a, b] = [parsePurl(stated), parsePurl(installed)];
  const plain = (version = ''): string => version.replace(/^(v|go)/, '');
  return a.name === b.name && (a.version === undefined || plain(a.version) === plain(b.version));
}
