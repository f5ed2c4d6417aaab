import type { ReactNode } from 'react';
import { clip, formatNumber } from '../../../core/base/text/words.ts';
import type { Area, ChangeReport } from '../../../core/effects/changes/change-report.ts';
import { describeStakes } from '../../../core/effects/changes/risk-words.ts';
import {
  describeCrawlers,
  describeTerm,
  describeUrlCount,
  readable,
} from '../../../core/effects/phrases.ts';
import { showUrls } from '../../commands/view.ts';
import { LinkButton, TestLink } from '../common/buttons.tsx';
import { Icon } from '../common/Icon.tsx';
import { LineLink, Prose } from '../common/Prose.tsx';
import { TableHead } from '../common/TableHead.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { VerdictWord } from '../common/VerdictWord.tsx';
import { useWorkbench } from '../hooks.ts';

const ROWS_SHOWN = 8;

interface RowProps {
  area: Area;
  allowed: boolean;
  metric: string | null;
  hasUrls: boolean;
}

function ListedUrls({ area: { urls }, allowed, metric }: RowProps): ReactNode {
  const workbench = useWorkbench();
  return (
    urls && (
      <LinkButton
        title={`Such as ${readable(urls.example)}`}
        onClick={() => showUrls(workbench, allowed ? 'newlyAllowed' : 'newlyBlocked')}
      >
        {describeUrlCount(urls, metric)}
      </LinkButton>
    )
  );
}

function Row(props: RowProps): ReactNode {
  const { area, allowed, hasUrls } = props;
  const { term, share, stakes, url, urls, agent, crawlers, before, after } = area;
  return (
    <tr>
      <td>
        <VerdictWord allowed={allowed} />
      </td>
      <th scope="row">
        <TestLink title="Test an example" question={{ agent, url: urls?.example ?? url }}>
          <Prose text={describeTerm(term, share)} />
        </TestLink>
        {stakes.length > 0 && (
          <div className="severity error">
            <Icon name="error" /> This includes {describeStakes({ stakes, urls: null }, null)}
          </div>
        )}
      </th>
      <td>{describeCrawlers(crawlers, 2)}</td>
      <td>
        {after ? (
          <span title={after.text}>
            <LineLink line={after.line} />
          </span>
        ) : (
          'No rule'
        )}
        {before && (
          <div className="muted">
            was <code translate="no">{clip(before.text, 40)}</code>
          </div>
        )}
      </td>
      {hasUrls && (
        <td>
          <ListedUrls {...props} />
        </td>
      )}
    </tr>
  );
}

/** The worst first. A risky change is never behind "Show more". */
export function ChangeTable({ report }: { report: ChangeReport }): ReactNode {
  const { blocked, allowed, metric } = report;
  const rows = [
    ...blocked.shown.map((area) => ({ area, allowed: false })),
    ...allowed.shown.map((area) => ({ area, allowed: true })),
  ].sort((a, b) => a.area.rank - b.area.rank);
  const risky = rows.filter(({ area }) => area.stakes.length > 0);
  const [others, more] = useShowMore(rows.slice(risky.length), ROWS_SHOWN);
  const unlisted = blocked.total + allowed.total - rows.length;
  const hasUrls = rows.some(({ area }) => area.urls);
  if (rows.length === 0) return null;
  return (
    <div>
      <table className="ruled-table change-table" aria-label="Changes">
        <TableHead headings={['Now', 'What', 'Crawlers', 'Rule', hasUrls && 'Your URLs']} />
        <tbody>
          {[...risky, ...others].map((row, index) => (
            <Row key={index} {...row} metric={metric} hasUrls={hasUrls} />
          ))}
        </tbody>
      </table>
      {more ||
        (unlisted > 0 && <p className="muted">{formatNumber(unlisted)} more are not listed.</p>)}
    </div>
  );
}
