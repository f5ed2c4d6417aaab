import { memo, type ReactNode } from 'react';
import { present, say } from '../../../core/base/text/message.ts';
import { isSearchEngine } from '../../../core/effects/access/site-blocks.ts';
import { HOW_TO_NOINDEX } from '../../../core/effects/phrases.ts';
import { describeCleanParam } from '../../../core/effects/verdict/cautions.ts';
import {
  describeCrawlDelay,
  describeCrawler,
  describeGroups,
  describeMatches,
} from '../../../core/effects/verdict/verdict-words.ts';
import { isKnown, isTrainingSwitch } from '../../../core/robots/crawlers/catalogue.ts';
import type { Judged } from '../../state/answer.ts';
import { Paragraphs, Prose } from '../common/Prose.tsx';
import { MatchTable } from './MatchTable.tsx';

export default memo(function Reasons({ answer }: { answer: Judged }): ReactNode {
  const { file, crawler, explanation } = answer;
  const notes = present([
    describeCrawlDelay(crawler, explanation.selection),
    describeCleanParam(file, crawler, explanation.verdict),
  ]);
  const source = isKnown(crawler) ? crawler.source : undefined;
  return (
    <>
      <p>
        <Prose
          text={say`${describeGroups(file, crawler, explanation.selection)} ${describeMatches(crawler, explanation)}`}
        />
      </p>
      <MatchTable matches={explanation.matches} />
      <Paragraphs messages={notes} />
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
