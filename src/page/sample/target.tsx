import type { JSX } from 'preact';
import type { Decision } from '../../model/generated/report.js';
import {
  statusOfStanding,
  type SiteClaim,
  type SiteGate,
  type SiteSample,
  type SiteTarget,
} from '../../model/site.js';
import { plural } from '../../model/text.js';
import { idsOf } from '../search.js';
import { Table } from '../widgets/lists.js';
import { Tag } from '../widgets/status.js';
import { Command, Name, Names, Prose } from '../widgets/text.js';
import { CLAIMS, EVIDENCE, reachability } from '../words.js';
import { Answers } from './answers.js';
import { Path } from './call-path.js';

export function TargetCard({ target, sample }: { target: SiteTarget; sample: SiteSample }): JSX.Element {
  const { name, symbolId, purl, vulnIds, label, answers, reasoning, excuses, paths, hits, gates } = target;
  const advisories = sample.vulnerabilities.filter(({ vulnId }) => vulnIds.includes(vulnId));
  return (
    <article class="card target">
      <h3>
        <Name code text={name} />
        <span class="below">
          <Names texts={[...advisories.flatMap(idsOf), purl ?? symbolId]} />
        </span>
      </h3>
      <Answers tools={sample.tools} expected={label.reachable} answers={answers} />
      <dl class="claims">
        <div>
          <dt>The label says</dt>
          <dd>{describe(label)}</dd>
        </div>
        <div>
          <dt>
            In the audit, <Name text={sample.analyzer ?? 'the analyzer'} /> says
          </dt>
          <dd>
            {audited(target)} <Tag status={target.status} />
          </dd>
        </div>
      </dl>
      <h4>The reason for the label</h4>
      <Prose text={reasoning} />
      {hits !== undefined && (
        <h4>{hits > 0 ? 'It ran in the recorded run' : 'It did not run in the recorded run'}</h4>
      )}
      {hits !== undefined && hits > 0 && sample.replay !== undefined && <Command text={sample.replay} />}
      {excuses && [<h4>Why the failure is accepted</h4>, excuses.map((text) => <Prose text={text} />)]}
      <div class="paths">
        {paths.map((path) => (
          <Path path={path} sample={sample} />
        ))}
      </div>
      {gates.length > 0 && <Gates gates={gates} />}
    </article>
  );
}

function audited({ answer }: SiteTarget): JSX.Element {
  if (!answer) return <strong>Nothing</strong>;
  if (answer.own === undefined || answer.own === answer.reachable) return describe(answer);
  return (
    <>
      <strong>{reachability(answer.own)}</strong>
      <span class="below">Only runtime facts make it {reachability(answer.reachable).toLowerCase()}.</span>
    </>
  );
}

function describe({ reachable, latticeState, confidence }: SiteClaim): JSX.Element {
  return (
    <>
      <strong>{reachability(reachable)}</strong> {EVIDENCE[latticeState]}
      <span class="below">
        State {latticeState}
        {confidence !== null && `, confidence ${String(confidence)}`}
      </span>
    </>
  );
}

function Gates({ gates }: { gates: SiteGate[] }): JSX.Element {
  const decision = (decided: Decision, by: string | undefined): JSX.Element => (
    <>
      {decided} {by !== undefined && ['by ', <Name text={by} />]}
    </>
  );
  const rows = gates.map(({ vulnId, requestedStatus, expectedDecision, wrong }) => [
    <>
      “{CLAIMS[requestedStatus]}”
      <span class="below">
        <Name text={vulnId} />
      </span>
    </>,
    decision(expectedDecision, wrong?.expectedBlockedBy),
    decision(wrong?.actualDecision ?? expectedDecision, wrong?.blockedBy),
    <Tag status={statusOfStanding(wrong?.standing ?? 'holds')} />,
  ]);
  return (
    <details open={gates.some(({ wrong }) => wrong)}>
      <summary>{plural(gates.length, 'gate test')}: may this claim be published?</summary>
      <Table title="Gate tests" head={['Claim', 'Should', 'Does', 'Result']} rows={rows} figuresFrom={3} />
    </details>
  );
}
