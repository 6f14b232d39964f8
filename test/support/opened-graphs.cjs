// Preloaded into the CLI: prints the sample of each graph that the main thread opens.
const fs = require('node:fs');

const { openSync } = fs;

fs.openSync = (path, ...rest) => {
  const sample = /([^/]+)\/richgraph-v1\.json$/.exec(path)?.[1];
  if (sample) console.error(`opened ${sample}`);
  return openSync(path, ...rest);
};
require('node:module').syncBuiltinESMExports();
