import type { ReactNode } from 'react';
import { clip, count, inert, list } from '../../../core/base/text/words.ts';
import { WHOLE_LINE } from '../../../core/evidence/lists/choice.ts';
import {
  describeFactColumns,
  describeSkipped,
  describeTally,
} from '../../../core/evidence/lists/describe.ts';
import type { Columns, PartReport, Skipped } from '../../../core/evidence/lists/intake.ts';
import { unreadSitemapsIn } from '../../../core/evidence/lists/sitemap-names.ts';
import { isFullUrl } from '../../../core/robots/syntax/field-values.ts';
import { chooseColumns, loadSitemaps, removeListFile } from '../../commands/url-list.ts';
import type { Contents } from '../../workers/list.ts';
import { Caution } from '../common/alerts.tsx';
import { CrossButton, SmallButton } from '../common/buttons.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { useSelector, useWorkbench } from '../hooks.ts';
import { ReasonQuestion } from './ReasonQuestion.tsx';

function ColumnPickers({ part, columns }: { part: string; columns: Columns }): ReactNode {
  const { names, url, weight } = columns;
  const workbench = useWorkbench();
  const options = names.map((name, index) => (
    <option key={index} value={index + 1}>
      {inert(clip(name, 40))}
    </option>
  ));
  return (
    <div className="row fine-print">
      <label>
        URL column{' '}
        <select
          value={url < 0 ? WHOLE_LINE : url + 1}
          onChange={({ target }) => chooseColumns(workbench, part, { url: target.value })}
        >
          {options}
          <option>{WHOLE_LINE}</option>
        </select>
      </label>
      <label>
        Metric{' '}
        <select
          value={weight === null ? '' : weight + 1}
          onChange={({ target }) =>
            chooseColumns(workbench, part, { weight: target.value || null })
          }
        >
          <option value="">none</option>
          {options}
        </select>
      </label>
    </div>
  );
}

export function SitemapLinks({ urls }: { urls: string[] }): ReactNode {
  const workbench = useWorkbench();
  const [shown, more] = useShowMore(urls, 8);
  if (urls.length === 0) return null;
  return (
    <div>
      <p>
        {urls.some(isFullUrl) && (
          <SmallButton onClick={() => void loadSitemaps(workbench, urls.filter(isFullUrl))}>
            Load {count(urls.length, 'sitemap')}
          </SmallButton>
        )}{' '}
        Or open {urls.length === 1 ? 'it' : 'each one'}, copy all that it shows, and paste that
        here.
      </p>
      <ul>
        {shown.map((url, index) => (
          <li key={index}>
            {isFullUrl(url) ? (
              <a href={url} target="_blank" rel="noreferrer">
                {inert(clip(url, 200))}
              </a>
            ) : (
              inert(clip(url, 200))
            )}
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}

function skippedLine(skipped: Skipped): ReactNode {
  return (
    <p key={skipped.reason} className="fine-print">
      {describeSkipped(skipped)}
    </p>
  );
}

function Part({ part }: { part: PartReport }): ReactNode {
  const unread = unreadSitemapsIn(useSelector(({ list }) => list.loaded?.contents.sources) ?? []);
  const factColumns = describeFactColumns(part);
  const harmless = part.skipped.filter(({ isLoss }) => !isLoss);
  return (
    <>
      <p>
        <b>{inert(part.name)}</b>: {describeTally(part)}
      </p>
      {part.kind === 'HAR' && (
        <p className="fine-print">Only its URLs are kept: no cookies, headers or bodies.</p>
      )}
      {part.skipped.filter(({ isLoss }) => isLoss).map(skippedLine)}
      {(part.columns !== null || harmless.length > 0) && (
        <details className="fine-print">
          <summary>{part.columns ? 'Import settings' : 'Skipped rows'}</summary>
          {part.columns && <ColumnPickers part={part.name} columns={part.columns} />}
          {factColumns && <p>{factColumns}</p>}
          {harmless.map(skippedLine)}
        </details>
      )}
      <SitemapLinks urls={part.sitemaps.filter((url) => unread.has(url))} />
      {part.caution && <Caution>{part.caution}</Caution>}
    </>
  );
}

function Parts({ parts }: { parts: PartReport[] }): ReactNode {
  const [shown, more] = useShowMore(parts, 20);
  return (
    <>
      {shown.map((part, index) => (
        <Part key={index} part={part} />
      ))}
      {more}
    </>
  );
}

export function Sources({ contents }: { contents: Contents }): ReactNode {
  const workbench = useWorkbench();
  const [shown, more] = useShowMore([...contents.siteSources, ...contents.sources], 4);
  return (
    <div>
      <ul className="sources" aria-label="Sources">
        {shown.map(({ name, parts, unused, console }) => (
          <li key={name}>
            <div className="stack">
              <Parts parts={parts} />
              {console?.isAsked && <ReasonQuestion exported={console} />}
              {unused.length > 0 && !console && (
                <p className="fine-print">
                  No list of URLs in{' '}
                  {list(
                    unused.map((part) => part.replace(`${name} › `, '')),
                    6,
                  )}
                  .
                </p>
              )}
            </div>
            <CrossButton
              label={`Remove ${name}`}
              onClick={() => void removeListFile(workbench, { name, parts, unused })}
            />
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}
