import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { LIMITS } from '../../model/limits.js';
import { CannotRun, messageOf } from '../../model/problem.js';
import { quote } from '../../model/text.js';
import { programEnvironment } from '../../system/environment.js';
import { findProgram } from '../../system/programs.js';
import { readLimited } from '../../system/read-limited.js';

export interface GoPackage {
  importPath: string;
  folder: string;
  /** Those that this system builds. */
  files: string[];
  isCommand: boolean;
  /** A pattern names it, and it is not only imported. */
  isNamed: boolean;
  /** `stdlib` for the standard library. */
  module: string;
  /** The program's own module and the standard library have none. */
  version: string;
  /** All that it imports, also through others. */
  imports: string[];
}

const ROW = [
  '{{.ImportPath}}',
  '{{.Dir}}',
  '{{join .GoFiles "/"}}/{{join .CgoFiles "/"}}',
  '{{.Name}}',
  '{{.DepOnly}}',
  '{{if .Standard}}stdlib{{else}}{{with .Module}}{{.Path}}{{end}}{{end}}',
  '{{with .Module}}{{if and .Replace .Replace.Version}}{{.Replace.Version}}{{else}}{{.Version}}{{end}}{{end}}',
  '{{join .Deps " "}}',
].join('\t');

/** What `go` prints in the program's folder. */
export async function go(root: string, ...args: string[]): Promise<string> {
  const program = findProgram('go');
  if (program === undefined) {
    throw new CannotRun(
      `The program is in Go, and ${quote('go')} is not on the PATH.`,
      'Install Go 1.20 or later. In a workflow, add actions/setup-go before this step.',
    );
  }
  try {
    const { stdout } = await promisify(execFile)(program, args, {
      cwd: root,
      env: programEnvironment(process.env),
      timeout: LIMITS.programSeconds * 1000,
      maxBuffer: LIMITS.coverageBytes,
    });
    return stdout;
  } catch (cause) {
    const { stderr } = cause as { stderr?: string };
    const log = (stderr?.trim() ? stderr : messageOf(cause))
      .trim()
      .replaceAll(root, '.')
      .split('\n')
      .slice(-20);
    throw new CannotRun(
      [`${quote(`go ${args[0] ?? ''}`)} failed in the prepared program.`, ...log].join('\n'),
      "Check that go.mod lies at the top of the program's folder, and that this version of Go builds it.",
      { cause },
    );
  }
}

/** The packages that a pattern names, and all that they import. One that does not exist is left out. */
export async function listGoPackages(root: string, pattern: string): Promise<GoPackage[]> {
  const rows = await go(root, 'list', '-e', '-deps', '-f', ROW, '--', pattern);
  return rows.split(/\r?\n/).flatMap((row) => {
    const [importPath = '', folder, files = '', name, depOnly, module = '', version = '', imports = ''] =
      row.split('\t');
    if (!folder || !name) return [];
    return {
      importPath,
      folder,
      files: files.split('/').filter(Boolean),
      isCommand: name === 'main',
      isNamed: depOnly === 'false',
      module,
      version,
      imports: imports.split(' '),
    };
  });
}

export function readGoFile({ folder }: GoPackage, file: string): Buffer {
  const content = readLimited(join(folder, file), LIMITS.writtenFileBytes);
  return Buffer.isBuffer(content) ? content : Buffer.alloc(0);
}
