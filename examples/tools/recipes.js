// Each recipe runs real tools in a copy of a sample's artifacts, and returns its graph and runtime facts.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const HERE = dirname(fileURLToPath(import.meta.url));
const JARS = '/usr/share/java';

const run = (program, args, env = {}) =>
  execFileSync(program, args, { encoding: 'utf8', env: { ...process.env, ...env }, maxBuffer: Infinity });
const importFile = (...args) =>
  run(process.execPath, [join(HERE, '../../dist/cli/index.js'), 'import', ...args]);
const filesEnding = (ending, folder = '.') =>
  readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));

/** Each list is a caller and its callees. */
function importCalls(language, calls, ...flags) {
  writeFileSync(
    'calls.digraph',
    calls.map((names) => names.map((name) => JSON.stringify(name)).join(' ')).join('\n'),
  );
  return importFile('--format', 'digraph', '--language', language, ...flags, 'calls.digraph');
}

function factsOf(language, hits, purl) {
  const lines = hits.map(([name, count]) =>
    JSON.stringify({ symbolId: `sym:${language}:${name}`, hitCount: Number(count), purl }),
  );
  return `${lines.sort().join('\n')}\n`;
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
    ...(algorithm === 'rta' ? ['--omits-unreachable'] : []),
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

/** Reads the calls in `javap -c`. It resolves no virtual call and tells no overloads apart; the samples have neither. */
function javapCalls(classes) {
  const calls = [];
  let owner;
  for (const line of run('javap', ['-p', '-c', ...filesEnding('.class', classes)]).split('\n')) {
    owner = /^(?:public )?class (\S+)/.exec(line)?.[1] ?? owner;
    const method = /^ {2}(?:\S+ )*?([\w.]+)\(/.exec(line)?.[1];
    if (method) calls.push([`${owner}.${method === owner ? '<init>' : method}`]);
    const callee = /\/\/ (?:Interface)?Method ([^:]+):/
      .exec(line)?.[1]
      .replaceAll('"', '')
      .replaceAll('/', '.');
    if (callee) calls.at(-1).push(callee.includes('.') ? callee : `${owner}.${callee}`);
  }
  return calls;
}

function jacocoHits(classes) {
  run('jar', ['xf', `${JARS}/org.jacoco.agent.jar`, 'jacocoagent.jar']);
  run('java', [
    '-javaagent:jacocoagent.jar=destfile=jacoco.exec,includes=App*:Tickets',
    '-cp',
    classes,
    'App',
  ]);
  const libraries = `${JARS}/org.jacoco.core.jar:${JARS}/asm-all.jar`;
  const printed = run('java', ['-cp', libraries, join(HERE, 'CoverageFacts.java'), 'jacoco.exec', classes]);
  return printed
    .trim()
    .split('\n')
    .map((line) => line.split(' '));
}

/** `analyzed` and `ran` name two versions of the library in tickets-VERSION/. */
export function java({ analyzed, ran } = {}) {
  const compile = (classes, version) => {
    const library = version ? filesEnding('.java', `tickets-${version}`) : [];
    run('javac', ['--release', '11', '-d', classes, ...filesEnding('.java'), ...library]);
    return classes;
  };
  const purl = (version) => version && `pkg:generic/tickets@${version}`;
  const tag = analyzed ? ['--purl', purl(analyzed)] : [];
  return {
    graph: importCalls('java', javapCalls(compile('analyzed', analyzed)), '--entry', 'App.main', ...tag),
    facts: factsOf('java', jacocoHits(compile('ran', ran)), purl(ran)),
  };
}

function gccCalls(name, ...flags) {
  run('gcc', ['-O0', '-fno-builtin', '-fcallgraph-info', '-c', `${name}.c`, ...flags]);
  const text = readFileSync(`${name}.ci`, 'utf8');
  const nodes = [...text.matchAll(/^node: \{ title: "([^"]+)"/gm)].map(([, title]) => [title]);
  const edges = [...text.matchAll(/sourcename: "([^"]+)" targetname: "([^"]+)"/g)].map(([, from, to]) => [
    from,
    to,
  ]);
  return [...nodes, ...edges];
}

function gcovHits() {
  const { files } = JSON.parse(run('gcov', ['--json-format', '--stdout', ...filesEnding('.gcda')]));
  return files.flatMap(({ functions }) =>
    functions.map(({ name, execution_count }) => [name, execution_count]),
  );
}

export function native() {
  const graph = importCalls('native', gccCalls('main'), '--entry', 'main');
  run('gcc', ['-O0', '--coverage', 'main.c', '-o', 'program']);
  run('./program', []);
  return { graph, facts: factsOf('native', gcovHits()) };
}

/** Neither tool sees across the Node-API boundary, so the one edge that crosses it is added here. */
export function addon() {
  const headers = `-I${process.env.NODE_HEADERS ?? '/usr/include/node'}`;
  const inC = JSON.parse(importCalls('native', gccCalls('addon', headers)));
  run('gcc', ['-O0', '--coverage', '-shared', '-fPIC', headers, 'addon.c', '-o', 'addon.node']);
  const { graph, facts } = node([]);
  const inJs = JSON.parse(graph);
  const main = inJs.nodes.find(({ display }) => display?.startsWith('main ')).id;
  const edges = [...inJs.edges, ...inC.edges, { from: main, to: 'sym:native:label', kind: 'node-api' }];
  writeFileSync('joined.json', JSON.stringify({ ...inJs, nodes: [...inJs.nodes, ...inC.nodes], edges }));
  return {
    graph: importFile('--format', 'richgraph', 'joined.json'),
    facts: facts + factsOf('native', gcovHits()),
  };
}
