import { textFieldOf } from '../../json/read.js';
import { registryPackageOf } from '../../model/package-url.js';
import type { FoundPackage } from '../format.js';

/** The package of an object that has its name in `key`, and may have a `version`. */
export function packageIn(holder: unknown, key: string): FoundPackage | undefined {
  const name = textFieldOf(holder, key);
  return name === undefined ? undefined : { name, version: textFieldOf(holder, 'version') };
}

export function packageOfUrl(purl: string | undefined): FoundPackage | undefined {
  return purl === undefined ? undefined : registryPackageOf(purl);
}
