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
