import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { SiteData } from '../model/site.js';
import { visible } from '../report/log-text.js';
import { AgreementPart } from './parts/agreement.js';
import { ComparisonPart } from './parts/comparison.js';
import { SamplesPart } from './parts/samples.js';
import { StrengthPart } from './parts/strength.js';
import { SummaryPart } from './parts/summary.js';
import { TrendPart } from './parts/trend.js';
import { SampleSheet } from './sample/sheet.js';
import { hrefOf, useLocation, ViewContext } from './view.js';
import { PARTS, showPart } from './widgets/part.js';
import { Name } from './widgets/text.js';
import { capitalized, dayOf, shortCommit } from './words.js';

export function App({ data }: { data: SiteData }): JSX.Element {
  const view = useLocation();
  const { name, dataset, commit, builtAt } = data.origin;
  useLayoutEffect(() => {
    // After a reload or Back the browser knows better where the reader was.
    const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    if (arrival?.type === 'navigate') showPart(view.part);
  }, []);
  useEffect(() => {
    document.title = visible([view.sample, name, 'Reachability benchmark'].filter(Boolean).join(' · '));
  }, [view.sample]);
  return (
    <ViewContext.Provider value={view}>
      <header class="top">
        <div class="column">
          <h1>
            <Name text={name} /> <span class="quiet">reachability benchmark</span>
          </h1>
          <nav aria-label="Parts of the page">
            {PARTS.map((part) => (
              <a href={hrefOf({ ...view, part })} onClick={() => void showPart(part)}>
                {capitalized(part)}
              </a>
            ))}
          </nav>
        </div>
      </header>
      <main class="column">
        <SummaryPart data={data} />
        <TrendPart study={data.trend} />
        <ComparisonPart study={data.comparison} />
        <SamplesPart samples={data.samples} statuses={data.summary.statuses} />
        <AgreementPart study={data.agreement} />
        <StrengthPart study={data.strength} />
        {view.sample && <SampleSheet key={view.sample} samples={data.samples} />}
      </main>
      <footer class="column quiet">
        Built by reach-groundtruth on {dayOf(builtAt)} from <Name code text={dataset} />
        {commit && (
          <>
            , in a checkout of <code>{shortCommit(commit)}</code>
          </>
        )}
        .
      </footer>
    </ViewContext.Provider>
  );
}
