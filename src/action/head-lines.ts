import { changedPaths, ensureCommit, lineMap } from '../git/history.js';
import type { Repository } from '../git/run.js';
import type { Report } from '../model/generated/report.js';

/** We read the test merge, but GitHub shows the pull request's head, where base's newer lines are missing. */
export async function withHeadLines(
  report: Report,
  repository: Repository,
  headSha: string,
): Promise<Report> {
  const files = new Set(report.problems.flatMap(({ file, line = 1 }) => (line > 1 ? (file ?? []) : [])));
  if (files.size === 0) return report;
  await ensureCommit(repository, headSha);
  const maps = new Map<string | undefined, (line: number) => number>();
  for (const file of await changedPaths(repository, 'HEAD', headSha, report.dataset)) {
    if (files.has(file)) maps.set(file, await lineMap(repository, 'HEAD', headSha, file));
  }
  const problems = report.problems.map((problem) => {
    const map = maps.get(problem.file);
    return map && problem.line !== undefined ? { ...problem, line: map(problem.line) } : problem;
  });
  return { ...report, problems };
}
