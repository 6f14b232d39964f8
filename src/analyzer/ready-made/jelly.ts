import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { isFailure } from '../analyzer.js';
import { findNodeProgram, npmTool } from './npm-tool.js';
import type { ReadyMade } from './ready-made.js';

const { folder, setup, version, installing } = npmTool('@cs-au-dk/jelly', '0.13.0', 22);

// Jelly skips an entry with no extension. It gets a copy with this ending, which its graph then loses again.
const COPY = '.reach-entry.js';

/** Jelly with its own defaults. Its graph has only the files that it finds loaded. */
export function jelly(flags = ''): ReadyMade {
  const command = `
    cd "\${REACH_PROGRAM:?}" && set -f && IFS='\n' &&
    node ${folder}/lib/main.js ${flags} --basedir . --callgraph-json "$REACH_OUTPUT.json" -- $REACH_ENTRIES &&
    sed 's/${COPY}"/"/g' "$REACH_OUTPUT.json" > "$REACH_OUTPUT"`;
  return {
    entry: { languages: ['node'], format: 'jelly', omitsUnreachable: true, setup, version, command },
    installing,
    launch(subject) {
      const program = findNodeProgram(subject);
      if (isFailure(program)) return program;
      const entries = program.entries.map((file) => {
        if (/\.[cm]?[jt]sx?$/.test(file)) return file;
        copyFileSync(join(program.folder, file), join(program.folder, file + COPY));
        return file + COPY;
      });
      return { variables: { REACH_PROGRAM: program.folder, REACH_ENTRIES: entries.join('\n') } };
    },
  };
}
