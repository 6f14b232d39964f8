import type { Source } from '../json/positions.js';
import { error, type Problem } from '../model/problem.js';
import { quote } from '../model/text.js';
import { FINDINGS_READERS } from './findings/index.js';
import { splitJsonStream } from './json-stream.js';

interface Lookalike {
  name: string;
  /** The text has all of these. */
  marks: RegExp[];
  /** For what cannot be an analyzer's output: what to do instead. */
  fix?: string;
}

const JSON_START = /^\s*[[{]/;
const DOT_START = /^\s*(strict\s+)?digraph\b[^{]{0,1000}\{/;
const XML_START = /^\s*<[?!a-z]/;
const ONLY_LIST_VALUES = /^(?![^]*?"\s*:\s*[^\s[])/;
const COVERAGE = 'Coverage says what ran, and is neither a graph nor a verdict. Import it as runtime facts.';
const RUN_AGAIN = 'Run the tool again, and check that it ends by itself and writes its whole output there.';
const NOT_READ = 'Have the tool write its own JSON, OpenVEX or CycloneDX, and name that format.';

/** JSON with a key that each pattern matches. */
function keys(...patterns: string[]): RegExp[] {
  return [JSON_START, ...patterns.map((pattern) => new RegExp(`"(${pattern})"\\s*:`))];
}

/** The first that fits wins, so those with the weakest marks stand last. */
const LOOKALIKES: Lookalike[] = [
  { name: 'SARIF', marks: keys('runs', 'driver'), fix: NOT_READ },
  { name: 'CSAF', marks: keys('csaf_version'), fix: NOT_READ },
  { name: 'govulncheck', marks: keys('protocol_version') },
  {
    name: 'govulncheck before v1',
    marks: keys('Vulns'),
    fix: 'Install govulncheck v1.0.0 or later.',
  },
  {
    name: 'govulncheck text',
    marks: [/^\s*(=== \w+ Results ===|No vulnerabilities found\.)/],
    fix: `Run govulncheck with ${quote('-json')}.`,
  },
  { name: 'openvex', marks: [JSON_START, /"@context"\s*:\s*"https:\/\/openvex\.dev/] },
  { name: 'cyclonedx', marks: keys('bomFormat') },
  {
    name: 'CycloneDX XML',
    marks: [XML_START, /cyclonedx\.org/],
    fix: 'Have the tool write CycloneDX as JSON.',
  },
  { name: 'semgrep', marks: keys('results', 'check_id|errors') },
  { name: 'osv-scanner', marks: keys('results', 'packages|experimental_config') },
  { name: 'snyk', marks: keys('ok', 'vulnerabilities|error') },
  { name: 'jcg', marks: keys('reachableMethods') },
  { name: 'jelly', marks: keys('fun2fun|entries', 'files') },
  { name: 'richgraph', marks: keys('nodes', 'edges|schema') },
  { name: 'result', marks: keys('targets', 'symbolId') },
  { name: 'v8', marks: keys('scriptId'), fix: COVERAGE },
  { name: 'jacoco', marks: [XML_START, /<report\b/], fix: COVERAGE },
  { name: 'lcov', marks: [/^\s*(#[^\r\n]*[\r\n]\s*){0,1000}(TN|SF):/], fix: COVERAGE },
  { name: 'gocover', marks: [/^\s*\S+:\d+:\s+\S+\s+[\d.]+%/], fix: COVERAGE },
  { name: 'dot', marks: [DOT_START] },
  { name: 'digraph', marks: [/^\s*"[^"\n]+" "/] },
  { name: 'pycg', marks: [/^\s*\{/, /:\s*\[\s*"/, ONLY_LIST_VALUES, /\]\s*\}\s*$/] },
];

function lookalikesOf(text: string): Lookalike[] {
  return LOOKALIKES.filter(({ marks }) => marks.every((mark) => mark.test(text)));
}

export function apparentFormat(text: string): string | undefined {
  return lookalikesOf(text)[0]?.name;
}

/** The problem of a text that lacks the marks of its format, and has another's. */
export function mistakenFormat({ file, text }: Source, format: string): Problem | undefined {
  const fitting = lookalikesOf(text);
  const [other] = fitting;
  if (!other || fitting.some(({ name }) => name === format)) return undefined;
  // Verdicts cannot be imported.
  const where = other.name in FINDINGS_READERS ? ' in analyzers.json' : '';
  return error({
    code: 'schema',
    file,
    line: 1,
    message: `The file looks like ${quote(other.name)}, not ${quote(format)}.`,
    fix:
      other.fix ?? `Name the format ${quote(other.name)}${where}, or have the tool write ${quote(format)}.`,
  });
}

export function emptyFile(file: string): Problem {
  return error({ code: 'schema', file, line: 1, message: 'The file is empty.', fix: RUN_AGAIN });
}

/** Why a reader refused a text: the cause in the whole file where there is one, else the reader's own problems. */
export function explainRefusal(source: Source, format: string, problems: Problem[]): Problem[] {
  const [first] = problems;
  if (!first || first.code === 'limit') return problems;
  if (source.text.trim() === '') return [{ ...emptyFile(source.file), code: first.code }];
  const mistake = mistakenFormat(source, format);
  if (mistake) return [mistake];
  if (!isCutOff(source.text)) return problems;
  const message = `The file looks like ${quote(format)} that is cut off. ${first.message}`;
  return [{ ...first, message, fix: RUN_AGAIN }];
}

function isCutOff(text: string): boolean {
  if (!JSON_START.test(text) && !DOT_START.test(text)) return false;
  for (const part of splitJsonStream(text)) if (part.isCutOff) return true;
  return false;
}
