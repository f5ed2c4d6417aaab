import { lazy, Suspense, type ReactNode } from 'react';
import { clip } from '../../../core/base/text/words.ts';
import { describeSourceCode } from '../../../core/robots/syntax/content-kind.ts';
import { showConsole, showTab } from '../../commands/view.ts';
import { isExample } from '../../state/example.ts';
import { chosenCrawlerName, exampleMapJob } from '../../state/jobs.ts';
import { lacksSiteFile } from '../../state/snapshot.ts';
import { SmallButton } from '../common/buttons.tsx';
import { useJob, useSelector, useWorkbench } from '../hooks.ts';
import { Problems } from '../problems/Problems.tsx';
import { AccessTable } from './AccessTable.tsx';
import { Treemap } from './Treemap.tsx';
import './overview.css';

function ExampleMap(): ReactNode {
  const { result, isStale } = useJob(exampleMapJob);
  return (
    <div className="map-body" aria-busy={isStale}>
      <Treemap tiles={result ?? []} within="/" sizeBy="count" weightLabel={null} isLow />
    </div>
  );
}

/** Stands in for the map until there is a URL list. Only the example gets a made-up site. */
export function MapInvitation(): ReactNode {
  const workbench = useWorkbench();
  const isForExample = useSelector(({ draft }) => isExample(draft.baseline));
  const agent = clip(useSelector(chosenCrawlerName), 40);
  return (
    <section className="card">
      <div className="row">
        <h2>
          {isForExample ? 'The example site' : 'Your site'} as {agent} sees it
        </h2>
        <SmallButton className="push-right" onClick={() => showTab(workbench, 'urlList')}>
          Add your sitemap
        </SmallButton>
      </div>
      {isForExample ? (
        <ExampleMap />
      ) : (
        <p className="map-body muted">
          A sitemap or a URL export shows here which parts of your site are blocked.
        </p>
      )}
    </section>
  );
}

const ConsoleCards = lazy(() => import('./ConsoleCards.tsx'));
const SiteMap = lazy(() => import('./SiteMap.tsx'));

export default function OverviewTab(): ReactNode {
  const workbench = useWorkbench();
  const hasUrls = useSelector(({ list }) => Boolean(list.loaded?.contents.size));
  const isFileMissing = useSelector(lacksSiteFile);
  const isSourceCode = useSelector(({ file }) => describeSourceCode(file.text) !== null);
  const hasExport = useSelector(({ list }) =>
    Boolean(
      list.loaded?.contents.sources.some(({ console }) => console && console.reason !== 'other'),
    ),
  );
  const showsConsole = useSelector((state) => state.showsConsole);
  if (hasExport && showsConsole) return <ConsoleCards />;
  return (
    <>
      <Problems />
      {hasExport && (
        <section className="card">
          <div className="row">
            <h2>Search Console’s URLs, by rule</h2>
            <SmallButton className="push-right" onClick={() => showConsole(workbench)}>
              Show the rules
            </SmallButton>
          </div>
        </section>
      )}
      {/* With no rules to go by, the table and the map would say that all is allowed. */}
      {!isSourceCode && !isFileMissing && (
        <>
          <AccessTable />
          <Suspense>{hasUrls ? <SiteMap /> : <MapInvitation />}</Suspense>
        </>
      )}
    </>
  );
}
