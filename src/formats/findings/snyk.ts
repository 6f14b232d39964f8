import { locate } from '../../json/positions.js';
import { parseToolJson } from '../../json/read.js';
import { Schema } from '../../json/schema.js';
import { quote } from '../../model/text.js';
import type { Format, ScannerFinding } from '../format.js';
import definition from './snyk.schema.json';

interface Issue {
  id: string;
  type?: string;
  identifiers?: Record<string, string[] | null>;
  reachability?: string;
}

interface Project {
  error?: string;
  vulnerabilities?: Issue[] | null;
  /** What a policy hides was still found. */
  filtered?: { ignore?: Issue[] | null };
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
  const found = projects.flatMap(({ vulnerabilities, filtered }) => [
    ...(vulnerabilities ?? []),
    ...(filtered?.ignore ?? []),
  ]);
  return { value: { findings: found.filter(({ type }) => type !== 'license').map(findingOf) }, problems };
};

function findingOf({ id, identifiers = {}, reachability = '' }: Issue): ScannerFinding {
  // A CWE is a class of weakness that many vulnerabilities share.
  const aliases = Object.entries(identifiers).flatMap(([source, ids]) =>
    source === 'CWE' ? [] : (ids ?? []),
  );
  return { ids: [id, ...aliases], reachable: VERDICTS.get(reachability) ?? null };
}
