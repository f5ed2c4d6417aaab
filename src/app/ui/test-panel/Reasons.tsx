import { memo, type ReactNode } from 'react';
import { isSearchEngine } from '../../../core/analysis/site-blocks.ts';
import { isKnown, isTrainingSwitch } from '../../../core/crawlers/catalogue.ts';
import { say } from '../../../core/text/message.ts';
import { HOW_TO_NOINDEX } from '../../../core/text/noindex.ts';
import { describeCleanParam } from '../../../core/wording/cautions.ts';
import {
  describeCrawlDelay,
  describeCrawler,
  describeGroups,
  describeMatches,
} from '../../../core/wording/verdict.ts';
import type { Judged } from '../../state/answer.ts';
import { disagreementsJob } from '../../state/jobs.ts';
import { Prose } from '../common/Prose.tsx';
import { useJob } from '../hooks.ts';
import { MatchTable } from './MatchTable.tsx';

export default memo(function Reasons({ answer }: { answer: Judged }): ReactNode {
  const { file, crawler, explanation } = answer;
  const notes = [
    describeCrawlDelay(crawler, explanation.selection),
    describeCleanParam(file, crawler, explanation.verdict),
  ].filter((note) => note !== null);
  const { result, isStale } = useJob(disagreementsJob);
  const disagreements = isStale ? [] : (result ?? []);
  const source = isKnown(crawler) ? crawler.source : undefined;
  return (
    <>
      <p>
        <Prose
          text={say`${describeGroups(file, crawler, explanation.selection)} ${describeMatches(crawler, explanation)}`}
        />
      </p>
      <MatchTable matches={explanation.matches} />
      {notes.map((note, index) => (
        <p key={index}>
          <Prose text={note} />
        </p>
      ))}
      {disagreements
        .filter(({ isMajor }) => !isMajor)
        .map(({ message: text }, index) => (
          <p key={index} className="fine-print">
            <Prose text={text} />
          </p>
        ))}
      {!explanation.verdict.allowed && !isTrainingSwitch(crawler) && (
        <p className="fine-print">
          A blocked URL is not hidden, and can still appear in search results.{' '}
          {isSearchEngine(crawler) && <Prose text={say`To remove it, ${HOW_TO_NOINDEX}`} />}
        </p>
      )}
      <p className="fine-print">
        <Prose text={describeCrawler(crawler)} />{' '}
        {source && (
          <a href={source} target="_blank" rel="noreferrer">
            Operator’s page
          </a>
        )}
      </p>
    </>
  );
});
