/** An OSV advisory for a Go module, with the symbols given for each import path. */
export function goAdvisory(imports = { 'example.com/lib': ['Parse', 'Reader.Open'] }, more = {}) {
  return {
    id: 'GO-2099-0001',
    aliases: ['CVE-2099-1'],
    summary: 'Overflow in lib',
    affected: [
      {
        package: { name: 'example.com/lib', ecosystem: 'Go' },
        ranges: [{ type: 'SEMVER', events: [{ introduced: '0' }, { fixed: '1.2.0' }] }],
        ecosystem_specific: {
          imports: Object.entries(imports).map(([path, symbols]) => ({ path, symbols })),
        },
      },
    ],
    ...more,
  };
}

/** An OSV advisory for an npm package, up to its fixed version. Like GitHub's, it names no function. */
export function npmAdvisory(id, name, fixed) {
  const ranges = [{ type: 'SEMVER', events: [{ introduced: '0' }, { fixed }] }];
  return {
    id,
    modified: '2099-01-01T00:00:00Z',
    summary: `A fault in ${name}`,
    details: 'At length.',
    affected: [{ package: { ecosystem: 'npm', name }, ranges }],
  };
}
