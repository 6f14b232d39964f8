import { PackageURL } from 'packageurl-js';

/** The package, with its namespace, and its version. Neither where the URL is malformed. */
export function parsePurl(purl: string): { name?: string; version?: string } {
  try {
    const { namespace, name, version } = PackageURL.fromString(purl);
    return { name: namespace ? `${namespace}/${name}` : name, version };
  } catch {
    return {};
  }
}
