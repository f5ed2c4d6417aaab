import { lazy, Suspense, type ReactNode } from 'react';
import { overviewJob } from '../../state/jobs.ts';
import { Failure } from '../common/Failure.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { useJob, useSelector } from '../hooks.ts';
import { Problems } from '../problems/Problems.tsx';
import { CrawlerCard } from './CrawlerCard.tsx';
import './overview.css';

const SiteMap = lazy(() => import('./SiteMap.tsx'));
const RuleTree = lazy(() => import('./RuleTree.tsx'));

const CARDS_SHOWN = 6;

export default function OverviewTab(): ReactNode {
  const { result, isStale, error } = useJob(overviewJob);
  const hasUrls = useSelector(({ list }) => Boolean(list.loaded?.contents.size));
  const [cards, more] = useShowMore(result ?? [], CARDS_SHOWN, 2 * CARDS_SHOWN);
  return (
    <>
      <Problems />
      <Failure message={error} />
      {!result && !error && <p className="muted">Reading the file…</p>}
      <div className="cards" aria-busy={isStale}>
        {cards.map((card) => (
          <CrawlerCard key={card.agent} card={card} first={cards[0]?.agent ?? ''} />
        ))}
      </div>
      {more}
      {result && <Suspense>{hasUrls ? <SiteMap /> : <RuleTree />}</Suspense>}
    </>
  );
}
