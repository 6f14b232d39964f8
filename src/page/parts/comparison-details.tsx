import type { ComponentChildren, JSX } from 'preact';
import type { Disagreement, FailedRun } from '../../model/generated/comparison.js';
import type { SiteComparison } from '../../model/site.js';
import { plural } from '../../model/text.js';
import { Fold, Paged, Table } from '../widgets/lists.js';
import { SampleLink } from '../widgets/part.js';
import { Message, Name, Names } from '../widgets/text.js';
import { reachability } from '../words.js';

export function Disagreements({
  comparison: { disagreements, baseline },
}: {
  comparison: SiteComparison;
}): JSX.Element | null {
  if (disagreements.length === 0) return null;
  const row = ({ sampleId, vulnId, expected, answers }: Disagreement): ComponentChildren[] => {
    const saying = (answer: boolean | null): JSX.Element => (
      <Names texts={Object.keys(answers).filter((name) => name !== baseline && answers[name] === answer)} />
    );
    return [inSample(vulnId, sampleId), reachability(expected), saying(!expected), saying(null)];
  };
  const head = ['Vulnerability', 'Label', 'Wrong', 'No answer'];
  return (
    <Fold
      title={`${plural(disagreements.length, 'vulnerability', 'vulnerabilities')} that a tool does not get right, in any language`}
    >
      <Paged items={disagreements} first={10}>
        {(shown) => (
          <Table title="Disagreements with the labels" head={head} rows={shown.map(row)} figuresFrom={4} />
        )}
      </Paged>
    </Fold>
  );
}

export function Failures({ failures }: { failures: FailedRun[] }): JSX.Element | null {
  if (failures.length === 0) return null;
  const row = ({ analyzer, sampleId, cause, fix }: FailedRun): ComponentChildren[] => [
    inSample(analyzer, sampleId),
    <Message text={`It ${cause}. ${fix}`} />,
  ];
  return (
    <Fold title={`${plural(failures.length, 'run')} that ended in an error, in any language`}>
      <Paged items={failures} first={10}>
        {(shown) => <Table title="Errors" head={['Tool', 'Error']} rows={shown.map(row)} figuresFrom={2} />}
      </Paged>
    </Fold>
  );
}

function inSample(name: string, sampleId: string): JSX.Element {
  return (
    <>
      <Name text={name} />
      <span class="below">
        <SampleLink sample={sampleId}>
          <Name text={sampleId} />
        </SampleLink>
      </span>
    </>
  );
}
