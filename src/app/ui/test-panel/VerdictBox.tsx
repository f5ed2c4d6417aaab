import { Fragment, type ReactNode } from 'react';
import { isTrainingSwitch, nameOf } from '../../../core/crawlers/catalogue.ts';
import { isElsewhere } from '../../../core/formats/site.ts';
import type { Span } from '../../../core/match/glob.ts';
import { clip } from '../../../core/text/words.ts';
import { describeNoRobotsTxt } from '../../../core/wording/cautions.ts';
import { describeReason } from '../../../core/wording/verdict.ts';
import { isExample } from '../../state/example.ts';
import { Prose } from '../common/Prose.tsx';
import { VerdictWord } from '../common/VerdictWord.tsx';
import { useSelector, useSite } from '../hooks.ts';

function MarkedPath({ path, spans }: { path: string; spans: Span[] }): ReactNode {
  return (
    <code translate="no" className="tested-path" tabIndex={path.length > 80 ? 0 : undefined}>
      {spans.map(([from, to], index) => (
        <Fragment key={from}>
          {path.slice(spans[index - 1]?.[1] ?? 0, from)}
          <mark>{path.slice(from, to)}</mark>
        </Fragment>
      ))}
      {path.slice(spans.at(-1)?.[1] ?? 0)}
    </code>
  );
}

export function VerdictBox(): ReactNode {
  const answer = useSelector((state) => state.answer);
  const site = useSite();
  if (answer.kind !== 'judged') {
    return (
      <div role="status" aria-label="Verdict" aria-live="off" className={`verdict ${answer.kind}`}>
        <Prose text={answer.message} />
      </div>
    );
  }
  const { crawler, explanation, file } = answer;
  const { verdict, spans } = explanation;
  // An answer that is not about the URL's own site gets no colour to trust.
  const isMoot = isElsewhere(answer.site, site) || describeNoRobotsTxt(file) !== null;
  return (
    <div
      role="status"
      aria-label="Verdict"
      aria-live="off"
      className={`verdict ${isMoot ? 'moot' : verdict.allowed ? 'allowed' : 'blocked'}`}
    >
      <div>
        <VerdictWord allowed={verdict.allowed} />{' '}
        {isTrainingSwitch(crawler) ? (
          'for AI training'
        ) : (
          <>
            for <span translate="no">{clip(nameOf(crawler), 40)}</span>
          </>
        )}{' '}
        <Prose text={describeReason(crawler, explanation)} />
        {isMoot && isExample(file) && ', in the example'}
      </div>{' '}
      <MarkedPath path={verdict.path} spans={spans} />
    </div>
  );
}
