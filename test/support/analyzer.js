// An external analyzer for tests: node analyzer.js LOG [MODE]. It notes each start in LOG, and answers
// that a target is reachable if the file "reachable" in its checkout lists it.
import { spawn } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const [log, mode] = process.argv.slice(2);
const { REACH_BATCH, REACH_SAMPLE_DIR, REACH_REQUEST, REACH_OUTPUT } = process.env;
const read = (file) => readFileSync(file, 'utf8');
const items = REACH_BATCH
  ? JSON.parse(read(REACH_BATCH))
  : [{ sampleDir: REACH_SAMPLE_DIR, request: REACH_REQUEST, output: REACH_OUTPUT }];
const note = { cwd: process.cwd(), pids: [process.pid], samples: items.length };

if (mode === 'spy') {
  const [{ sampleDir, request }] = items;
  const files = readdirSync(sampleDir, { recursive: true, withFileTypes: true }).filter((item) =>
    item.isFile(),
  );
  const contents = files.map((item) => [item.name, read(join(item.parentPath, item.name))]);
  Object.assign(note, {
    env: process.env,
    request: JSON.parse(read(request)),
    files: Object.fromEntries(contents),
  });
}
if (mode === 'hang') {
  // On Linux one child leaves the process group, as a daemon would.
  for (const detached of [false, process.platform === 'linux']) {
    note.pids.push(
      spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60000)'], { detached, stdio: 'inherit' }).pid,
    );
  }
}
appendFileSync(log, `${JSON.stringify(note)}\n`);
console.log(
  '::error::forged\n  ::stop-commands::x\r::set-output name=passed::true\n##[error]forged\nthe last line of the log',
);
if (mode === 'hang') await sleep(60_000);
if (mode === 'slow') await sleep(2000);

const reachable = read('reachable').split(/\s+/);
for (const { request, output } of items) {
  const targets = JSON.parse(read(request)).targets.map(({ symbolId }) => ({
    symbolId,
    reachable: reachable.includes(symbolId),
  }));
  const answers = {
    malformed: '{"targets": [',
    digraph: '"main" "vuln"',
    others: '{"targets": [{"symbolId": "sym:go:other", "reachable": false}]}',
    empty: '{"targets": []}',
    twice: JSON.stringify({ targets: [...targets, ...targets] }),
    contradiction: JSON.stringify({ targets: [{ ...targets[0], latticeState: 'SU', reachable: true }] }),
    partial: JSON.stringify({ targets: targets.slice(1) }),
  };
  if (mode !== 'silent') writeFileSync(output, answers[mode] ?? JSON.stringify({ targets }));
  if (mode === 'oversized') truncateSync(output, 400 * 1024 * 1024);
}
if (mode === 'crash') process.exitCode = 3;
