// Small Go programs around one vendored library, with an advisory for each of its functions.
import { sample, target } from './samples.js';

const LIBRARY = `package lib

func say(name string) { println(name) }

func Parse() { say("Parse") }

type Reader struct{}

func (r *Reader) Open() { say("Reader.Open") }

type Safe struct{}

func (s *Safe) Open() { say("Safe.Open") }
`;

const ADVISORIES = [
  { id: 'GO-2099-0001', cve: 'CVE-2099-0001', symbol: 'Parse', name: 'example.com/lib.Parse' },
  { id: 'GO-2099-0002', cve: 'CVE-2099-0002', symbol: 'Reader.Open', name: '(*example.com/lib.Reader).Open' },
];

/** The body of each program, and whether running it calls Parse and Reader.Open. */
export const PROGRAMS = {
  direct: { runs: [true, false], code: 'func main() { lib.Parse() }' },
  dead: {
    runs: [false, false],
    code: 'func unused() { lib.Parse(); (&lib.Reader{}).Open() }\nfunc main() { (&lib.Safe{}).Open() }',
  },
  dispatched: { runs: [false, true], code: 'func main() { open(&lib.Reader{}) }' },
  // A Reader is never made, which CHA does not see.
  'other-type': { runs: [false, false], code: 'func main() { open(&lib.Safe{}) }' },
  // A Reader is made and never opened, which RTA does not see.
  stored: {
    runs: [false, false],
    code: 'var kept opener\nfunc main() { kept = &lib.Reader{}; open(&lib.Safe{}) }',
  },
  // No call names the method, so VTA misses it, and RTA keeps it with no edge.
  reflected: {
    runs: [false, true],
    imports: 'import "reflect"',
    code: 'func main() { reflect.ValueOf(&lib.Reader{}).MethodByName("Open").Call(nil) }',
  },
};

export function goSample(name, { runs, code, imports = '' }) {
  const helpers = 'type opener interface{ Open() }\nfunc open(o opener) { o.Open() }';
  return sample(name, {
    manifest: {
      category: runs.includes(true) ? 'positive' : 'negative',
      vulnerabilities: ADVISORIES.map(({ cve, name }) => ({ vulnId: cve, affectedSymbol: `sym:go:${name}` })),
    },
    truth: {
      entryPoints: ['main', 'init'].map((entry) => ({ symbolId: `sym:go:example.com/app.${entry}` })),
      targets: ADVISORIES.map(({ name }, at) => target(name, runs[at] ? 'SR' : 'SU')),
      expectedGateDecisions: undefined,
    },
    'richgraph-v1.json': undefined,
    'artifacts/main.go': `package main\nimport "example.com/lib"\n${imports}\n${helpers}\n${code}\n`,
    'artifacts/go.mod': 'module example.com/app\n\ngo 1.19\n\nrequire example.com/lib v1.0.0\n',
    'artifacts/vendor/modules.txt': '# example.com/lib v1.0.0\n## explicit; go 1.19\nexample.com/lib\n',
    'artifacts/vendor/example.com/lib/lib.go': LIBRARY,
    ...Object.fromEntries(ADVISORIES.map((each) => [`advisories/${each.id}.json`, advisoryOf(each)])),
  });
}

function advisoryOf({ id, cve, symbol }) {
  const affected = {
    package: { ecosystem: 'Go', name: 'example.com/lib' },
    ranges: [{ type: 'SEMVER', events: [{ introduced: '0' }, { fixed: '1.1.0' }] }],
    ecosystem_specific: { imports: [{ path: 'example.com/lib', symbols: [symbol] }] },
  };
  return { id, modified: '2026-01-01T00:00:00Z', aliases: [cve], affected: [affected] };
}
