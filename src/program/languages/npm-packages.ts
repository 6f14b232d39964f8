import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parse } from 'jsonc-parser';
import { textFieldOf } from '../../json/read.js';
import { decodeText } from '../../json/text.js';
import { isWithin } from '../../model/layout.js';
import { LIMITS } from '../../model/limits.js';
import { readLimited } from '../../system/read-limited.js';
import { withSlashes } from '../coverage/source-root.js';
import type { Tree } from '../tree.js';

export interface NpmPackage {
  /** From the program's folder, with links followed, as Node and Jelly follow them. */
  folder: string;
  name?: string;
  version?: string;
  /** The program itself has none. */
  purl?: string;
}

const INSTALLED = /(?:^|\/)node_modules\/(?:@[^/]+\/)?[^/.@][^/]*$/;

export function readPackageJson(folder: string): unknown {
  const path = join(folder, 'package.json');
  if (!existsSync(path)) return undefined;
  return parse(decodeText(path, readLimited(path, LIMITS.writtenFileBytes)).value ?? '');
}

/** Each installed package, the deepest first, and last the program itself. */
export function listPackages({ root, folders, links }: Tree): NpmPackage[] {
  const linked = links
    .filter(([name]) => INSTALLED.test(withSlashes(name)))
    .map(([name, target]) => posix.join(withSlashes(name), '..', withSlashes(target)));
  const installed = new Set([...folders.map(withSlashes).filter((name) => INSTALLED.test(name)), ...linked]);
  installed.delete('.');
  return [...[...installed].sort((a, b) => b.length - a.length), '.'].map((folder) => {
    const manifest = readPackageJson(join(root, folder));
    const [name, version] = [textFieldOf(manifest, 'name'), textFieldOf(manifest, 'version')];
    const purl =
      folder === '.' || name === undefined || version === undefined
        ? undefined
        : `pkg:npm/${name.split('/').map(encodeURIComponent).join('/')}@${encodeURIComponent(version)}`;
    return { folder, name, version, purl };
  });
}

export function packageOf(file: string, packages: readonly NpmPackage[]): NpmPackage | undefined {
  return packages.find(({ folder }) => isWithin(file, folder));
}
