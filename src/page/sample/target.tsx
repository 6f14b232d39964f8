import type { JSX } from 'preact';
import type { Decision } from '../../model/generated/report.js';
import {
  statusOfStanding,
  type Claim,
  type SiteGate,
  type SiteSample,
  type SiteTarget,
} from '../../model/site.js';
import { plural } from '../../model/text.js';
import { Fold, Table } from '../widgets/lists.js';
import { Tag } from '../widgets/status.js';
import { Name, Prose } from '../widgets/text.js';
import { CLAIMS, EVIDENCE, reachability } from '../words.js';
import { CallPaths } from './call-path.js';

export function TargetCard({ target, sample }: { target: SiteTarget; sample: SiteSample }): JSX.Element {
  const { name, symbolId, purl, status, label, answer, reasoning, excuses, gates } = target;
  return (
    <article class="card target">
      <div class="beside">
        <h3>
          <Name code text={name} />
          <span class="below">
            <Name text={purl ?? symbolId} />
          </span>
        </h3>
        <Tag status={status} />
      </div>
      <dl class="claims">
        <div>
          <dt>The label says</dt>
          <dd>{describe(label)}</dd>
        </div>
        <div>
          <dt>The analyzer says</dt>
          <dd>
            {answer ? describe(answer) : <strong>Nothing that is scored</strong>}
            {answer?.own !== undefined && answer.own !== answer.reachable && (
              <span class="below">
                Without runtime facts, as it is scored: {reachability(answer.own).toLowerCase()}
              </span>
            )}
          </dd>
        </div>
      </dl>
      <h4>Why the label is right</h4>
      <Prose text={reasoning} />
      {excuses.length > 0 && [
        <h4>Why the failure is accepted</h4>,
        excuses.map((text) => <Prose text={text} />),
      ]}
      <CallPaths target={target} entryPoints={sample.entryPoints} />
      {gates.length > 0 && <Gates gates={gates} />}
    </article>
  );
}

function describe({ reachable, latticeState, confidence }: Claim): JSX.Element {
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
  const rows = gates.map((gate) => [
    <>
      “{CLAIMS[gate.requestedStatus]}”
      <span class="below">
        <Name text={gate.vulnId} />
      </span>
    </>,
    decision(gate.expectedDecision, gate.expectedBlockedBy),
    decision(gate.actualDecision, gate.blockedBy),
    <Tag status={statusOfStanding(gate.standing)} />,
  ]);
  const table = (
    <Table title="Gate tests" head={['Claim', 'Should', 'Does', 'Result']} rows={rows} figuresFrom={3} />
  );
  const title = `${plural(gates.length, 'gate test')}: may this claim be published?`;
  return gates.every(({ standing }) => standing === 'holds') ? (
    <Fold title={title}>{table}</Fold>
  ) : (
    <>
      <h4>{title}</h4>
      {table}
    </>
  );
}
