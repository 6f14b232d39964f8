import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { JsFunction } from '../../formats/coverage/js-functions.js';
import { unreadable } from '../coverage/read.js';
import { coverScript, readScripts } from '../coverage/v8.js';
import { lists, type RunCoverage } from './sources.js';

const REPORT = /^coverage-[\d-]+\.json$/;
const RANGE = /(:\d+){4}(:module)?$/;

/** What a run of the program in `root` left in `folder`, if it loaded any of its files. */
export function readNodeRun(
  folder: string,
  root: string,
  functionsIn: (file: string) => JsFunction[],
): RunCoverage | undefined {
  const reports = readdirSync(folder).filter((name) => REPORT.test(name));
  const { value: read, problems } = readScripts(
    reports.sort().map((name) => join(folder, name)),
    { root },
  );
  if (!read) throw unreadable(problems);
  if (read.scripts.size === 0) return undefined;
  const byFile = new Map([...read.scripts].map(([file, script]) => [file, coverScript(script, root, file)]));
  const functions = [...byFile.values()].flatMap(({ value = [] }) => value);

  // A program may read a file and evaluate it. V8 then names no file, and only a function's size and name tell.
  const mayBeEvaluated = (name: string): boolean => {
    if (read.evaluated.length === 0) return false;
    const file = name.replace(RANGE, '');
    const own = functionsIn(file).find(({ range }) => name === `${file}:${range}`);
    if (!own) return false;
    const lastPart = (text: string): string | undefined => text.split(/[. ]/).at(-1);
    return read.evaluated.some(
      ({ functionName, ranges: [{ startOffset, endOffset }] }) =>
        endOffset - startOffset === own.end - own.start &&
        (functionName === '' || own.names.some((each) => lastPart(each) === lastPart(functionName))),
    );
  };
  return {
    functions,
    imported: [...byFile].flatMap(([file, { value = [] }]) =>
      read.started.has(file) ? [] : value.filter(({ display }) => display === file).map(({ name }) => name),
    ),
    measures: (name) =>
      (lists(functions, name) || !byFile.has(name.replace(RANGE, ''))) && !mayBeEvaluated(name),
    fixFor(name) {
      if (mayBeEvaluated(name))
        return 'The program seems to evaluate its text, and V8 names no file for such code. Take a target in a file that Node loads.';
      const [skipped] = byFile.get(name.replace(RANGE, ''))?.problems ?? [];
      return `${skipped ? `${skipped.message} ` : ''}Let Node load the file as it is, with no hook that rewrites it.`;
    },
  };
}
