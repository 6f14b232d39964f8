import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { CoveredFunction } from '../../formats/coverage/coverage.js';
import { groupBy } from '../../model/collections.js';
import { LIMITS } from '../../model/limits.js';
import { quote } from '../../model/text.js';
import { readLimited } from '../../system/read-limited.js';
import { withSlashes } from '../coverage/source-root.js';
import { unreadable } from '../coverage/read.js';
import { encloses, importPathOf, listGoFunctions, type Position } from './go-functions.js';
import { go, readGoFile, type GoPackage } from './go-tool.js';
import { lists, type RunCoverage } from './sources.js';

interface Block {
  file: string;
  start: Position;
  ran: boolean;
}

const BLOCK = /^(.+):(\d+)\.(\d+),\d+\.\d+ \d+ (\d+)$/gm;

/**
 * GOCOVERDIR's data, matched to the sources block by block. `covdata func` would show 0.0% for an empty
 * function that ran, and drop the receiver of a generic type's method.
 */
export async function readGoRun(
  folder: string,
  root: string,
  packages: readonly GoPackage[],
): Promise<RunCoverage | undefined> {
  // A program that panics or is killed leaves only the list of its blocks.
  if (!readdirSync(folder).some((name) => name.startsWith('covcounters.'))) return undefined;
  const byFile = groupBy(await readBlocks(folder, root), ({ file }) => file);
  // `go run main.go` names its files by their place on the disk.
  const blocksOf = ({ importPath, folder: onDisk }: GoPackage, file: string): Block[] | undefined =>
    byFile.get(posix.join(importPath, file)) ?? byFile.get(withSlashes(join(onDisk, file)));
  const covered = packages.filter((each) => each.files.some((file) => blocksOf(each, file)));
  const commands = covered.filter(({ isCommand }) => isCommand);
  const started = commands.length > 0 ? commands : packages.filter(({ isNamed }) => isNamed);
  const linked = new Set(started.flatMap(({ importPath, imports }) => [importPath, ...imports]));
  const functions = covered.flatMap((each) =>
    each.files.flatMap((file) => coveredFunctions(each, file, blocksOf(each, file) ?? [])),
  );
  return {
    functions,
    measures: (name) => lists(functions, name) || !linked.has(importPathOf(name)),
    fixFor: (name) =>
      covered.some(({ importPath }) => importPath === importPathOf(name))
        ? 'Go cannot measure a function in assembly or in generated code with line directives. Take the one that calls it.'
        : `Build in the run, not in ${quote('prepare')}, and with no ${quote('-coverpkg')}; or add ${quote(importPathOf(name))} to its list.`,
  };
}

async function readBlocks(folder: string, root: string): Promise<Block[]> {
  const profile = `${folder}.profile`;
  await go(root, 'tool', 'covdata', 'textfmt', `-i=${folder}`, `-o=${profile}`);
  const content = readLimited(profile, LIMITS.coverageBytes);
  if (!Buffer.isBuffer(content)) throw unreadable([content]);
  return [...content.toString().matchAll(BLOCK)].map(([, file = '', line, column, count]) => ({
    file: withSlashes(file),
    start: [Number(line), Number(column)],
    ran: count !== '0',
  }));
}

function coveredFunctions(owner: GoPackage, file: string, blocks: readonly Block[]): CoveredFunction[] {
  const source = readGoFile(owner, file);
  // After a line directive, coverage gives the lines of another file.
  if (source.includes('\n//line ')) return [];
  return listGoFunctions(source, owner.importPath).flatMap((each) => {
    const own = blocks.filter(({ start }) => encloses(each, start));
    return own.length > 0 ? { name: each.name, hits: own.some(({ ran }) => ran) ? 1 : 0 } : [];
  });
}
