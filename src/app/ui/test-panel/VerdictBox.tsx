import type { ReactNode } from 'react';
import { clip } from '../../../core/base/text/words.ts';
import { describeReason } from '../../../core/effects/verdict/verdict-words.ts';
import { isKnown, isTrainingSwitch, nameOf } from '../../../core/robots/crawlers/catalogue.ts';
import { isElsewhere } from '../../../core/robots/match/site.ts';
import type { Crawler } from '../../../core/robots/readings/types.ts';
import { describeNoRobotsTxt } from '../../../core/robots/syntax/content-kind.ts';
import { isExample } from '../../state/example.ts';
import { urlFactsJob } from '../../state/jobs.ts';
import { lacksSiteFile } from '../../state/snapshot.ts';
import { Prose } from '../common/Prose.tsx';
import { VerdictWord } from '../common/VerdictWord.tsx';
import { useFreshResult, useSelector, useSite } from '../hooks.ts';

/** Names the crawler only where the box above does not, as for a whole user-agent string. */
function Subject({ crawler }: { crawler: Crawler }): ReactNode {
  const typed = useSelector((state) => state.draft.agent);
  if (isTrainingSwitch(crawler)) {
    const operator = isKnown(crawler) && crawler.operator;
    return operator ? `for ${operator}’s AI training ` : 'for AI training ';
  }
  const name = nameOf(crawler);
  if (typed.trim().toLowerCase() === name.toLowerCase()) return null;
  return (
    <>
      for <span translate="no">{clip(name, 40)}</span>{' '}
    </>
  );
}

export function VerdictBox(): ReactNode {
  const answer = useSelector((state) => state.answer);
  const site = useSite();
  const isFileMissing = useSelector(lacksSiteFile);
  const [fact] = useFreshResult(urlFactsJob) ?? [];
  if (answer.kind !== 'judged') {
    return (
      <div role="status" aria-label="Verdict" aria-live="off" className={`verdict ${answer.kind}`}>
        <Prose text={answer.message} />
      </div>
    );
  }
  const { crawler, explanation, file } = answer;
  const { verdict } = explanation;
  // An answer that is not about the URL's own site gets no colour to trust.
  const isInconclusive =
    isFileMissing || isElsewhere(answer.site, site) || describeNoRobotsTxt(file) !== null;
  const isDoubtful = isInconclusive || (verdict.allowed && Boolean(fact?.but));
  const tone = isDoubtful ? 'inconclusive' : verdict.allowed ? 'allowed' : 'blocked';
  return (
    <div role="status" aria-label="Verdict" aria-live="off" className={`verdict ${tone}`}>
      <div>
        <VerdictWord allowed={verdict.allowed} /> <Subject crawler={crawler} />
        <Prose text={describeReason(explanation)} />
        {isInconclusive && isExample(file) && ', in the example'}
        {isFileMissing && <b>, but only in this empty draft</b>}
        {verdict.allowed && fact?.but && <b>, but {fact.but}</b>}
      </div>
    </div>
  );
}
