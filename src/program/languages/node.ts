import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, posix, relative, resolve } from 'node:path';
import { listFunctions, moduleRangeOf, type JsFunction } from '../../formats/coverage/js-functions.js';
import { symbolIdOf } from '../../formats/format.js';
import { fieldOf, textFieldOf } from '../../json/read.js';
import { isWithin } from '../../model/layout.js';
import { LIMITS } from '../../model/limits.js';
import { CannotRun } from '../../model/problem.js';
import { compareText, quote } from '../../model/text.js';
import { readLimited } from '../../system/read-limited.js';
import { withSlashes } from '../coverage/source-root.js';
import { isInside, listTree } from '../tree.js';
import { namerFor } from './js-names.js';
import { readNodeRun } from './node-coverage.js';
import { listPackages, packageOf, readPackageJson, type NpmPackage } from './npm-packages.js';
import { splitName, type FoundEntryPoint, type FoundFunction, type Sources } from './sources.js';

interface Index {
  root: string;
  files: string[];
  packages: NpmPackage[];
}

const ID = /^sym:node:(.+):\d+:\d+:\d+:\d+(?::module)?$/;

export function nodeSources(root: string): Sources {
  let index: Index | undefined;
  const indexed = (): Promise<Index> => Promise.resolve().then(() => (index ??= indexOf(root)));
  return {
    find: async (name) => find(await indexed(), name),
    async installed(packageName) {
      const found = (await indexed()).packages.flatMap(({ name, version = '', purl }) =>
        name === packageName && purl !== undefined ? [[purl, { version, purl }] as const] : [],
      );
      return [...new Map(found).values()].sort((a, b) => compareText(a.version, b.version));
    },
    entryPoints: (entry) => Promise.resolve().then(() => [entryPointOf(root, entry ?? usualEntry(root))]),
    runVariables: () => Promise.resolve({}),
    ownCoverage: (folder) =>
      Promise.resolve(readNodeRun(folder, root, (file) => functionsOf(textOf(root, file)))),
  };
}

function indexOf(root: string): Index {
  const { value: tree, failure } = listTree(root);
  if (failure) throw new CannotRun(failure.cause, failure.fix);
  return { root, files: tree.files.map(withSlashes).sort(), packages: listPackages(tree) };
}

function find(index: Index, name: string): FoundFunction[] {
  const { root, files, packages } = index;
  const inFiles = (those: readonly string[], pick: (text: string) => JsFunction[]): FoundFunction[] =>
    those.flatMap((file) =>
      pick(textOf(root, file)).map((each) => ({
        symbolId: symbolIdOf('node', `${file}:${each.range}`),
        display: `${labelOf(each)} (${file}:${String(parseInt(each.range))})`,
        purl: packageOf(file, packages)?.purl,
      })),
    );
  const [, fileOfId] = ID.exec(name) ?? [];
  if (fileOfId !== undefined) {
    if (!files.includes(fileOfId)) return [];
    const module = { ...moduleOf(root, fileOfId), purl: packageOf(fileOfId, packages)?.purl };
    return [module, ...inFiles([fileOfId], functionsOf)].filter(({ symbolId }) => symbolId === name);
  }
  const { place, line, functionName } = splitName(name);
  if (functionName === '*') return inFiles(filesNamed(index, place), functionsOf);
  if (line !== undefined) return inFiles(filesNamed(index, place), (text) => atLine(functionsOf(text), line));
  const ofPackage = files.filter(
    (file) =>
      packages.some((each) => each.name === place && isWithin(file, each.folder)) &&
      packageOf(file, packages)?.name === place &&
      isScript(root, file),
  );
  return inFiles(ofPackage.length > 0 ? ofPackage : filesNamed(index, place), (text) =>
    named(text, functionName),
  );
}

function labelOf({ names }: JsFunction): string {
  return names.find((name) => name !== 'module.exports') ?? names[0] ?? '(anonymous)';
}

