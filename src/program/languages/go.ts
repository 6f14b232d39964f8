import { basename, dirname, relative, resolve } from 'node:path';
import { symbolIdOf } from '../../formats/format.js';
import { CannotRun } from '../../model/problem.js';
import { bareName, plural, quote } from '../../model/text.js';
import { withSlashes } from '../coverage/source-root.js';
import { readGoRun } from './go-coverage.js';
import { importPathOf, listGoFunctions, type GoFunction } from './go-functions.js';
import { go, listGoPackages, readGoFile, type GoPackage } from './go-tool.js';
import { splitName, type FoundFunction, type InstalledPackage, type Sources } from './sources.js';

export function goSources(root: string): Sources {
  let all: Promise<GoPackage[]> | undefined;
  let toolchain: Promise<string> | undefined;
  const packages = (): Promise<GoPackage[]> => (all ??= listGoPackages(root, './...'));

  /** Also one that the program does not import. */
  const packageNamed = async (path: string): Promise<GoPackage | undefined> => {
    const isIt = ({ importPath }: GoPackage): boolean => importPath === path;
    return (
      (await packages()).find(isIt) ?? (path ? (await listGoPackages(root, path)).find(isIt) : undefined)
    );
  };
  const installedAs = async (module: string, given: string): Promise<InstalledPackage | undefined> => {
    const version =
      module === 'stdlib' ? asSemver(await (toolchain ??= go(root, 'env', 'GOVERSION'))) : given;
    return version ? { version, purl: `pkg:golang/${module}@${encodeURIComponent(version)}` } : undefined;
  };
  const findIn = async (
    owner: GoPackage | undefined,
    fits: (each: GoFunction, file: string) => boolean,
  ): Promise<FoundFunction[]> => {
    if (!owner) return [];
    const purl = (await installedAs(owner.module, owner.version))?.purl;
    const found = owner.files.flatMap((file) =>
      listGoFunctions(readGoFile(owner, file), owner.importPath).filter((each) => fits(each, file)),
    );
    const names = new Set(found.map(({ name }) => name));
    return [...names].map((name) => ({ symbolId: symbolIdOf('go', name), display: name, purl }));
  };

  return {
    async find(name) {
      const bare = bareName(name);
      if (bare !== name || !name.includes(':'))
        return findIn(await packageNamed(importPathOf(bare)), (each) => each.name === bare);
      const { place, line, functionName } = splitName(name);
      const symbol = functionName.replace(/[()*]/g, '');
      if (line === undefined) return findIn(await packageNamed(place), (each) => each.symbol === symbol);
      const owner =
        (await packages()).find(({ folder }) => folder === dirname(resolve(root, place))) ??
        (await packageNamed(dirname(place)));
      return findIn(
        owner,
        ({ start, end }, file) => file === basename(place) && start[0] <= line && line <= end[0],
      );
    },
    async installed(module) {
      const found = await installedAs(module, module === 'stdlib' ? '' : await moduleVersion(root, module));
      return found ? [found] : [];
    },
    async entryPoints(entry) {
      const { importPath, folder } = commandOf(await packages(), root, entry);
      return Object.entries({ main: 'runtime', init: 'init' }).map(([name, phase]) => ({
        symbolId: symbolIdOf('go', `${importPath}.${name}`),
        display: `${importPath}.${name}`,
        phase,
        entry: withSlashes(relative(root, folder)),
      }));
    },
    async runVariables(targetIds) {
      const own = (await packages()).filter(({ isNamed }) => isNamed).map(({ importPath }) => importPath);
      const covered = new Set([
        ...own,
        'command-line-arguments',
        ...targetIds.map(bareName).map(importPathOf),
      ]);
      const given = (await go(root, 'env', 'GOFLAGS')).trim();
      return { GOFLAGS: `${given} -coverpkg=${[...covered].join()}`.trim() };
    },
    ownCoverage: async (folder) => readGoRun(folder, root, await packages()),
  };
}

async function moduleVersion(root: string, module: string): Promise<string> {
  const version = '{{if and .Replace .Replace.Version}}{{.Replace.Version}}{{else}}{{.Version}}{{end}}';
  return (await go(root, 'list', '-m', '-e', '-f', version, '--', module)).trim();
}

/** "go1.20" is 1.20.0 in an advisory, and "go1.21rc2" is 1.21.0-rc.2. */
function asSemver(toolchain: string): string {
  const [, minor, patch = '0', stage, count = ''] =
    /go(\d+\.\d+)(?:\.(\d+))?(?:(rc|beta)(\d+))?/.exec(toolchain) ?? [];
  return minor === undefined ? '' : `${minor}.${patch}${stage === undefined ? '' : `-${stage}.${count}`}`;
}

/** The main package that `entry` names by its folder, a file or its import path; or else the only one. */
function commandOf(packages: readonly GoPackage[], root: string, entry: string | undefined): GoPackage {
  const commands = packages.filter(({ isCommand, isNamed }) => isCommand && isNamed);
  const path = resolve(root, entry ?? '.');
  const named = commands.find(
    ({ folder, importPath }) =>
      importPath === entry || folder === (path.endsWith('.go') ? dirname(path) : path),
  );
  const command = named ?? (entry === undefined && commands.length === 1 ? commands[0] : undefined);
  if (command) return command;
  const cause =
    entry === undefined
      ? `The program has ${plural(commands.length, 'main package')}.`
      : `${quote(entry)} is no main package of the program.`;
  throw new CannotRun(
    [cause, ...commands.map(({ importPath }) => importPath)].join('\n'),
    `Name the folder of one with ${quote('--entry')}. go.mod must lie at the top of the program's folder.`,
  );
}
