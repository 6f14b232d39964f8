import { fromString } from './packageurl.cjs';

/** The package, with its namespace, and its type and version. None of them where the URL is malformed. */
export function parsePurl(purl: string): { type?: string; name?: string; version?: string } {
  try {
    const { type, namespace, name, version } = fromString(purl);
    return { type, name: namespace ? `${namespace}/${name}` : name, version };
  } catch {
    return {};
  }
}

const REGISTRIES = ['cargo', 'composer', 'gem', 'golang', 'hex', 'maven', 'npm', 'nuget', 'pub', 'pypi'];

/** Nothing for a type such as `generic` or `github`, whose names no two tools need share. */
export function registryPackageOf(purl: string): { name: string; version?: string } | undefined {
  const { type = '', name, version } = parsePurl(purl);
  return name !== undefined && REGISTRIES.includes(type) ? { name, version } : undefined;
}

/** Whether a package, as an advisory or a scanner names it, is the one of the URL. The version does not count. */
export function isPackageOf(purl: string, other: string): boolean {
  const { type, name } = parsePurl(purl);
  if (name === undefined) return false;
  // Maven writes group:artifact, and PyPI and crates.io count several separators as one.
  const folded = (text: string): string => {
    const lower = text.toLowerCase().replace(':', '/');
    return type === 'pypi' || type === 'cargo' ? lower.replace(/[-_.]+/g, '-') : lower;
  };
  const [own, module] = [folded(name), folded(other)];
  // Some tools leave out the group.
  if (type === 'maven' && own.endsWith(`/${module}`)) return true;
  if (own === module || type !== 'golang') return own === module;
  // A URL may name a Go package in place of its module. Those of the standard library start with no domain.
  if (module === 'stdlib') return !/^[^/]*\./.test(own);
  return own.startsWith(`${module}/`) && !/^\/v\d+(\/|$)/.test(own.slice(module.length));
}
