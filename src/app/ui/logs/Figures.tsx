import { useState, type ReactNode } from 'react';
import { formatNumber, inert } from '../../../core/base/text/words.ts';
import type { BotActivity } from '../../../core/evidence/logs/activity.ts';
import { formatShare } from '../../../core/evidence/logs/log-words.ts';
import { hitsIn, isError } from '../../../core/evidence/logs/statuses.ts';
import { takeFiles } from '../../commands/drop.ts';
import { isExample } from '../../state/example.ts';
import { neverCrawledJob } from '../../state/log-jobs.ts';
import { FileButton, LinkButton, TestLink } from '../common/buttons.tsx';
import { Dialog } from '../common/Dialog.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { useJob, useSelector, useWorkbench } from '../hooks.ts';

function Figure({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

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
  if (!result) return <small>{error ? 'Not known' : 'Counting…'}</small>;
  if (!result.hasSitemap)
    return (
      <small>
        <FileButton
          multiple
          className="link"
          onFiles={(files) => takeFiles(workbench, files, 'list')}
        >
          Add a sitemap
        </FileButton>
      </small>
    );
  if (result.total === 0) return '0';
  return (
    <>
      <LinkButton aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        {formatNumber(result.total)}
      </LinkButton>
      {isOpen && <UrlsDialog {...result} onClose={() => setIsOpen(false)} />}
    </>
  );
}

interface Props {
  bot: BotActivity;
  judged: NonNullable<BotActivity['judged']>;
}

export function Figures({ bot, judged: { own, saved } }: Props): ReactNode {
  const noSaving = useSelector(({ draft }) => {
    if (draft.text === draft.baseline.text) return 'No edit yet';
    return isExample(draft.baseline) && 'No original file to compare with';
  });
  const [commonest] = own.statuses
    .filter(([status]) => isError(status))
    .sort(([, a], [, b]) => b - a);
  return (
    <dl className="figures">
      <Figure label="Requests">
        {formatNumber(own.hits)}{' '}
        {bot.hits > own.hits && (
          <small>and {formatNumber(bot.hits - own.hits)} that may be fake</small>
        )}
      </Figure>
      <Figure label="Errors (4xx, 5xx)">
        {own.statuses.length > 0 ? (
          formatShare(hitsIn(own.statuses, isError), hitsIn(own.statuses))
        ) : (
          <small>{own.hits > 0 ? 'No statuses logged' : 'No verified requests'}</small>
        )}{' '}
        {commonest && <small>most often {commonest[0]}</small>}
      </Figure>
      <Figure label="Sitemap URLs never crawled">
        <NeverCrawled key={bot.name} />
      </Figure>
      <Figure label="Requests your edit saves">
        {noSaving ? <small>{noSaving}</small> : formatShare(saved.hits, own.hits)}
      </Figure>
    </dl>
  );
}
