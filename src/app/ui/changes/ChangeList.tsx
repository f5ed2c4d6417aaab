import type { ReactNode } from 'react';
import type { Area, Areas } from '../../../core/analysis/change-report.ts';
import { affectedIn, describeAffected } from '../../../core/lists/impact.ts';
import { count, formatNumber } from '../../../core/text/words.ts';
import { describeCrawlers } from '../../../core/wording/changes.ts';
import { describeTerm } from '../../../core/wording/terms.ts';
import { askAbout } from '../../commands/view.ts';
import { impactJob } from '../../state/list-jobs.ts';
import { Icon } from '../common/Icon.tsx';
import { LineLink, Prose } from '../common/Prose.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { useJob, useWorkbench } from '../hooks.ts';

function OwnUrlsIn({ area }: { area: Area }): ReactNode {
  const { result, isStale } = useJob(impactJob, null);
  const affected =
    result && !isStale && area.crawlers.includes(result.agent) && affectedIn(result.impact, area);
  if (!affected) return null;
  return (
    <>
      <dt>Yours</dt>
      <dd>
        <Prose text={describeAffected(affected, result.weightLabel)} />
      </dd>
    </>
  );
}

function AreaItem({ area }: { area: Area }): ReactNode {
  const workbench = useWorkbench();
  const { term, share, url, agent, crawlers, before, after, pairs } = area;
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
        <OwnUrlsIn area={area} />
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
        {pairs.length > 1 && (
          <>
            <dt>Also</dt>
            <dd>where it meets {count(pairs.length - 1, 'other rule')}</dd>
          </>
        )}
      </dl>
    </li>
  );
}

export function ChangeList({ areas, allowed }: { areas: Areas; allowed: boolean }): ReactNode {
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
          <AreaItem key={index} area={area} />
        ))}
      </ul>
      {more ||
        (areas.total > shown.length && (
          <p className="muted">{formatNumber(areas.total - shown.length)} more are not listed.</p>
        ))}
    </div>
  );
}
