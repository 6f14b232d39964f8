import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { SiteData } from '../model/site.js';
import { describeOrigin } from '../report/comparison-sentences.js';
import { visible } from '../report/log-text.js';
import { AgreementPart } from './parts/agreement.js';
import { AuditPart, Verdict } from './parts/audit.js';
import { ComparisonPart } from './parts/comparison.js';
import { SamplesPart } from './parts/samples.js';
import { StrengthPart } from './parts/strength.js';
import { TrendPart } from './parts/trend.js';
import { SampleSheet } from './sample/sheet.js';
import { useLocation, ViewContext } from './view.js';
import { PartLink, PARTS } from './widgets/part.js';
import { Problems } from './widgets/problems.js';
import { Name } from './widgets/text.js';
import { capitalized, dayOf } from './words.js';

export function App({ data }: { data: SiteData }): JSX.Element {
  const view = useLocation();
  const { name, builtAt, origin, summary, samples, studies } = data;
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
          {studies && (
            <nav aria-label="Parts of the page">
              {PARTS.map((part) => (
                <PartLink to={{ part }}>{capitalized(part)}</PartLink>
              ))}
            </nav>
          )}
        </div>
      </header>
      <main class="column">
        <Verdict summary={summary} />
        {studies ? (
          <>
            <ComparisonPart study={studies.comparison} samples={samples} />
            <SamplesPart samples={samples} />
            <AuditPart summary={summary} samples={samples} />
            <TrendPart study={studies.trend} samples={samples} />
            <AgreementPart study={studies.agreement} samples={samples} />
            <StrengthPart study={studies.strength} />
            {view.sample && (
              <SampleSheet key={view.sample} samples={samples} comparison={studies.comparison} />
            )}
          </>
        ) : (
          <div class="part">
            <Problems name="problems" problems={summary.problems} />
          </div>
        )}
      </main>
      <footer class="column quiet">
        {origin && describeOrigin(origin)} Built on {dayOf(builtAt)}.
      </footer>
    </ViewContext.Provider>
  );
}
