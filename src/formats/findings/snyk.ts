import { locate } from '../../json/positions.js';
import { fieldOf, parseToolJson, textFieldOf, textsIn } from '../../json/read.js';
import { Schema } from '../../json/schema.js';
import { quote } from '../../model/text.js';
import type { Format, ScannerFinding } from '../format.js';
import { packageIn } from './packages.js';
import definition from './snyk.schema.json';

interface Issue {
  id: string;
  type?: unknown;
  identifiers?: Record<string, unknown> | null;
}

interface Project {
  error?: string;
  vulnerabilities?: Issue[] | null;
  /** What a policy hides was still found. */
  filtered?: { ignore?: Issue[] | null } | null;
  /** The programs in a container image. */
  applications?: Project[] | null;
}

const schema = new Schema<Project | Project[]>(definition);

const VERDICTS = new Map([
  ['reachable', true],
  ['no-path-found', false],
]);

/** `snyk test --json`: one project, or with `--all-projects` a list of them. */
export const readSnyk: Format = (source) => {
  const { value: output, problems } = parseToolJson(source, schema);
  if (!output) return { problems };
  const projects = [output].flat();
  const failed = projects.findIndex(({ error }) => error !== undefined);
  if (failed !== -1) {
    const at = Array.isArray(output) ? [failed, 'error'] : ['error'];
    const message = `Snyk reports that it could not test the project: ${quote(projects[failed]?.error ?? '')}.`;
    return {
      problems: locate(source, [
        { code: 'schema', at, message, fix: 'Do what Snyk asks, and run it again.' },
      ]),
    };
  }
  const applications = projects.flatMap((project) => project.applications ?? []);
  const found = [...projects, ...applications].flatMap(({ vulnerabilities, filtered }) => [
    ...(vulnerabilities ?? []),
    ...(filtered?.ignore ?? []),
  ]);
  const findings = found.filter(({ type }) => type !== 'license').map(findingOf);
  return {
    value: { findings, inconclusive: applications.some(({ error }) => error !== undefined) },
    problems,
  };
};

function findingOf(issue: Issue): ScannerFinding {
  // A CWE is a class of weakness that many vulnerabilities share.
  const aliases = Object.entries(issue.identifiers ?? {}).flatMap(([source, ids]) =>
    source === 'CWE' ? [] : textsIn(ids),
  );
  const found = packageIn(issue, 'packageName') ?? packageIn(issue, 'name');
  const isGo = fieldOf(issue, 'language') === 'golang' || issue.id.startsWith('SNYK-GOLANG-');
  return {
    ids: [issue.id, ...aliases],
    reachable: VERDICTS.get(textFieldOf(issue, 'reachability') ?? '') ?? null,
    package: found && { ...found, isImportPath: isGo },
  };
}
