import { memo, type ReactNode } from 'react';
import { isKnown } from '../../crawlers/catalogue.ts';
import {
  describeCrawlDelay,
  describeCrawler,
  describeDisagreement,
  describeGroups,
  describeMatches,
  describeObedience,
} from '../../crawlers/describe.ts';
import { findDisagreements } from '../../engine/disagreement.ts';
import type { Judged } from '../../store/answer.ts';
import { Caution } from '../common/Caution.tsx';
import { Prose } from '../common/Prose.tsx';
import { MatchTable } from './MatchTable.tsx';

function cautionsFor({ file, crawler, explanation }: Judged): string[] {
  const { verdict } = explanation;
  return [
    !verdict.allowed &&
      verdict.path === '/robots.txt' &&
      'Crawlers fetch `/robots.txt` itself regardless of any rule.',
    describeObedience(crawler),
    ...findDisagreements(file, crawler, explanation).map(describeDisagreement),
    file.cutAt !== null &&
      `Only the first 500 KiB count, so the text from line ${file.lines.length} on is left out.`,
  ].filter((text) => typeof text === 'string');
}

export const Reasons = memo(function Reasons({ answer }: { answer: Judged }): ReactNode {
  const { file, crawler, explanation } = answer;
  const delay = describeCrawlDelay(crawler, explanation.selection);
  const source = isKnown(crawler) ? crawler.source : undefined;
  return (
    <>
      <p>
        <Prose
          text={`${describeGroups(file, crawler, explanation.selection)} ${describeMatches(explanation)}`}
        />
      </p>
      <MatchTable matches={explanation.matches} />
      {delay && (
        <p>
          <Prose text={delay} />
        </p>
      )}
      {cautionsFor(answer).map((text) => (
        <Caution key={text}>
          <Prose text={text} />
        </Caution>
      ))}
      <p className="fine-print">
        {!explanation.verdict.allowed &&
          '“Blocked” means asked not to fetch. The URL is not hidden, and can still be listed in search. '}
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
