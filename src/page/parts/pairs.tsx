import type { JSX } from 'preact';
import { groupBy } from '../../model/collections.js';
import type { PairedTest } from '../../model/generated/comparison.js';
import { grouped, plural } from '../../model/text.js';
import { showRate } from '../../report/figures.js';

import { Fold, Table } from '../widgets/lists.js';
import { Name, Names } from '../widgets/text.js';

/** Who is ahead of whom. Beating the baseline is news only where no two tools share a sample. */
export function Leads({ pairs, baseline }: { pairs: PairedTest[]; baseline: string }): JSX.Element {
  const ofTools = pairs.filter(({ a, b, ahead }) => (a !== baseline && b !== baseline) || ahead === baseline);
  const shown = ofTools.length > 0 ? ofTools : pairs;
  const leads = shown.flatMap(({ a, b, ahead }) =>
    ahead === null ? [] : [{ ahead, behind: ahead === a ? b : a }],
  );
  if (leads.length === 0) {
    return (
      <p>
        <strong>This dataset cannot tell them apart.</strong> The differences could be chance; more samples
        may settle it.
      </p>
    );
  }
  const winners = [...groupBy(leads, ({ ahead }) => ahead)].map(([name, its]) => ({
    name,
    behind: its.map(({ behind }) => behind),
  }));
  return (
    <p>
      {[...groupBy(winners, ({ behind }) => JSON.stringify(behind)).values()].map((alike) => (
        <>
          <strong>
            <Names texts={alike.map(({ name }) => name)} /> {alike.length > 1 ? 'are' : 'is'} ahead
          </strong>{' '}
          of <Names texts={alike[0].behind} />.{' '}
        </>
      ))}
      {leads.length < shown.length &&
        `This dataset cannot tell apart ${plural(shown.length - leads.length, 'other pair')}.`}
    </p>
  );
}

export function PairTable({ pairs }: { pairs: PairedTest[] }): JSX.Element {
  const rows = pairs.map(({ a, b, samples, aBetter, bBetter, adjustedP, ahead }) => [
    [<Name text={a} />, ' against ', <Name text={b} />],
    ahead === null ? 'Cannot tell' : <Name text={ahead} />,
    grouped(samples),
    grouped(aBetter),
    grouped(bBetter),
    adjustedP < 0.001 ? '< 0.001' : showRate(adjustedP),
  ]);
  const head = ['PairedTest', 'Ahead', 'Samples', 'Better on', 'Worse on', 'p'];
  return (
    <Fold title="Every pair of tools, on the samples that both take">
      <Table title="Pairs of tools" head={head} rows={rows} figuresFrom={2} />
      <p class="note">
        A tool is ahead where p, from the exact sign test with Holm's correction, is below 0.05.
      </p>
    </Fold>
  );
}
