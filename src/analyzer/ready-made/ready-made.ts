import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Labelled } from '../../dataset/sample.js';
import type { AnalyzerEntry } from '../../model/generated/analyzers.js';
import { ARTIFACTS } from '../../model/layout.js';
import type { Failure } from '../analyzer.js';

/** All that a tool is told of a sample. It holds no label. */
export interface ToolInput extends Pick<Labelled, 'request'> {
  sampleDir: string;
  language: string;
  /** The manifest's `program.entry`. */
  entry?: string;
}

/** What `use` stands for. */
export interface ReadyMade {
  /** Its commands are for `sh`. */
  entry: AnalyzerEntry & { command: string };
  /** The fix where its setup or its version fails. */
  installing: string;
  /** Gets the sample's copy ready, and gives the command's own variables. */
  launch: (subject: ToolInput) => { variables: Record<string, string> } | Failure;
}

/** The folder in which a file of the program lies: artifacts/ or, in a sample made with `--artifact app/`, one inside. */
export function folderWith(sampleDir: string, file: string): string | undefined {
  const artifacts = join(sampleDir, ARTIFACTS);
  const inner = existsSync(artifacts) ? readdirSync(artifacts).sort() : [];
  return ['.', 'app', ...inner.filter((name) => name !== 'node_modules')]
    .map((name) => join(artifacts, name))
    .find((folder) => existsSync(join(folder, file)));
}
