import type { JSX } from 'preact';
import type { Comparison } from '../../model/generated/comparison.js';
import type { SiteSample, Study } from '../../model/site.js';
import { plural, quote } from '../../model/text.js';
import {
  describeFailure,
  describeLeads,
  describeLeftOut,
  describeOrigin,
  LEGEND,
  tableNotes,
} from '../../report/comparison-sentences.js';
import { useView } from '../view.js';
import { Choice } from '../widgets/choice.js';
import { Fold, Paged } from '../widgets/lists.js';
import { ModelMark } from '../widgets/model-mark.js';
import { Empty, Part, WithResult } from '../widgets/part.js';
import { Message, Name, Notes } from '../widgets/text.js';
import { Disagreements } from './disagreements.js';
import { Ranking, type Ranked } from './ranking.js';

interface Props {
  comparison: Comparison;
  samples: SiteSample[];
}

export function ComparisonPart({
  study,
  samples,
}: {
  study: Study<Comparison>;
  samples: SiteSample[];
}): JSX.Element {
  return (
    <Part name="comparison" question="Can you dismiss what a tool calls unreachable?">
      <WithResult of={study}>
        {(comparison) =>
          comparison.languages.length + comparison.leftOut.length > 0 ? (
            <Compared comparison={comparison} samples={samples} />
          ) : (
            <Empty title="There is nothing to compare.">
              It takes a labelled sample, and a tool in <code>analyzers.json</code>.
            </Empty>
          )
        }
      </WithResult>
    </Part>
  );
}

function Compared({ comparison, samples }: Props): JSX.Element {
  const { compare = '' } = useView();
  const { origin, languages, analyzers, failures, leftOut } = comparison;
  const chosen = languages.find(({ language }) => language === compare);
  // One table will do where every tool is ranked in every language.
  const isJoint =
    languages.length > 1 &&
    languages.every((each) => each.analyzers.length + each.unranked.length === analyzers.length);
  const proved = ({ language }: Ranked): number =>
    comparison.disagreements.filter((each) => each.ran && each.language === language).length;
  const versions = languages
    .flatMap((each) => [...each.analyzers, ...each.unranked])
    .flatMap(({ name, version }) => (version === undefined ? [] : `${quote(name)}: ${quote(version)}`));
  const tables: Ranked[] = chosen
    ? [chosen]
    : isJoint
      ? [comparison]
      : languages.toSorted((a, b) => proved(b) - proved(a));
  return (
    <>
      <div class="beside">
        <p class="lead">
          {LEGEND.join(' ')} <span class="below">{describeOrigin(origin)}</span>
        </p>
        {languages.length > 1 && (
          <Choice
            label="Compare in"
            name="compare"
            also={{ part: 'comparison' }}
            value={chosen ? compare : ''}
            options={[
              ['', 'All languages'],
              ...languages.map(({ language }) => [language, language] as const),
            ]}
          />
        )}
      </div>
      {tables.map((table) => (
        <Language key={table.language} table={table} comparison={comparison} samples={samples} />
      ))}
      <Sentences name="versions" title="The tools' versions" texts={[...new Set(versions)]} />
      <Sentences
        name="left-out"
        title={`${plural(leftOut.length, 'sample')} left out`}
        texts={leftOut.map(describeLeftOut)}
      />
      <Sentences
        name="failures"
        title={`${plural(failures.length, 'run')} ended in an error`}
        texts={failures.map((failure) => `${describeFailure(failure)} ${failure.fix}`)}
      />
    </>
  );
}

function Language({ table, comparison, samples }: Props & { table: Ranked }): JSX.Element {
  const { language, analyzers } = table;
  const isHere = (each: { language?: string }): boolean => !language || each.language === language;
  const disagreements = comparison.disagreements.filter(isHere);
  const leads = describeLeads(table);
  const key = language ?? 'all';
  return (
    <article class="card language">
      <header class="beside">
        <h3>
          <Name text={language ?? 'All languages'} />{' '}
          <span class="quiet">{plural(analyzers[0]?.samples ?? 0, 'sample')}</span>
        </h3>
        <ModelMark samples={samples.filter(isHere)} />
      </header>
      <div>
        <Ranking table={table} disagreements={disagreements} />
        <Notes texts={[...tableNotes(table), ...(leads.length > 2 ? [] : leads)]} />
        {leads.length > 2 && (
          <Sentences name={`leads-${key}`} title="Which leads are significant" texts={leads} />
        )}
      </div>
      {disagreements.length > 0 && (
        <Disagreements name={`misses-${key}`} disagreements={disagreements} samples={samples} />
      )}
    </article>
  );
}

function Sentences({
  name,
  title,
  texts,
}: {
  name: string;
  title: string;
  texts: string[];
}): JSX.Element | null {
  if (texts.length === 0) return null;
  return (
    <Fold name={name} title={title}>
      <Paged name={`${name}-rows`} items={texts} first={25}>
        {(shown) => (
          <ul class="small">
            {shown.map((text) => (
              <li>
                <Message text={text} />
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Fold>
  );
}
