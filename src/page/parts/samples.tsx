import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { STATUSES, type SiteSample, type Summary } from '../../model/site.js';
import { compareText, grouped, plural } from '../../model/text.js';
import { matching } from '../search.js';
import { go, useView } from '../view.js';
import { Choice } from '../widgets/choice.js';
import { Paged } from '../widgets/lists.js';
import { Empty, Part, PartLink, SampleLink } from '../widgets/part.js';
import { Tag } from '../widgets/status.js';
import { Name, Prose } from '../widgets/text.js';
import { STATUS_WORDS } from '../words.js';

interface SamplesProps {
  samples: SiteSample[];
  statuses: Summary['statuses'];
}

export function SamplesPart(props: SamplesProps): JSX.Element {
  return (
    <Part name="samples" question="What is the evidence?">
      {props.samples.length > 0 ? (
        <>
          <Filters {...props} />
          <Found samples={props.samples} />
        </>
      ) : (
        <Empty title="There is no sample to show.">
          A sample is a small program with labelled functions. Start one with{' '}
          <code>reach-groundtruth new</code>.
        </Empty>
      )}
    </Part>
  );
}

function Filters({ samples, statuses }: SamplesProps): JSX.Element {
  const { q = '', status = '', language = '', kind = '' } = useView();
  const [languages, kinds] = useMemo(
    () => [
      optionsOf(samples.map((sample) => sample.language)),
      [
        ...optionsOf(samples.map((sample) => sample.category)),
        ...optionsOf(samples.map((sample) => sample.kind)),
      ],
    ],
    [samples],
  );
  const results = STATUSES.filter((each) => statuses[each]).map(
    (each) => [each, STATUS_WORDS[each]] as const,
  );
  const any = ['', 'Any'] as const;
  return (
    <div class="filters" role="search">
      <div class="field">
        <label for="search">Search</label>
        <input
          id="search"
          type="search"
          placeholder="Sample, function, advisory, signer…"
          value={q}
          // One search is one step of Back, not one for each letter.
          onInput={(event) =>
            void go({ part: 'samples', q: event.currentTarget.value }, { replace: q !== '' })
          }
        />
      </div>
      <Choice label="Result" name="status" value={status} options={[any, ...results]} />
      <Choice label="Language" name="language" value={language} options={[any, ...languages]} />
      <Choice label="Kind" name="kind" value={kind} options={[any, ...kinds]} />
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
  const { q, status, language, kind } = useView();
  const filters = [q, status, language, kind];
  const found = useMemo(() => matching(samples, { q, status, language, kind }), filters);
  const isFiltered = filters.some(Boolean);
  return (
    <div class="found">
      <p class="note">
        <span role="status">
          {isFiltered && `${grouped(found.length)} of `}
          {plural(samples.length, 'sample')}
        </span>
        {isFiltered ? [' · ', <PartLink to={{ part: 'samples' }}>Show all</PartLink>] : ', worst first'}
      </p>
      <Paged key={filters.join('\n')} items={found} first={20}>
        {(shown) => <ul class="samples">{shown.map(sampleItem)}</ul>}
      </Paged>
    </div>
  );
}

function sampleItem({
  folder,
  status,
  description,
  language,
  kind,
  category,
  signers,
}: SiteSample): JSX.Element {
  return (
    <li key={folder}>
      <div>
        <SampleLink sample={folder}>
          <Name text={folder} />
        </SampleLink>
        {description !== undefined && <Prose text={description} />}
      </div>
      <span class="quiet small">
        {[language, kind ?? category].filter(Boolean).join(' · ')}
        <span class="below">{signers.length > 0 ? plural(signers.length, 'signer') : 'unsigned'}</span>
      </span>
      <Tag status={status} />
    </li>
  );
}
