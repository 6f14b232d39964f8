import type { ChildProcess } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, isAbsolute, join } from 'node:path';
import { asCannotRun } from '../model/problem.js';

const ENDINGS = process.platform === 'win32' ? ['.exe', '.com'] : [''];

/**
 * Where a program lies on the PATH. Windows would look in the current folder first, which may be a fork's checkout,
 * and so would a relative entry anywhere. A name that has a folder is taken as it is.
 */
export function findProgram(name: string): string | undefined {
  if (basename(name) !== name) return name;
  const files = ENDINGS.map((ending) => (name.toLowerCase().endsWith(ending) ? name : name + ending));
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => folder.replace(/^"(.*)"$/, '$1'))
    .filter((folder) => isAbsolute(folder))
    .flatMap((folder) => files.map((file) => join(folder, file)))
    .find(isProgram);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** With no file descriptor left, Node gives a child that has no pipes, and says why only later. */
export function withPipes<Child extends ChildProcess>(child: Child): Child {
  if (child.stdout) return child;
  child.on('error', () => undefined);
  throw asCannotRun(
    Object.assign(new Error('No process can start: too many open files.'), { code: 'EMFILE' }),
  );
}