/** A file from the program's folder, or from its package, as in `lodash/template.js`. */
function filesNamed({ files, packages }: Index, place: string): string[] {
  if (files.includes(place)) return [place];
  const inPackage = place.replace(/^node_modules\//, '');
  return packages
    .flatMap(({ name, folder }) =>
      name !== undefined && inPackage.startsWith(`${name}/`)
        ? posix.join(folder, inPackage.slice(name.length))
        : [],
    )
    .filter((file) => files.includes(file))
    .sort();
}

/** Those that start on the line, or else the innermost one around it. */
function atLine(all: readonly JsFunction[], line: number): JsFunction[] {
  const functions = all.filter(({ implicit }) => !implicit);
  const starting = functions.filter(({ range, lines }) => lines[0] === line || parseInt(range) === line);
  const around = functions.filter(({ lines }) => lines[0] <= line && line <= lines[1]);
  return starting.length > 0 ? starting : around.sort((a, b) => b.start - a.start).slice(0, 1);
}

/** `read`, `Parser.read` and `Parser.prototype.read` all name one method; `default` is also `module.exports`. */
function named(text: string, wanted: string): JsFunction[] {
  const plain = (name: string): string =>
    `.${name}`.replace('.prototype.', '.').replace(/^\.module\.exports$/, '.default');
  const ending = plain(wanted);
  if (ending !== '.default' && !text.includes(ending.slice(ending.lastIndexOf('.') + 1))) return [];
  return functionsOf(text).filter(({ names }) => names.some((name) => plain(name).endsWith(ending)));
}

function functionsOf(text: string): JsFunction[] {
  try {
    return listFunctions(text, namerFor).sort((a, b) => a.start - b.start);
  } catch {
    // Packages ship templates and JSX as .js files, which Node cannot run either.
    return [];
  }
}

function isScript(root: string, file: string): boolean {
  return /\.[cm]?js$/.test(file) || (posix.extname(file) === '' && /^#!.*\bnode\b/.test(textOf(root, file)));
}

function textOf(root: string, file: string): string {
  const content = readLimited(join(root, file), LIMITS.writtenFileBytes);
  // A byte order mark stays, since Jelly counts it as a column.
  return Buffer.isBuffer(content) ? content.toString() : '';
}

function moduleOf(root: string, file: string): FoundFunction {
  const text = textOf(root, file);
  return { symbolId: symbolIdOf('node', `${file}:${moduleRangeOf(text, functionsOf(text))}`), display: file };
}

function usualEntry(root: string): string {
  const manifest = readPackageJson(root);
  const bin = fieldOf(manifest, 'bin');
  const [command, ...others] = typeof bin === 'object' && bin ? (Object.values(bin) as unknown[]) : [bin];
  if (others.length > 0)
    throw new CannotRun(
      'The program has several commands.',
      `Name the file of one with ${quote('--entry')}.`,
    );
  return typeof command === 'string' ? command : (textFieldOf(manifest, 'main') ?? 'index.js');
}

function entryPointOf(root: string, entry: string): FoundEntryPoint {
  const path = resolve(root, entry);
  if (!existsSync(path) || !statSync(path).isFile() || !isInside(root, realpathSync(path))) {
    throw new CannotRun(
      `The prepared program has no entry file ${quote(entry)}.`,
      `Name the file that Node starts with, from the program's folder, with ${quote('--entry')}.`,
    );
  }
  if (/\.[cm]?tsx?$/.test(path)) {
    throw new CannotRun(
      `The entry ${quote(entry)} is TypeScript, but coverage and targets are of the JavaScript that runs.`,
      `Compile in ${quote('--prepare')}, and name the compiled file with ${quote('--entry')}.`,
    );
  }
  const file = withSlashes(relative(root, realpathSync(path)));
  return { ...moduleOf(root, file), phase: 'runtime', entry: file };
}
