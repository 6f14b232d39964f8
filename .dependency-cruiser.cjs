// Imports point down this list: never up, and never along a row.
const ROWS = [
  ['action', 'cli', 'library'],
  ['site', 'page'],
  ['authoring', 'study', 'check'],
  ['workspace', 'report'],
  ['review', 'evaluate'],
  ['analyzer', 'signing', 'scoring'],
  ['program'],
  ['dataset'],
  ['snapshot'],
  ['git', 'formats', 'reach'],
  ['json'],
  ['system'],
  ['model'],
];
const folders = (names) => `^src/(${names.join('|')})/`;

const layers = ROWS.flatMap((row, index) =>
  row.map((name) => ({
    name: `${name}-imports-only-downwards`,
    severity: 'error',
    from: { path: folders([name]) },
    to: { path: '^src/', pathNot: folders([name, ...ROWS.slice(index + 1).flat()]) },
  })),
);

module.exports = {
  forbidden: [
    ...layers,
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'only-the-action-knows-github',
      severity: 'error',
      from: { pathNot: folders(['action']) },
      to: { path: '@actions/' },
    },
    {
      name: 'the-page-only-lays-out',
      severity: 'error',
      from: { path: folders(['page']) },
      to: { path: '^src/', pathNot: folders(['page', 'report', 'model']) },
    },
    {
      name: 'pure-folders-touch-no-file-or-process',
      severity: 'error',
      from: { path: folders(['page', 'report', 'scoring', 'formats', 'reach', 'model']) },
      to: { dependencyTypes: ['core'] },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
