import { parseDocument } from 'yaml';
import type { Source } from '../../json/positions.js';
import { parseToolJson } from '../../json/read.js';
import { Schema } from '../../json/schema.js';
import { lineAt } from '../../json/text.js';
import { error, messageOf, type Parsed } from '../../model/problem.js';
import { clip } from '../../model/text.js';
import definition from './osv.schema.json';

/** Databases write null for what they lack. */
type List<T> = T[] | null;

export interface VersionRange {
  type: string;
  events: Partial<Record<string, string>>[];
}

/** Go's has a `path` and `symbols`, PyPA's `modules` and an `attribute`. */
interface Import {
  path?: string;
  symbols?: List<string>;
  goos?: unknown;
  goarch?: unknown;
  modules?: List<string>;
  attribute?: string;
}

interface Affected {
  package?: { name?: string; ecosystem?: string } | null;
  versions?: List<string>;
  ranges?: List<VersionRange>;
  ecosystem_specific?: {
    imports?: List<Import>;
    affects?: { functions?: List<string> } | null;
    affected_functions?: List<string>;
  } | null;
}

interface Osv {
  id: string;
  modified?: unknown;
  aliases?: List<string>;
  summary?: unknown;
  withdrawn?: unknown;
  affected?: List<Affected>;
}

export interface AffectedSymbol {
  /** Go's import path or Python's module, where the advisory gives it apart. */
  path?: string;
  /** `Type.Method` or `Function` in that path, or else the whole name, as in `time::UtcOffset::at`. */
  name: string;
}

export interface AffectedPackage {
  name: string;
  ecosystem: string;
  versions: string[];
  ranges: VersionRange[];
  /** Most databases name none. */
  functions: AffectedSymbol[];
  /** Go packages of which every function is affected. */
  wholeImports: string[];
}

export interface Advisory {
  id: string;
  aliases: string[];
  summary?: string;
  withdrawn: boolean;
  /** One package may be listed several times. */
  affected: AffectedPackage[];
  /** The whole advisory as OSV, without its prose: what a sample stores, and a scanner can load. */
  facts: object;
}

const schema = new Schema<Osv>(definition);

/** One advisory in the OSV format, as JSON or, as PyPA keeps them, as YAML. */
export function readOsv(source: Source): Parsed<Advisory> {
  const { value: osv, problems } = /\.ya?ml$/i.test(source.file)
    ? parseYaml(source)
    : parseToolJson(source, schema);
  if (!osv) return { problems };
  return {
    value: {
      id: osv.id.trim(),
      aliases: osv.aliases ?? [],
      summary: typeof osv.summary === 'string' ? osv.summary : undefined,
      withdrawn: Boolean(osv.withdrawn),
      affected: (osv.affected ?? []).map(packageOf),
      facts: factsOf(osv),
    },
    problems,
  };
}

function parseYaml({ file, text }: Source): Parsed<Osv> {
  const refuse = (cause: unknown, offset = 0): Parsed<Osv> => {
    const message = `This is not YAML: ${clip(messageOf(cause), 200)}`;
    const fix = 'Give the advisory as its database has it.';
    return { problems: [error({ code: 'schema', file, line: lineAt(text, offset), message, fix })] };
  };
  try {
    // With no numbers in the schema, the version 5.10 stays what it is.
    const document = parseDocument(text, { schema: 'failsafe', customTags: ['null'], prettyErrors: false });
    const [fault] = document.errors;
    if (fault) return refuse(fault, fault.pos[0]);
    return parseToolJson({ file, text: JSON.stringify(document.toJS()) }, schema);
  } catch (thrown) {
    return refuse(thrown);
  }
}

function packageOf({ package: named, versions, ranges, ecosystem_specific: own }: Affected): AffectedPackage {
  const imports = own?.imports ?? [];
  const wholeNames = [...(own?.affects?.functions ?? []), ...(own?.affected_functions ?? [])];
  const functions: AffectedSymbol[] = [
    ...imports.flatMap(symbolsOf),
    ...wholeNames.filter(Boolean).map((name) => ({ name })),
  ];
  return {
    name: named?.name ?? '',
    ecosystem: named?.ecosystem ?? '',
    versions: versions ?? [],
    ranges: ranges ?? [],
    functions,
    wholeImports: imports.flatMap(({ path, symbols }) => (path && !symbols?.length ? path : [])),
  };
}

function symbolsOf({ path, symbols, modules, attribute }: Import): AffectedSymbol[] {
  // PyPA writes a method as Class:method.
  if (attribute)
    return (modules ?? []).map((module) => ({ path: module, name: attribute.replace(':', '.') }));
  return (symbols ?? []).map((name) => ({ path, name }));
}

function factsOf(osv: Osv): object {
  const affected = osv.affected?.map(({ package: named, versions, ranges, ecosystem_specific: own }) => ({
    package: named && only(named, 'ecosystem', 'name'),
    ranges: ranges?.map((range) => only(range, 'type', 'repo', 'events')),
    versions: versions ?? undefined,
    ecosystem_specific: own
      ? {
          imports: own.imports?.map((each) =>
            only(each, 'path', 'symbols', 'goos', 'goarch', 'modules', 'attribute'),
          ),
          affects: own.affects ? only(own.affects, 'functions') : undefined,
          affected_functions: own.affected_functions ?? undefined,
        }
      : undefined,
  }));
  return { ...only(osv, 'id', 'modified', 'withdrawn', 'aliases'), affected };
}

function only(value: object, ...keys: string[]): object {
  return Object.fromEntries(Object.entries(value).filter(([key, field]) => keys.includes(key) && field));
}
