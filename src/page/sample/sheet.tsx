import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { describeClaim } from '../../model/describe.js';
import type { Comparison } from '../../model/generated/comparison.js';
import type { Witnesses } from '../../model/generated/report.js';
import { isAboutSignatures, statusOfStanding, type SiteSample, type Study } from '../../model/site.js';
import { grouped, plural } from '../../model/text.js';
import { describeFailure, describeLeftOut } from '../../report/comparison-sentences.js';
import { visible } from '../../report/log-text.js';
import { splitMessage } from '../../report/problem-list.js';
import { targetsInOrder } from '../search.js';
import { go, useView } from '../view.js';
import { Fold, Paged } from '../widgets/lists.js';
import { ModelMark } from '../widgets/model-mark.js';
import { Empty } from '../widgets/part.js';
import { Problems } from '../widgets/problems.js';
import { Tag } from '../widgets/status.js';
import { Message, Name, Names, Notes, Prose } from '../widgets/text.js';
import { Vulnerabilities } from './answers.js';
import { TargetCard } from './target.js';

/** What the view keeps of the open sample. */
const OWN_KEYS = ['sample', 'target', 'advisory', 'targets', 'notices', 'witnesses', 'witness-rows'];

/** The open sample. As a modal dialog it keeps the reader's place in the page, and the focus within itself. */
export function SampleSheet({
  samples,
  comparison,
}: {
  samples: SiteSample[];
  comparison: Study<Comparison>;
}): JSX.Element {
  const { sample: name = '' } = useView();
  const sample = samples.find(({ folder }) => folder === name) ?? samples.find(({ id }) => id === name);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement as HTMLElement | null;
    element?.showModal();
    return () => {
      element?.close();
      opener?.focus({ preventScroll: true });
    };
  }, []);
  const close = (): void => void go(Object.fromEntries(OWN_KEYS.map((key) => [key, undefined])));
  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby="sheet-title"
      onCancel={close}
      // Only a click on the backdrop has the dialog itself as its target.
      onClick={(event) => void (event.target === dialog.current && close())}
    >
      <div class="sheet-top">
        <h2 id="sheet-title">
          <Name text={sample?.folder ?? name} />
        </h2>
        <button onClick={close}>Close</button>
      </div>
      <div class="sheet-body" tabIndex={0} role="group" aria-label="The sample">
        {sample ? (
          <Sample sample={sample} comparison={'result' in comparison ? comparison.result : undefined} />
        ) : (
          <Empty title="There is no such sample.">
            It may have been moved or removed since this link was made.
          </Empty>
        )}
      </div>
    </dialog>
  );
}

function Sample({ sample, comparison }: { sample: SiteSample; comparison?: Comparison }): JSX.Element {
  const targets = targetsInOrder(sample, useView());
  const { id, description, statuses, vulnerabilities, problems, witnesses } = sample;
  if (statuses[0] === 'waiting') {
    return (
      <Empty title="It shows no label yet.">
        It awaits the annotators' opinions, which a label could sway. Give yours with{' '}
        <code>reach-groundtruth label</code>.
      </Empty>
    );
  }
  const isOwn = ({ sampleId }: { sampleId: string }): boolean => sampleId === id;
  const { failures = [], leftOut = [] } = comparison ?? {};
  return (
    <>
      {description !== undefined && <Prose text={description} />}
      <Facts sample={sample} />
      {vulnerabilities.length > 0 && <Vulnerabilities sample={sample} />}
      <Notes
        texts={[
          ...leftOut.filter(isOwn).map(describeLeftOut),
          ...failures.filter(isOwn).map(describeFailure),
        ]}
      />
      <Paged name="targets" items={targets} first={10}>
        {(shown) =>
          shown.map((target) => <TargetCard key={target.symbolId} target={target} sample={sample} />)
        }
      </Paged>
      {problems.length > 0 && [<h3>What the audit says</h3>, <Problems name="notices" problems={problems} />]}
      {witnesses && witnesses.missed.length > 0 && <Missed witnesses={witnesses} />}
    </>
  );
}

function Facts({ sample }: { sample: SiteSample }): JSX.Element {
  const { id, statuses, signers, model, language, category, kind, analyzer, uncertainty, witnesses } = sample;
  const lacking = sample.problems.find(isAboutSignatures);
  const facts: [string, ComponentChildren][] = [
    [
      analyzer === undefined ? 'The audit' : `The audit, of ${visible(analyzer)}`,
      statuses.map((status) => [<Tag status={status} />, ' ']),
    ],
    ['Labels', model !== undefined && <ModelMark samples={[sample]} />],
    ['Signed by', signers.length > 0 && <Names texts={signers} />],
    [
      'Signatures',
      lacking ? <Message text={splitMessage(lacking)[0]} /> : signers.length === 0 && 'None that counts',
    ],
    ['Kind', [language, category, kind].filter(Boolean).join(' · ')],
    ['Id', <Name text={id} />],
    [
      'Uncertainty',
      uncertainty?.holds === false && [
        `${describeClaim(uncertainty.actual)}, labelled ${describeClaim(uncertainty.expected)} `,
        <Tag status={statusOfStanding(uncertainty.standing)} />,
      ],
    ],
    [
      'Functions that ran',
      witnesses && `${grouped(witnesses.reached)} of ${grouped(witnesses.ran)} have a call path`,
    ],
  ];
  return (
    <dl class="facts">
      {facts
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

function Missed({ witnesses: { missed, ran, reached } }: { witnesses: Witnesses }): JSX.Element {
  return (
    <Fold name="witnesses" title={`${plural(ran - reached, 'function')} that ran without a call path`}>
      <Paged name="witness-rows" items={missed} first={25}>
        {(shown) => (
          <ul class="small">
            {shown.map((name) => (
              <li>
                <Name code text={name} />
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Fold>
  );
}
