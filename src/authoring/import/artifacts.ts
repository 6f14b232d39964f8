import { copyFileSync, existsSync, mkdirSync, readdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { findRoot, git } from '../../git/run.js';
import { ARTIFACTS } from '../../model/layout.js';
import { LIMITS } from '../../model/limits.js';
import { CannotRun } from '../../model/problem.js';
import { plural, quote, shellWord } from '../../model/text.js';
import { lfsOidOf, lfsPointerOid } from '../../snapshot/lfs.js';
import { readLimited } from '../../system/read-limited.js';
import { sha256 } from '../../system/sha256.js';
import { fromRoot } from '../../workspace/place.js';

interface Copy {
  source: string;
  /** Inside the sample. */
  path: string;
}

interface Found extends Copy {
  isFile: boolean;
}

export interface Artifact extends Copy {
  hash: string;
}

const DATA_FILES = 4;

/** What copying files and folders into a sample would copy. Of a folder, only what git can store and people can sign. */
export async function listArtifacts(
  given: readonly string[],
  sample: string,
): Promise<{ artifacts: Artifact[]; notices: string[] }> {
  const tops = [...new Set(given.map((name) => resolve(name)))].map((source) => ({
    source,
    path: artifactPath(source),
  }));
  if (new Set(tops.map(({ path }) => path)).size < tops.length)
    throw new CannotRun(
      'Two artifacts have the same file name.',
      'Rename one, or give the folder that holds both.',
    );
  const around = tops.find(({ source }) => !isAbsolute(fromRoot(source, sample)));
  if (around)
    throw new CannotRun(
      `The folder ${quote(around.source)} holds the sample itself.`,
      'Give just the folder of the program.',
    );

  const files = tops.filter(({ source }) => !statSync(source).isDirectory());
  const inFolders = tops.filter((top) => !files.includes(top)).flatMap(filesBelow);
  const ignored = await ignoredByGit(sample, [...files, ...inFolders.filter(({ isFile }) => isFile)]);
  const isKept = ({ isFile, path }: Found): boolean => isFile && !ignored.has(path);
  const copies = [...files, ...inFolders.filter(isKept)];
  if (copies.length > LIMITS.filesInSample - DATA_FILES) {
    const message = `That is ${plural(copies.length, 'artifact')}; a sample may have ${plural(LIMITS.filesInSample, 'file')} in all.`;
    throw new CannotRun(message, 'Pack them into an archive.');
  }
  const leftOut = inFolders.filter((each) => !isKept(each)).map(({ path }) => quote(path));
  const notices = files
    .filter(({ path }) => ignored.has(path))
    .map(
      ({ path }) => `Git ignores ${quote(path)}. Add it with: git add -f ${shellWord(join(sample, path))}`,
    );
  if (leftOut.length > 0)
    notices.push(
      `Left out ${plural(leftOut.length, 'link or file', 'links or files')} that git would ignore, such as ${leftOut.slice(0, 3).join(', ')}.`,
    );
  const artifacts: Artifact[] = [];
  for (const { source, path } of copies) artifacts.push({ source, path, hash: await hashOf(source) });
  return { artifacts, notices };
}

export function artifactPath(source: string): string {
  return ARTIFACTS + basename(resolve(source));
}

function filesBelow({ source, path }: Copy): Found[] {
  return readdirSync(source, { withFileTypes: true })
    .filter(({ name }) => name !== '.git')
    .flatMap((item) => {
      const inner = { source: join(source, item.name), path: `${path}/${item.name}` };
      return item.isDirectory() ? filesBelow(inner) : { ...inner, isFile: item.isFile() };
    });
}

async function ignoredByGit(sample: string, artifacts: readonly Copy[]): Promise<Set<string>> {
  const root = findRoot(sample);
  if (root === undefined || artifacts.length === 0) return new Set();
  const prefix = `./${fromRoot(root, sample)}/`;
  const input = artifacts.map(({ path }) => `${prefix}${path}\0`).join('');
  const repository = { root, env: { GIT_LITERAL_PATHSPECS: '0' } };
  // It exits with 1 where it ignores none.
  const listed = await git(repository, ['check-ignore', '-z', '--stdin'], input).catch(() => '');
  return new Set(listed.split('\0').map((path) => path.slice(prefix.length)));
}

/** As a manifest lists it. A Git LFS pointer stands for its content. */
export async function hashOf(file: string): Promise<string> {
  const content = readLimited(file, LIMITS.artifactBytes);
  if (Buffer.isBuffer(content)) return `sha256:${lfsPointerOid(content) ?? sha256(content)}`;
  const oid = await lfsOidOf(file);
  if (oid === undefined) throw new CannotRun(`${quote(file)} is too large. ${content.message}`, content.fix);
  return `sha256:${oid}`;
}

export function copyArtifacts(artifacts: readonly Artifact[], sample: string): void {
  for (const { source, path } of artifacts) {
    const copy = join(sample, path);
    if (existsSync(copy) && realpathSync(copy) === realpathSync(source)) continue;
    mkdirSync(dirname(copy), { recursive: true });
    // An older copy may be read-only, as the files of Go's module cache are.
    rmSync(copy, { force: true });
    copyFileSync(source, copy);
  }
}
