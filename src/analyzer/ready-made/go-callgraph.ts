import { quote } from '../../model/text.js';
import { folderWith, type ReadyMade } from './ready-made.js';

// callgraph prints no version, and only a build from a module records one.
const VERSION = `
  tool=$(command -v callgraph) || { echo 'callgraph is not on the PATH.'; exit 1; }
  toolchain=$(cd / && go env GOVERSION) &&
  echo callgraph $(cd / && go version -m "$tool" | awk '$1 == "mod" { print $3 }') "(cksum $(cksum < "$tool" | cut -d ' ' -f 1)), $toolchain"`;

/** `callgraph` of golang.org/x/tools, on the packages whose `main` is an entry point. */
export function goCallgraph(algorithm: 'cha' | 'rta' | 'vta'): ReadyMade {
  return {
    entry: {
      languages: ['go'],
      format: 'digraph',
      // It prints only calls, so a function with none is absent. RTA has no edge for what reflection calls.
      ...(algorithm === 'rta' ? { onlyReachable: true } : { omitsUnreachable: true }),
      version: VERSION,
      command: `cd "\${REACH_PROGRAM:?}" && callgraph -algo=${algorithm} -format=digraph $REACH_PACKAGES > "$REACH_OUTPUT"`,
    },
    installing: `Install Go, and with it ${quote('go install golang.org/x/tools/cmd/callgraph@latest')}. Put both on the PATH.`,
    launch({ sampleDir, request }) {
      const folder = folderWith(sampleDir, 'go.mod');
      if (folder === undefined) {
        return {
          cause: `found no ${quote('go.mod')} in the sample's artifacts`,
          fix: `Give the sample its program with ${quote('reach-groundtruth update --program')}.`,
        };
      }
      const mains = request.entryPoints.flatMap(
        ({ symbolId }) => /^sym:go:(\w[\w./~+-]*)\.main$/.exec(symbolId)?.[1] ?? [],
      );
      return { variables: { REACH_PROGRAM: folder, REACH_PACKAGES: mains.join(' ') || '.' } };
    },
  };
}
