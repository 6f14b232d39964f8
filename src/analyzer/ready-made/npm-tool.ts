import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fieldOf } from '../../json/read.js';
import { quote } from '../../model/text.js';
import { readPackageJson } from '../../program/languages/npm-packages.js';
import { locationOf } from '../../reach/positions.js';
import type { Failure } from '../analyzer.js';
import { folderWith, type ReadyMade, type ToolInput } from './ready-made.js';

// A pinned version pins no dependency of its own, so those are taken as they were on this day.
const DEPENDENCIES_AS_OF = '2026-12-01';

interface NpmTool extends Pick<ReadyMade, 'installing'> {
  /** The package's folder, as a word of `sh`. */
  folder: string;
  setup: string;
  version: string;
}

/** A tool that is installed once, in the user's cache folder. */
export function npmTool(name: string, version: string, leastNode: number): NpmTool {
  const home = `"\${XDG_CACHE_HOME:-$HOME/.cache}/reach-groundtruth/${posix.basename(name)}-${version}"`;
  const folder = `${home}/node_modules/${name}`;
  const needs = `${name} needs Node ${String(leastNode)} or later`;
  // Of two runs that install at once, the second cannot move its folder onto the first's, and uses that.
  const setup = `
    test "$(node -p 'parseInt(process.versions.node)')" -ge ${String(leastNode)} ||
      { echo "${needs}, and the PATH has $(node --version)."; exit 1; }
    test -d ${folder} && exit
    mkdir -p ${home} && new=$(mktemp -d ${home}/new.XXXXXX) && cd "$new" || exit
    npm install --prefix . --ignore-scripts --no-audit --no-fund --loglevel error --before ${DEPENDENCIES_AS_OF} ${name}@${version} &&
      mv node_modules ..
    cd .. && rm -rf "$new" && test -d ${folder}`;
  return {
    folder,
    setup,
    version: `cd ${folder} && node -p '"${name} " + require("./package.json").version'`,
    installing: `${needs} on the PATH, and npm with its registry. In a workflow, add actions/setup-node before this step.`,
  };
}

export interface NodeProgram {
  folder: string;
  /** From that folder. */
  entries: string[];
}

/** A tool that finds no dependency on the disk would call all of it unreachable, so that is a failure. */
export function findNodeProgram({ sampleDir, request, entry }: ToolInput): NodeProgram | Failure {
  const files = request.entryPoints.flatMap(({ symbolId }) => locationOf(symbolId)?.file ?? []);
  const entries = [...new Set(files.length > 0 ? files : [posix.normalize(entry ?? 'index.js')])];
  const [first = ''] = entries;
  const folder = folderWith(sampleDir, first);
  if (folder === undefined) {
    return {
      cause: `found no entry file ${quote(first)} in the sample's artifacts`,
      fix: `Give the sample its program with ${quote('reach-groundtruth update --program')}.`,
    };
  }
  const declared = Object.keys(fieldOf(readPackageJson(folder), 'dependencies') ?? {});
  const missing = [
    ...entries,
    ...declared.map((name) => `node_modules/${name}`),
    ...request.targets.flatMap(({ location }) => location?.file ?? []),
  ].find((path) => !existsSync(join(folder, path)));
  if (missing === undefined) return { folder, entries };
  return {
    cause: `would not see all of the program, since ${quote(missing)} is not there`,
    fix: `Install the dependencies in the manifest's ${quote('program.prepare')}, as with ${quote('npm ci --ignore-scripts')}.`,
  };
}
