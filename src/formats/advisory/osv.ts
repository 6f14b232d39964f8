import type { Source } from '../../json/positions.js';
import { parseToolJson } from '../../json/read.js';
import { Schema } from '../../json/schema.js';
import type { Parsed } from '../../model/problem.js';
import definition from './osv.schema.json';

/** Databases write null for what they lack. */
type List<T> = T[] | null;

export interface VersionRange {
  type: string;
  events: Partial<Record<string, string>>[];
}

interface Osv {
  id: string;
  aliases?: List<string>;
  summary?: string | null;
  withdrawn?: string | null;
  affected?: List<{
    package?: { name?: string; ecosystem?: string } | null;
    versions?: List<string>;
    ranges?: List<VersionRange>;
    ecosystem_specific?: {
      imports?: List<{ path: string; symbols?: List<string> }>;
      affects?: { functions?: List<string> } | null;
    } | null;
  }>;
}

export interface AffectedPackage {
  name: string;
  ecosystem: string;
  versions: string[];
  ranges: VersionRange[];
  /** Go's as `import/path.Type.Method`, Rust's as paths. Most databases name none. */
  symbols: string[];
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
}

const schema = new Schema<Osv>(definition);

/** One advisory in the OSV format. */
export function readOsv(source: Source): Parsed<Advisory> {
  const { value: osv, problems } = parseToolJson(source, schema);
  if (!osv) return { problems };
  const affected = (osv.affected ?? []).map((entry) => {
    const imports = entry.ecosystem_specific?.imports ?? [];
    return {
      name: entry.package?.name ?? '',
      ecosystem: entry.package?.ecosystem ?? '',
      versions: entry.versions ?? [],
      ranges: entry.ranges ?? [],
      symbols: [
        ...imports.flatMap(({ path, symbols }) => (symbols ?? []).map((symbol) => `${path}.${symbol}`)),
        ...(entry.ecosystem_specific?.affects?.functions ?? []),
      ],
      wholeImports: imports.filter(({ symbols }) => !symbols?.length).map(({ path }) => path),
    };
  });
  const { id, aliases, summary, withdrawn } = osv;
  return {
    value: {
      id,
      aliases: aliases ?? [],
      summary: summary ?? undefined,
      withdrawn: Boolean(withdrawn),
      affected,
    },
    problems,
  };
}
