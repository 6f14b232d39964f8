// Preloaded into the CLI: half-way through writing a file below WRITE_FAULT_BELOW, WRITE_FAULT strikes.
const fs = require('node:fs');

const { WRITE_FAULT, WRITE_FAULT_BELOW } = process.env;
const { openSync, writeFileSync } = fs;
const paths = new Map();

fs.openSync = (path, ...rest) => {
  const descriptor = openSync(path, ...rest);
  paths.set(descriptor, path);
  return descriptor;
};
fs.writeFileSync = (file, content, ...rest) => {
  if (!String(paths.get(file) ?? file).startsWith(WRITE_FAULT_BELOW))
    return writeFileSync(file, content, ...rest);
  const half = content.length >> 1;
  writeFileSync(file, content.slice(0, half));
  if (WRITE_FAULT === 'ENOSPC')
    throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' });
  process.kill(process.pid, WRITE_FAULT);
  return writeFileSync(file, content.slice(half), { flag: 'a' });
};
require('node:module').syncBuiltinESMExports();
