// npm run benchmark [-- PART... --rounds N]. Prints the tables of docs/speed.md, and fails past a bound.
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { markdownTable } from 'markdown-table';
import { removeScratch } from '../test/support/processes.js';
import { measureInTurn } from './measure.js';
import { BOUNDED, GROWTH } from './parts.js';

const SHOWN = {
  seconds: (value) => `${value.toFixed(2)} s`,
  mebibytes: (value) => `${value.toFixed(0)} MiB`,
  scratch: (value) => `${value.toFixed(1)} MiB`,
  prepared: (value) => `${value} prepared`,
};
const FURTHER_ROWS = { mebibytes: 'The same, peak memory', scratch: 'The same, peak scratch space' };

const holds = ({ ratio, bound, subject, most, field }) =>
  ratio <= bound && subject <= (most?.[field] ?? Infinity);

const { values: flags, positionals: wanted } = parseArgs({
  options: { rounds: { type: 'string' } },
  allowPositionals: true,
});
const names = Object.keys({ ...BOUNDED, ...GROWTH });
if (!wanted.every((name) => names.includes(name))) {
  console.error(`The parts are ${names.join(', ')}.`);
  process.exit(2);
}

function measureAll(parts) {
  return Object.entries(parts)
    .filter(([name]) => wanted.length === 0 || wanted.includes(name))
    .map(([name, part]) => {
      console.error(`Measuring ${name}`);
      return {
        name,
        ...part,
        ...measureInTurn(...part.programs(), flags.rounds ? Number(flags.rounds) : part.rounds),
      };
    });
}

function printTable(head, textColumns, rows) {
  const align = head.map((_, column) => (column < textColumns ? 'l' : 'r'));
  if (rows.length > 0) console.log(`\n${markdownTable([head, ...rows], { align })}`);
}

function printBounds(bounds) {
  const rows = bounds.map(
    ({ name, work, against, field, subject, yardstick, ratio, bound, rounds, isFirst, isHeld }) => [
      `\`${name}\``,
      isFirst ? work : FURTHER_ROWS[field],
      against,
      `${SHOWN[field](subject)} / ${SHOWN[field](yardstick)}`,
      ratio.toFixed(2),
      `${bound}${isHeld ? '' : ', missed'}`,
      rounds,
    ],
  );
  printTable(['Part', 'Work', 'Against', 'Measured', 'Ratio', 'Bound', 'Rounds'], 3, rows);
}

function printGrowth(results) {
  const rows = results.map(({ name, work, seconds, mebibytes, rounds }) => [
    `\`${name}\``,
    work,
    ...['yardstick', 'subject'].map(
      (size) => `${SHOWN.seconds(seconds[size])}, ${SHOWN.mebibytes(mebibytes[size])}`,
    ),
    seconds.ratio.toFixed(1),
    rounds,
  ]);
  printTable(['Part', 'Work', '50 samples', '500 samples', 'Time ratio', 'Rounds'], 2, rows);
}

try {
  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}`);
  const bounds = measureAll(BOUNDED).flatMap((result) =>
    Object.entries(result.bounds).map(([field, bound], at) => {
      const row = { ...result, ...result[field], field, bound, isFirst: at === 0 };
      return { ...row, isHeld: holds(row) };
    }),
  );
  printBounds(bounds);
  printGrowth(measureAll(GROWTH));
  process.exitCode = bounds.every(({ isHeld }) => isHeld) ? 0 : 1;
} finally {
  removeScratch();
}
