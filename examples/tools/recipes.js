// Each recipe runs real tools in a copy of a sample's artifacts, and returns its graph and runtime facts.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const HERE = dirname(fileURLToPath(import.meta.url));
const JARS = '/usr/share/java';

const run = (program, args, env = {}) =>
  execFileSync(program, args, {
    encoding: 'utf8',
    env: { ...process.env, ...env },
    maxBuffer: Infinity,
    stdio: 'pipe',
  });
const importFile = (...args) =>
  run(process.execPath, [join(HERE, '../../dist/cli/index.js'), 'import', ...args]);
const filesEnding = (ending, folder = '.') =>
  readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

const classPath = (...names) => [...names, 'asm-all'].map((name) => `${JARS}/${name}.jar`).join(':');

/** Imports a tool's graph, and then its coverage, matched to that graph. */
function importBoth(graphArguments, coverageArguments) {
  const graph = importFile(...graphArguments);
  writeFileSync('graph.json', graph);
  return { graph, facts: importFile('--graph', 'graph.json', ...coverageArguments) };
}

export function go(algorithm) {
  const [, module] = /^module (.+)/.exec(readFileSync('go.mod', 'utf8'));
  writeFileSync(
    'calls.digraph',
    run('callgraph', [`-algo=${algorithm}`, '-format=digraph', '.'], { GOPROXY: 'off' }),
  );
  const flags = [
    '--entry',
    `${module}.main`,
    '--entry',
    `${module}.init`,
    ...(algorithm === 'rta' ? ['--omits-unreachable', '--only-reachable'] : []),
  ];
  return { graph: importFile('--format', 'digraph', '--language', 'go', ...flags, 'calls.digraph') };
}

export function node(packages = ['lodash@4.17.20', 'minimist@1.2.5']) {
  writeFileSync('package.json', '{}');
  if (packages.length > 0) run('npm', ['install', '--ignore-scripts', '--no-audit', ...packages]);
  run('jelly', ['-b', '.', '-j', 'jelly.json', 'app.js']);
  run(process.execPath, ['app.js'], { NODE_V8_COVERAGE: 'coverage' });
  return {
    graph: importFile(
      '--format',
      'jelly',
      '--language',
      'node',
      '--coverage',
      'coverage',
      '--root',
      '.',
      'jelly.json',
    ),
    facts: importFile('--format', 'v8', '--language', 'node', '--root', '.', 'coverage'),
  };
}

/** Writes wala.dot and jacoco.xml. `analyzed` and `ran` name two versions of the library in tickets-VERSION/. */
export function runJavaTools({ analyzed, ran } = {}) {
  const compile = (classes, version) => {
    const library = version ? filesEnding('.java', `tickets-${version}`) : [];
    run('javac', ['--release', '8', '-d', classes, ...filesEnding('.java'), ...library]);
    return classes;
  };
  const wala = classPath('com.ibm.wala.core', 'com.ibm.wala.util', 'com.ibm.wala.shrike');
  run('java', ['-cp', wala, join(HERE, 'WalaGraph.java'), compile('analyzed', analyzed), 'wala.dot']);
  run('jar', ['xf', `${JARS}/org.jacoco.agent.jar`, 'jacocoagent.jar']);
  run('java', ['-javaagent:jacocoagent.jar=includes=App*:Tickets', '-cp', compile('ran', ran), 'App']);
  const jacoco = classPath('org.jacoco.core', 'org.jacoco.report');
  const report = run('java', ['-cp', jacoco, join(HERE, 'JacocoReport.java'), 'jacoco.exec', 'ran']);
  writeFileSync('jacoco.xml', report);
}

export function java(versions = {}) {
  runJavaTools(versions);
  const tag = (version) => (version ? ['--purl', `pkg:generic/tickets@${version}`] : []);
  return importBoth(
    ['--format', 'dot', '--omits-unreachable', ...tag(versions.analyzed), 'wala.dot'],
    ['--format', 'jacoco', ...tag(versions.ran), 'jacoco.xml'],
  );
}

/** Writes app.bc.callgraph.dot. Without -fno-builtin, a call to memcpy or its like leaves no edge. */
function runLlvm(...flags) {
  run('clang-15', ['-O0', '-fno-builtin', '-c', '-emit-llvm', ...flags, ...filesEnding('.c')]);
  run('llvm-link-15', [...filesEnding('.bc'), '-o', 'app.bc']);
  run('opt-15', ['-passes=dot-callgraph', '-disable-output', 'app.bc']);
}

const runLcov = () => run('lcov', ['--quiet', '--capture', '--directory', '.', '--output-file', 'app.lcov']);

/** Writes app.bc.callgraph.dot and app.lcov. */
export function runNativeTools() {
  runLlvm();
  run('gcc', ['-O0', '--coverage', ...filesEnding('.c'), '-o', 'program']);
  run('./program', []);
  runLcov();
}

export function native() {
  runNativeTools();
  return importBoth(
    ['--format', 'dot', '--entry', 'main', 'app.bc.callgraph.dot'],
    ['--format', 'lcov', 'app.lcov'],
  );
}

/** Neither tool sees across the Node-API boundary, so the one edge that crosses it is added here. */
export function addon() {
  const headers = `-I${process.env.NODE_HEADERS ?? '/usr/include/node'}`;
  runLlvm(headers);
  run('gcc', ['-O0', '--coverage', '-shared', '-fPIC', headers, 'addon.c', '-o', 'addon.node']);
  const js = node([]);
  runLcov();
  const c = importBoth(['--format', 'dot', 'app.bc.callgraph.dot'], ['--format', 'lcov', 'app.lcov']);
  const [inJs, inC] = [js, c].map(({ graph }) => JSON.parse(graph));
  const main = inJs.nodes.find(({ display }) => display?.startsWith('main ')).id;
  const edges = [...inJs.edges, ...inC.edges, { from: main, to: 'sym:native:label', kind: 'node-api' }];
  writeFileSync('joined.json', JSON.stringify({ ...inJs, nodes: [...inJs.nodes, ...inC.nodes], edges }));
  return { graph: importFile('--format', 'richgraph', 'joined.json'), facts: js.facts + c.facts };
}
