import { copyFileSync, mkdirSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { unsafePathProblem } from '../../dataset/discover.js';
import { ARTIFACTS } from '../../model/layout.js';
import { LIMITS } from '../../model/limits.js';
import { CannotRun, type Parsed } from '../../model/problem.js';
import { plural, quote, shellWord } from '../../model/text.js';
import { programProblem } from '../../program/failure.js';
import { lfsOidOf, lfsPointerOid } from '../../snapshot/lfs.js';
import { readLimited } from '../../system/read-limited.js';
import { sha256 } from '../../system/sha256.js';
import { fromRoot } from '../../workspace/place.js';
import { ignoredAt, keptFiles } from './kept-files.js';
import type { ProgramFiles } from './program-defaults.js';

interface Copy {
  source: string;
  /** Inside the sample. */
  path: string;
}

export interface Artifact extends Copy {
  hash: string;
}

/** What is to be copied into a sample. */
export interface Artifacts {
  files: Artifact[];
  /** The files and folders of the sample that they replace as a whole. */
  replaced: string[];
  notices: string[];
}

const DATA_FILES = 4;
const MOST_NAMED = 3;

/** Files and folders, each under its own name. Of a folder, only what git can store and people can sign. */
export async function listArtifacts(given: readonly string[], sample: string): Promise<Artifacts> {
  const tops = [...new Set(given.map((name) => resolve(name)))].map((source) => ({
    source,
    path: ARTIFACTS + basename(source),
  }));
  const replaced = tops.map(({ path }) => path);
  if (new Set(replaced).size < tops.length)
    throw new CannotRun(
      'Two artifacts have the same file name.',
      'Rename one, or give the folder that holds both.',
    );
  const single = tops.filter(({ source }) => !statSync(source).isDirectory());
  let [copies, leftOut]: [Copy[], string[]] = [single, []];
  for (const top of tops.filter((each) => !single.includes(each))) {
    requireApart(top.source, sample);
    const { files, links, ignored } = await keptFiles(top.source, join(sample, top.path));
    copies = copies.concat(copiesOf(top, files));
    leftOut = leftOut.concat([...ignored, ...links].map((name) => `${top.path}/${name}`));
  }
  const unseen = await ignoredAt(
    sample,
    single.map(({ path }) => path),
  );
  const notices = unseen.map(
    (path) => `Git ignores ${quote(path)}. Add it with: git add -f ${shellWord(join(sample, path))}`,
  );
  return { files: await hashed(copies, sample), replaced, notices: [...notices, ...leftOutNotice(leftOut)] };
}

/** A program's folder, to be all of artifacts/. What `prepare` installs is no part of it. */
export async function listProgram(folder: string, sample: string): Promise<Parsed<Artifacts & ProgramFiles>> {
  const top = { source: resolve(folder), path: ARTIFACTS.slice(0, -1) };
  requireApart(top.source, sample);
  const { files, links, ignored } = await keptFiles(folder, join(sample, top.path), ['node_modules']);
  const problems = links.map((name) =>
    programProblem(
      {
        cause: `${quote(name)} is a symbolic link or a special file, which a sample cannot hold.`,
        fix: `Replace it with the real files, or list it in .gitignore and let ${quote('--prepare')} make it.`,
      },
      { file: join(folder, name) },
    ),
  );
  if (problems.length > 0) return { problems };
  if (files.length === 0)
    throw new CannotRun(`Git would keep no file of ${quote(folder)}.`, 'Give the folder of the program.');
  const copies = await hashed(copiesOf(top, files), sample);
  return {
    value: { folder, names: files, files: copies, replaced: [top.path], notices: leftOutNotice(ignored) },
    problems,
  };
}

function requireApart(source: string, sample: string): void {
  if (!isAbsolute(fromRoot(source, sample)))
    throw new CannotRun(
      `The folder ${quote(source)} holds the sample itself.`,
      'Give just the folder of the program.',
    );
}

function copiesOf({ source, path }: Copy, names: readonly string[]): Copy[] {
  return names.map((name) => ({ source: join(source, name), path: `${path}/${name}` }));
}

function leftOutNotice(names: readonly string[]): string[] {
  if (names.length === 0) return [];
  const count = plural(names.length, 'link or file', 'links or files');
  const some = names.slice(0, MOST_NAMED).map((name) => quote(name));
  return [`Left out ${count} that git would ignore, such as ${some.join(', ')}.`];
}

async function hashed(copies: readonly Copy[], sample: string): Promise<Artifact[]> {
  if (copies.length > LIMITS.filesInSample - DATA_FILES) {
    const message = `That is ${plural(copies.length, 'artifact')}; a sample may have ${plural(LIMITS.filesInSample, 'file')} in all.`;
    throw new CannotRun(message, 'Pack them into an archive.');
  }
  const [unsafe] = copies.flatMap(({ path }) => unsafePathProblem({ path, kind: 'file' }, '') ?? []);
  if (unsafe) throw new CannotRun(unsafe.message, unsafe.fix);
  const artifacts: Artifact[] = [];
  for (const { source, path } of copies)
    artifacts.push({ source, path, hash: await hashOf(source, join(sample, path)) });
  return artifacts;
}

/** As a manifest lists a file that lies at `stored`. A Git LFS pointer stands for its content. */
export async function hashOf(file: string, stored = file): Promise<string> {
  const content = readLimited(file, LIMITS.artifactBytes);
  if (Buffer.isBuffer(content)) return `sha256:${lfsPointerOid(content) ?? sha256(content)}`;
  const oid = await lfsOidOf(file, stored);
  if (oid === undefined) throw new CannotRun(`${quote(file)} is too large. ${content.message}`, content.fix);
  return `sha256:${oid}`;
}

export function copyArtifacts({ files }: Artifacts, folder: string): void {
  for (const { source, path } of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    copyFileSync(source, join(folder, path));
  }
}
