import { useState, type ReactNode } from 'react';
import { count, formatNumber, formatShares, inert } from '../../../core/base/text/words.ts';
import type { BotActivity } from '../../../core/evidence/logs/activity.ts';
import { formatShare } from '../../../core/evidence/logs/log-words.ts';
import { hitsIn, type DaySpan } from '../../../core/evidence/logs/statuses.ts';
import { takeFiles } from '../../commands/drop.ts';
import { neverCrawledJob } from '../../state/log-jobs.ts';
import { Dialog } from '../common/Dialog.tsx';
import { Icon } from '../common/Icon.tsx';
import { TableHead } from '../common/TableHead.tsx';
import { FileButton, LinkButton, TestLink } from '../common/buttons.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { useJob, useWorkbench } from '../hooks.ts';
import { DayChart, DayTable, STATUS_CLASSES } from './DayChart.tsx';

interface UrlsProps extends DialogProps {
  paths: string[];
  total: number;
}

function UrlsDialog({ paths, total, onClose }: UrlsProps): ReactNode {
  const [shown, more] = useShowMore(paths, 50);
  return (
    <Dialog title="Sitemap URLs never crawled" onClose={onClose}>
      <p className="muted">
        These URLs are allowed, and this bot requested none of them in these logs. Choose one to
        test it.
        {total > paths.length && ` These are the first ${formatNumber(paths.length)}.`}
      </p>
      <ul className="ruled">
        {shown.map((url) => (
          <li key={url}>
            <TestLink question={{ url }} onAsked={onClose}>
              <code translate="no">{inert(url)}</code>
            </TestLink>
          </li>
        ))}
      </ul>
      {more}
    </Dialog>
  );
}

function NeverCrawled(): ReactNode {
  const workbench = useWorkbench();
  const { result, error } = useJob(neverCrawledJob);
  const [isOpen, setIsOpen] = useState(false);
  if (!result) return !error && 'Counting…';
  if (!result.hasSitemap)
    return (
      <FileButton
        multiple
        className="link"
        onFiles={(files) => takeFiles(workbench, files, 'list')}
      >
        Add a sitemap to see what was never crawled
      </FileButton>
    );
  if (result.total === 0) return 'Every allowed sitemap URL was crawled';
  return (
    <>
      <LinkButton aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        {count(result.total, 'sitemap URL was', 'sitemap URLs were')} never crawled
      </LinkButton>
      {isOpen && <UrlsDialog {...result} onClose={() => setIsOpen(false)} />}
    </>
  );
}

interface Props {
  bot: BotActivity;
  judged: NonNullable<BotActivity['judged']>;
  span: DaySpan | null;
  logged: number[];
}

/** What one bot asked for by day, and what it was answered. */
export function Figures({ bot, judged: { own, saved }, span, logged }: Props): ReactNode {
  const [showsDetails, setShowsDetails] = useState(false);
  const classOf = (status: number): number =>
    Math.min(3, Math.max(0, Math.floor(status / 100) - 2));
  const shares = formatShares(
    STATUS_CLASSES.map((_, index) => hitsIn(own.statuses, (status) => classOf(status) === index)),
  );
  const hasStatuses = own.statuses.length > 0;
  const days = span && span[1] > span[0] && { byDay: bot.byDay, span, logged };
  return (
    <div className="stack figures">
      {days && <DayChart {...days} />}
      <div className="row day-key">
        {hasStatuses &&
          STATUS_CLASSES.map((name, index) => (
            <span key={name}>
              <i data-class={index} /> {name} <b>{shares[index]}</b>
            </span>
          ))}
        {(hasStatuses || days) && (
          <LinkButton aria-expanded={showsDetails} onClick={() => setShowsDetails(!showsDetails)}>
            Details <Icon name="chevron" />
          </LinkButton>
        )}
        <span className="push-right">
          <NeverCrawled key={bot.name} />
        </span>
      </div>
      {showsDetails && (
        <div className="log-details">
          {hasStatuses && (
            <table className="ruled-table numbers" aria-label="Requests by status code">
              <TableHead headings={['Status', 'Requests', 'Share']} />
              <tbody>
                {own.statuses.map(([status, hits]) => (
                  <tr key={status}>
                    <th scope="row">{status}</th>
                    <td>{formatNumber(hits)}</td>
                    <td>{formatShare(hits, hitsIn(own.statuses))}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
          {days && <DayTable {...days} hasStatuses={hasStatuses} />}
        </div>
      )}
      {saved.hits > 0 && (
        <p>
          Your edit would have saved <b>{formatShare(saved.hits, own.hits)}</b> of these requests.
        </p>
      )}
      {bot.hits > own.hits && (
        <p className="muted">
          {count(bot.hits - own.hits, 'more request')} with this user-agent may be fake, by the IP
          address.
        </p>
      )}
    </div>
  );
}
