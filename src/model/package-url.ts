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
