import type { JSX } from 'preact';
import type { Fault, Strength } from '../../model/studies.js';
import type { Study } from '../../model/site.js';
import { plural, readableName } from '../../model/text.js';
import { describeCaught, describeMissingKinds } from '../../report/studies-terminal.js';
import { Fold, Table } from '../widgets/lists.js';
import { Empty, Part, SampleLink, WithResult } from '../widgets/part.js';
import { Tag } from '../widgets/status.js';
import { Message, Name, Notes } from '../widgets/text.js';
import { capitalized } from '../words.js';

export function StrengthPart({ study }: { study: Study<Strength> }): JSX.Element {
  return (
    <Part name="strength" question="Would this dataset notice a broken analyzer?">
      <WithResult of={study}>
        {(strength) =>
          strength.samples > 0 ? (
            <Faults strength={strength} />
          ) : (
            <Empty title="There is no call graph to try faults on.">
              Add a sample that has one, with <code>reach-groundtruth new --graph FILE</code>.
            </Empty>
          )
        }
      </WithResult>
    </Part>
  );
}

function Faults({ strength }: { strength: Strength }): JSX.Element {
  const { faults } = strength;
  const missed = faults.filter(({ caughtBy }) => caughtBy === 0);
  const rows = faults.map((fault) => [
    describeFault(fault),
    fault.caughtBy > 0 ? plural(fault.caughtBy, 'sample') : <Tag status="wrong" text="Missed" />,
  ]);
  return (
    <>
      <p class="lead">{describeCaught(strength)} Each was built into the built-in analyzer on purpose.</p>
      {missed.length > 0 && <ul class="problems">{missed.map(missedItem)}</ul>}
      <Notes texts={[describeMissingKinds(strength)]} />
      <Fold name="faults" title="Every fault, and how many samples catch it">
        <Table title="Faults" head={['Fault', 'Caught by']} rows={rows} />
      </Fold>
    </>
  );
}

function describeFault({ name, description }: Fault): JSX.Element {
  return (
    <>
      <Message text={capitalized(description)} />
      <span class="below">
        <Name code text={name} />
      </span>
    </>
  );
}

function missedItem(fault: Fault): JSX.Element {
  const { advice = '', candidate } = fault;
  return (
    <li>
      <Tag status="wrong" text="Missed" />
      <div>
        <p>{describeFault(fault)}</p>
        <p class="quiet">
          <Message text={advice} />{' '}
          {candidate && (
            <>
              A label on <Name code text={readableName(candidate)} /> in{' '}
              <SampleLink sample={candidate.sampleId}>
                <Name text={candidate.sampleId} />
              </SampleLink>{' '}
              would do.
            </>
          )}
        </p>
      </div>
    </li>
  );
}
