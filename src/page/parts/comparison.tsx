import type { ComponentChildren, JSX } from 'preact';
import type { Entrant, Interval } from '../../model/generated/comparison.js';
import type { SiteComparison, Study } from '../../model/site.js';
import { grouped, plural } from '../../model/text.js';
import { showRate } from '../../report/figures.js';
import { code } from '../../report/markdown-text.js';
import { useView } from '../view.js';
import { Choice } from '../widgets/choice.js';
import { Table } from '../widgets/lists.js';
import { Empty, Part, WithResult } from '../widgets/part.js';
import { Name } from '../widgets/text.js';
import { Disagreements, Failures } from './comparison-details.js';
import { ComparisonPlot, seriesOf } from './comparison-plot.js';
import { Leads, PairTable } from './pairs.js';

const HOW_TO_ADD = (
  <>
    To compare a scanner, give it an entry in <code>analyzers.json</code> with <code>"role": "compared"</code>
    .
  </>
);

export function ComparisonPart({ study }: { study: Study<SiteComparison> }): JSX.Element {
  return (
    <Part name="comparison" question="Which tool is ahead?">
      <WithResult of={study}>
        {(comparison) =>
          comparison.analyzers.length > 1 ? (
            <Compared comparison={comparison} />
          ) : (
            <Empty title="There is nothing to compare.">
              It takes a tool and a labelled sample. {HOW_TO_ADD}
            </Empty>
          )
        }
      </WithResult>
    </Part>
  );
}

function Compared({ comparison }: { comparison: SiteComparison }): JSX.Element {
  const { compare = '' } = useView();
  const { languages, baseline } = comparison;
  const chosen = languages.find(({ language }) => language === compare);
  const { analyzers, pairs } = chosen ?? comparison;
  const options = languages.map(({ language }) => [language, language] as const);
  const head = ['Tool', 'F1', 'Recall', 'False alarms', 'No answer'];
  return (
    <>
      <div class="beside">
        <div class="lead">
          <Leads pairs={pairs} baseline={baseline} />
        </div>
        {languages.length > 1 && (
          <Choice
            label="Samples"
            name="compare"
            value={chosen ? compare : ''}
            options={[['', 'All languages'], ...options]}
          />
        )}
      </div>
      <div class="comparison">
        <ComparisonPlot analyzers={analyzers} />
        <div>
          <Table title="Tools" head={head} rows={analyzers.map(toolRow)} />
          <p class="note">
            Each tool is asked whether each vulnerability is reachable, without the help of runtime facts.
            Recall is the share of the reachable ones that it finds. False alarms are the share of its answers
            on unreachable ones that are wrong. Under each stands its 95% interval. <code>{baseline}</code> is
            a baseline that always says yes.{' '}
            {new Set(analyzers.map(({ samples }) => samples)).size > 1 &&
              'These tools take different samples: choose a language to compare like with like. '}
            {comparison.analyzers.length === 2 && HOW_TO_ADD}
          </p>
        </div>
      </div>
      <div class="folds">
        <PairTable pairs={pairs} />
        <Disagreements comparison={comparison} />
        <Failures failures={comparison.failures} />
      </div>
    </>
  );
}

function toolRow(
  { name, samples, errors, seconds, vulnerabilities: score }: Entrant,
  at: number,
): ComponentChildren[] {
  return [
    <div class="tool">
      <span class={`number ${seriesOf(at)}`}>{at + 1}</span>
      <div>
        <Name text={name} />
        <span class="below">
          {plural(samples, 'sample')}, {errors > 0 && <strong>{plural(errors, 'error')}, </strong>}
          {seconds.toFixed(1)}&nbsp;s
        </span>
      </div>
    </div>,
    <strong>{showRate(score.f1)}</strong>,
    withInterval(score.recall, score.intervals.recall),
    withInterval(score.falseAlarmRate, score.intervals.falseAlarmRate),
    `${grouped(score.unanswered)} of ${grouped(score.questions)}`,
  ];
}

function withInterval(rate: number | null, interval: Interval): JSX.Element {
  return (
    <>
      {showRate(rate)}{' '}
      <span class="below">{interval && `${showRate(interval.low)}–${showRate(interval.high)}`}</span>
    </>
  );
}
