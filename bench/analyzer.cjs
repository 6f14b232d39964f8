// A batch analyzer that does next to nothing, so that the time measured is ours. Each sample lists its answers.
const { readFileSync, writeFileSync } = require('node:fs');

const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

for (const { sampleDir, request, output } of read(process.env.REACH_BATCH)) {
  const reached = read(`${sampleDir}/artifacts/reached.txt`);
  const answer = ({ symbolId }) => ({ symbolId, reachable: reached.includes(symbolId) });
  writeFileSync(output, JSON.stringify({ targets: read(request).targets.map(answer) }));
}
