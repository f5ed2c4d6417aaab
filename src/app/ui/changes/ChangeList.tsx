import type { ReactNode } from 'react';
import type { Area, ChangeReport } from '../../../core/analysis/change-report.ts';
import { formatNumber } from '../../../core/text/words.ts';
import { describeCrawlers } from '../../../core/wording/names.ts';
import { describeUrlCount } from '../../../core/wording/risks.ts';
import { describeTerm, readable } from '../../../core/wording/terms.ts';
import { askAbout } from '../../commands/view.ts';
import { Icon } from '../common/Icon.tsx';
import { LineLink, Prose } from '../common/Prose.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { useWorkbench } from '../hooks.ts';

function AreaItem({ area, metric }: { area: Area; metric: string | null }): ReactNode {
  const workbench = useWorkbench();
  const { term, share, url, agent, crawlers, before, after, urls } = area;
  return (
    <li>
      <div>
        <b>
          <Prose text={describeTerm(term, share)} />
        </b>{' '}
        for {describeCrawlers(crawlers)}{' '}
        <button
          type="button"
          className="link"
          title={url}
          onClick={() => askAbout(workbench, { agent, url })}
        >
          Test an example
        </button>
      </div>
      <dl className="before-after">
        {urls && (
          <>
            <dt>Yours</dt>
            <dd>
              {describeUrlCount(urls, metric)}, such as{' '}
              <code translate="no">{readable(urls.example)}</code>
            </dd>
          </>
        )}
        <dt>Before</dt>
        <dd>
          {before ? (
            <>
              line {before.line} <code translate="no">{before.text}</code>
            </>
          ) : (
            'no rule'
          )}
        </dd>
        <dt>Now</dt>
        <dd>
          {after ? (
            <>
              <LineLink line={after.line} /> <code translate="no">{after.text}</code>
            </>
          ) : (
            'no rule'
          )}
        </dd>
      </dl>
    </li>
  );
}

export function ChangeList({
  report,
  allowed,
}: {
  report: ChangeReport;
  allowed: boolean;
}): ReactNode {
  const areas = allowed ? report.allowed : report.blocked;
  const [shown, more] = useShowMore(areas.shown, 8);
  if (areas.total === 0) return null;
  const title = allowed ? 'Newly allowed' : 'Newly blocked';
  return (
    <div>
      <h2 className={`verdict-word ${allowed ? 'allowed' : 'blocked'}`}>
        <Icon name={allowed ? 'check' : 'blocked'} />
        {title}
      </h2>
      <ul className="ruled" aria-label={title}>
        {shown.map((area, index) => (
          <AreaItem key={index} area={area} metric={report.metric} />
        ))}
      </ul>
      {more ||
        (areas.total > shown.length && (
          <p className="muted">{formatNumber(areas.total - shown.length)} more are not listed.</p>
        ))}
    </div>
  );
}
