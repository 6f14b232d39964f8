import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { STATUSES, type SiteSample } from '../../model/site.js';
import { compareText, grouped, plural } from '../../model/text.js';
import { matching, OUTCOMES, outcomesOf } from '../search.js';
import { FILTERS, go, useView } from '../view.js';
import { Choice } from '../widgets/choice.js';
import { Paged } from '../widgets/lists.js';
import { Empty, FilterLink, Part, SampleLink } from '../widgets/part.js';
import { Tag } from '../widgets/status.js';
import { Name, Names, Prose } from '../widgets/text.js';
import { commonId, STATUS_WORDS } from '../words.js';

const ANY = ['', 'Any'] as const;
const MOST_ADVISORIES = 3;
/** A new filter starts a new list. */
const AFRESH = { part: 'samples', rows: undefined };

export function SamplesPart({ samples }: { samples: SiteSample[] }): JSX.Element {
  return (
    <Part name="samples" question="What is the evidence?">
      {samples.length > 0 ? (
        [<Filters samples={samples} />, <Found samples={samples} />]
      ) : (
        <Empty title="There is no sample to show.">
          A sample is a program with labelled functions. Start one with <code>reach-groundtruth new</code>.
        </Empty>
      )}
    </Part>
  );
}

function Filters({ samples }: { samples: SiteSample[] }): JSX.Element {
  const { q = '', tool = '', status = '', language = '', kind = '' } = useView();
  const [tools, languages, kinds] = useMemo(
    () => [
      optionsOf(samples.flatMap((sample) => sample.tools)),
      optionsOf(samples.map((sample) => sample.language)),
      [
        ...optionsOf(samples.map((sample) => sample.category)),
        ...optionsOf(samples.map((sample) => sample.kind)),
      ],
    ],
    [samples],
  );
  const results = (tool ? (['wrong', ...OUTCOMES] as const) : STATUSES).map(
    (each) => [each, STATUS_WORDS[each]] as const,
  );
  return (
    <div class="filters" role="search">
      <div class="field">
        <label for="search">Search</label>
        <input
          id="search"
          type="search"
          placeholder="Advisory, function, sample, signer…"
          value={q}
          // One search is one step of Back, not one for each letter.
          onInput={(event) => void go({ ...AFRESH, q: event.currentTarget.value }, { replace: q !== '' })}
        />
      </div>
      <Choice
        label="Tool"
        name="tool"
        also={{ ...AFRESH, status: undefined }}
        value={tool}
        options={[['', "The audit's"], ...tools]}
      />
      <Choice label="Result" name="status" also={AFRESH} value={status} options={[ANY, ...results]} />
      <Choice label="Language" name="language" also={AFRESH} value={language} options={[ANY, ...languages]} />
      <Choice label="Kind" name="kind" also={AFRESH} value={kind} options={[ANY, ...kinds]} />
    </div>
  );
}

function optionsOf(values: (string | undefined)[]): [string, string][] {
  return [...new Set(values)]
    .filter((value) => value !== undefined)
    .sort(compareText)
    .map((value) => [value, value]);
}

function Found({ samples }: { samples: SiteSample[] }): JSX.Element {
  const view = useView();
  const filters = FILTERS.map((key) => view[key]);
  const found = useMemo(() => matching(samples, view), filters);
  const isFiltered = filters.some(Boolean);
  return (
    <div class="found">
      <p class="note">
        <span role="status">
          {isFiltered && `${grouped(found.length)} of `}
          {plural(samples.length, 'sample')}
        </span>
        {isFiltered ? [' · ', <FilterLink to={{}}>Show all</FilterLink>] : ', worst first'}
      </p>
      <Paged name="rows" items={found} first={20}>
        {(shown) => <ul class="samples">{shown.map((sample) => sampleItem(sample, view.tool))}</ul>}
      </Paged>
    </div>
  );
}

function sampleItem(sample: SiteSample, tool: string | undefined): JSX.Element {
  const { folder, statuses, description, vulnerabilities, tools } = sample;
  const ids = vulnerabilities.map(commonId);
  const missing = tools.filter((each) => outcomesOf(sample, each).includes('missed'));
  return (
    <li key={folder}>
      <div>
        <SampleLink sample={folder}>
          <Name text={folder} />
        </SampleLink>
        {description !== undefined && <Prose text={description} />}
      </div>
      <span class="below">
        <Names texts={ids.slice(0, MOST_ADVISORIES)} />
        {ids.length > MOST_ADVISORIES && ` and ${grouped(ids.length - MOST_ADVISORIES)} more`}
        {missing.length > 0 && (
          <span class="below ran">
            Missed by <Names texts={missing} />
          </span>
        )}
      </span>
      <Tag status={tool ? (outcomesOf(sample, tool)[0] ?? 'unscored') : statuses[0]} />
    </li>
  );
}
