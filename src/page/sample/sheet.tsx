import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { describeClaim } from '../../model/describe.js';
import type { Witnesses } from '../../model/generated/report.js';
import { statusOfStanding, type SiteSample } from '../../model/site.js';
import { grouped, plural } from '../../model/text.js';
import { go, useView } from '../view.js';
import { Fold, Paged } from '../widgets/lists.js';
import { Empty } from '../widgets/part.js';
import { Problems } from '../widgets/problems.js';
import { Tag } from '../widgets/status.js';
import { Name, Names, Prose } from '../widgets/text.js';
import { TargetCard } from './target.js';

/** The open sample. As a modal dialog it keeps the reader's place in the page, and the focus within itself. */
export function SampleSheet({ samples }: { samples: SiteSample[] }): JSX.Element {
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
  const close = (): void => void go({ sample: undefined, target: undefined });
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
          <Sample sample={sample} />
        ) : (
          <Empty title="There is no such sample.">
            It may have been moved or removed since this link was made.
          </Empty>
        )}
      </div>
    </dialog>
  );
}

function Sample({ sample }: { sample: SiteSample }): JSX.Element {
  const { target: wanted } = useView();
  const { description, status, problems, witnesses } = sample;
  // The target that the link names comes first, so that it is in sight together with the signers.
  const targets = sample.targets.toSorted(
    (a, b) => Number(b.symbolId === wanted) - Number(a.symbolId === wanted),
  );
  return (
    <>
      {description !== undefined && <Prose text={description} />}
      <Facts sample={sample} />
      {status === 'waiting' && (
        <Empty title="It shows no label yet.">
          It awaits the annotators' opinions, which a label could sway. Give yours with{' '}
          <code>reach-groundtruth label</code>.
        </Empty>
      )}
      <Paged items={targets} first={10}>
        {(shown) =>
          shown.map((target) => <TargetCard key={target.symbolId} target={target} sample={sample} />)
        }
      </Paged>
      {problems.length > 0 && [<h3>What the audit says</h3>, <Problems problems={problems} />]}
      {witnesses && witnesses.missed.length > 0 && <Missed witnesses={witnesses} />}
    </>
  );
}

function Facts({ sample }: { sample: SiteSample }): JSX.Element {
  const { id, status, signers, vulnerabilities, language, category, kind, analyzer, uncertainty, witnesses } =
    sample;
  const facts: [string, ComponentChildren][] = [
    ['Result', <Tag status={status} />],
    ['Signed by', signers.length > 0 ? <Names texts={signers} /> : 'Nobody yet'],
    ['Vulnerabilities', vulnerabilities.length > 0 && <Names texts={vulnerabilities} />],
    ['Kind', [language, category, kind].filter(Boolean).join(' · ')],
    ['Analyzer', analyzer !== undefined && <Name text={analyzer} />],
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
    <Fold title={`${plural(ran - reached, 'function')} that ran without a call path`}>
      <Paged items={missed} first={25}>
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
