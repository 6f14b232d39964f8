import { shellWord } from '../../model/text.js';
import { isFailure } from '../analyzer.js';
import { findNodeProgram, npmTool } from './npm-tool.js';
import type { ReadyMade } from './ready-made.js';

const { folder, setup, version, installing } = npmTool('@persper/js-callgraph', '1.3.2', 20);

/**
 * The tool's command line takes only .js files, and names a call's place but not its caller. So this calls its parts,
 * on every file, and writes a richgraph. A file that it cannot parse has no node, so its functions get no answer.
 *
 * The tool has no edge for loading a module. The top level of a file counts as reached from a literal `require` or
 * `import` of it, and from any function in it.
 */
const DRIVER = String.raw`
const fs = require('fs'), path = require('path'), { createRequire } = require('module');
const [syntax, bindings, demand] = ['astutil', 'bindings', 'semioptimistic'].map((part) => require(process.argv[1] + '/src/' + part));
const scriptsIn = (folder) => fs.readdirSync(folder, { withFileTypes: true }).flatMap((item) => {
  const file = path.join(folder, item.name);
  return item.isDirectory() ? scriptsIn(file) : item.isFile() && /\.[cm]?js$/.test(file) ? [file] : [];
});
const entries = process.env.REACH_ENTRIES.split('\n').map((file) => fs.realpathSync(file));
const files = [...new Set([...entries, ...scriptsIn(process.cwd()).sort()])];
const ast = syntax.astFromFiles(files);
ast.programs = ast.programs.filter(Boolean);

const names = new Map(), calls = new Map();
const name = (key, file, start, end) => {
  const range = [start.line, start.column + 1, end.line, end.column + 1];
  names.set(key, 'sym:node:' + [path.relative('.', file), ...range].join(':'));
};
const call = (from, to) => calls.set(from, (calls.get(from) ?? new Set()).add(to));
for (const program of ast.programs) {
  const file = program.attr.filename, lines = fs.readFileSync(file, 'utf8').split(/\r\n?|[\n\u2028\u2029]/);
  name(file, file, { line: 1, column: 0 }, { line: lines.length, column: lines.at(-1).length });
  syntax.visit(program, (node, _, parent) => {
    if (syntax.isFunction(node)) {
      const isMethod = parent.value === node && (parent.method || parent.kind !== 'init');
      const first = isMethod ? (parent.static ? parent.key : parent) : node;
      if (!names.has(node)) name(node, file, first.loc.start, node.loc.end);
      call(node, file);
    }
    const constructor = node.body?.type === 'ClassBody' && node.body.body.find(({ kind }) => kind === 'constructor');
    if (constructor) name(constructor.value, file, node.loc.start, node.loc.end);
    const request = syntax.isCallTo(node, 'require') ? node.arguments[0] : node.source;
    try {
      if (request?.value) call(node.attr.enclosingFunction ?? file, createRequire(file).resolve(request.value));
    } catch {}
  });
}
bindings.addBindings(ast);
demand.buildCallGraph(ast).edges.iter(({ call: { attr } }, { func }) => call(attr.enclosingFunction ?? attr.enclosingFile, func));

const edges = [...calls].flatMap(([from, callees]) => [...callees].map((to) => ({ from: names.get(from), to: names.get(to) })));
fs.writeFileSync(process.env.REACH_OUTPUT, JSON.stringify({
  schema: 'richgraph-v1',
  nodes: [...new Set(names.values())].map((id) => ({ id })),
  edges: edges.filter(({ from, to }) => from && to),
  roots: entries.filter((file) => names.has(file)).map((file) => ({ id: names.get(file) })),
}));
`;

export const jsCallgraph: ReadyMade = {
  entry: {
    languages: ['node'],
    format: 'richgraph',
    setup,
    version,
    command: `cd "\${REACH_PROGRAM:?}" && node --input-type=commonjs -e ${shellWord(DRIVER)} ${folder}`,
  },
  installing,
  launch(subject) {
    const program = findNodeProgram(subject);
    if (isFailure(program)) return program;
    return { variables: { REACH_PROGRAM: program.folder, REACH_ENTRIES: program.entries.join('\n') } };
  },
};
