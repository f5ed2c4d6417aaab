import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { clip, formatNumber, inert } from '../../../core/base/text/words.ts';
import { isOnHost } from '../../../core/evidence/lists/hosts.ts';
import type { Query } from '../../../core/evidence/lists/query.ts';
import type { Row } from '../../../core/evidence/lists/view.ts';
import { nameOf } from '../../../core/robots/crawlers/catalogue.ts';
import { setQuery, testListedUrl } from '../../commands/url-list.ts';
import type { ListView } from '../../state/list-jobs.ts';
import { LinkButton } from '../common/buttons.tsx';
import { LineLink } from '../common/Prose.tsx';
import { VerdictWord } from '../common/VerdictWord.tsx';
import { useWorkbench } from '../hooks.ts';

/** The second line has the rule, a conflict or another host. On a phone, a row is a touch target. */
const ROW_HEIGHT = 46;
/** URLs of one site differ most at their end, so a long one is cut in the middle. */
const KEPT_END = 12;
/** Browsers cap an element's height, so a longer table would not scroll to its end. */
const PAGE_ROWS = 100_000;
/** Rows are fetched in blocks, so that slow scrolling seldom asks the worker. */
const BLOCK = 100;

function useRows(view: ListView, first: number, last: number): (index: number) => Row | undefined {
  const [fetched, setFetched] = useState({ from: 0, rows: [] as Row[] });
  const from = first - (first % BLOCK);
  const to = last - (last % BLOCK) + BLOCK;
  useEffect(() => {
    let isWanted = true;
    view.loaded.worker
      .run((jobs) => jobs.rows(from, to))
      .then(
        (rows) => isWanted && setFetched({ from, rows }),
        // The list was replaced, and the next view fetches its own rows.
        () => undefined,
      );
    return () => void (isWanted = false);
  }, [view, from, to]);
  return (index) => fetched.rows[index - fetched.from];
}

type Column = NonNullable<Query['sort']>['by'];

function Heading({ by, label, view }: { by: Column; label: string; view: ListView }): ReactNode {
  const { sort } = view.query;
  const workbench = useWorkbench();
  const direction = sort?.by !== by ? undefined : sort.descending ? 'descending' : 'ascending';
  const descending = direction ? direction === 'ascending' : by === 'weight' || by === 'hits';
  return (
    <th className={`by-${by}`} aria-sort={direction}>
      <LinkButton onClick={() => setQuery(workbench, { sort: { by, descending } })}>
        {label}
      </LinkButton>
    </th>
  );
}

function VerdictCell({
  verdict,
  isOwn,
}: {
  verdict: Row['others'][number];
  isOwn: boolean;
}): ReactNode {
  const { allowed, line, rule } = verdict;
  return (
    <td className="by-verdict" title={inert(rule)}>
      {allowed === null ? (
        <span className="muted">not tested</span>
      ) : (
        <VerdictWord allowed={allowed} />
      )}
      {line !== null && (
        <div className="row-note by-line">{isOwn ? <LineLink line={line} /> : `line ${line}`}</div>
      )}
    </td>
  );
}

function Cells({ row, site, view }: { row: Row; site: string; view: ListView }): ReactNode {
  const { weightLabel, hasHits, hasFacts } = view.loaded.contents;
  const workbench = useWorkbench();
  const isOnSite = row.site !== '' && row.url.startsWith(`${row.site}/`);
  const path = inert(isOnSite ? row.url.slice(row.site.length) : row.url);
  const otherSite = isOnSite && row.site !== site ? row.site : '';
  const end =
    path.length > 2 * KEPT_END ? [...path.slice(-2 * KEPT_END)].slice(-KEPT_END).join('') : '';
  return (
    <>
      <td>
        <LinkButton
          className="mono"
          translate="no"
          aria-label={clip(otherSite + path, 300)}
          title={inert(clip(row.url, 500))}
          onClick={() => testListedUrl(workbench, row)}
        >
          <span>{clip(path.slice(0, path.length - end.length), 300)}</span>
          <span>{end}</span>
        </LinkButton>
        {(otherSite || row.agent || row.conflict || row.rule) && (
          <div className="row-note" title={inert(row.conflict)}>
            <span translate="no">{otherSite.replace(/^https:\/\//, '')}</span>{' '}
            {row.agent && <span>for {row.agent} </span>}
            <span className="conflict">{inert(row.conflict)}</span>{' '}
            <code translate="no">{inert(row.rule)}</code>
          </div>
        )}
      </td>
      {weightLabel !== null && <td className="by-weight">{formatNumber(row.weight)}</td>}
      {hasHits && <td className="by-hits">{formatNumber(row.hits)}</td>}
      {hasFacts && (
        <td className="says" title={inert(row.says.join(', '))}>
          {row.says.map((fact) => (
            <span key={fact} className="badge">
              {inert(clip(fact, 100))}
            </span>
          ))}
        </td>
      )}
      {[row, ...row.others].map((verdict, index) => (
        <VerdictCell key={index} verdict={verdict} isOwn={row.isOwn} />
      ))}
    </>
  );
}

function Page({ view, offset }: { view: ListView; offset: number }): ReactNode {
  // The tab scrolls, and the table is as tall as its rows.
  const [table, setTable] = useState<HTMLElement | null>(null);
  const scroller = table?.closest<HTMLElement>('[role="tabpanel"]') ?? null;
  const [margin, setMargin] = useState(0);
  const size = Math.min(PAGE_ROWS, view.shown - offset);

  const site =
    view.query.site ||
    (view.sites.find((entry) => isOnHost(entry.site, view.drafts.host))?.site ?? '');
  // eslint-disable-next-line react-hooks/incompatible-library -- no compiler memoises this component
  const virtual = useVirtualizer({
    count: size,
    getScrollElement: () => scroller,
    scrollMargin: margin,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  });
  // What stands above it can change with any render.
  // eslint-disable-next-line react-hooks/exhaustive-deps
  useLayoutEffect(() => void (table && setMargin(table.offsetTop)));
  const items = virtual.getVirtualItems();
  const first = items[0]?.index ?? 0;
  const last = items.at(-1)?.index ?? 0;
  const rowAt = useRows(view, offset + first, offset + last);
  const { weightLabel, hasHits, hasFacts } = view.loaded.contents;
  useEffect(() => {
    if (table && scroller && scroller.scrollTop > table.offsetTop)
      scroller.scrollTo(0, table.offsetTop);
  }, [table, scroller, view.query, offset]);
  return (
    <div className="url-table" ref={setTable}>
      <table aria-label="Results" aria-rowcount={view.shown + 1}>
        <thead>
          <tr>
            <Heading by="url" label="URL" view={view} />
            {weightLabel && <Heading by="weight" label={clip(weightLabel, 30)} view={view} />}
            {hasHits && <Heading by="hits" label="Hits" view={view} />}
            {hasFacts && <th className="says">Page says</th>}
            <Heading
              by="verdict"
              label={view.forOthers > 0 ? 'Its crawler' : clip(nameOf(view.crawler), 30)}
              view={view}
            />
            {view.others.map(nameOf).map((name) => (
              <th key={name} className="by-verdict" title={name} translate="no">
                <span>{clip(name, 30)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr aria-hidden style={{ height: first * ROW_HEIGHT }} />
          {items.map(({ index }) => {
            const row = rowAt(offset + index);
            return (
              <tr key={index} aria-rowindex={offset + index + 2} style={{ height: ROW_HEIGHT }}>
                {row ? <Cells row={row} site={site} view={view} /> : <td className="muted">…</td>}
              </tr>
            );
          })}
          <tr aria-hidden style={{ height: (size - last - 1) * ROW_HEIGHT }} />
        </tbody>
      </table>
    </div>
  );
}

export function UrlTable({ view }: { view: ListView }): ReactNode {
  const [chosen, setChosen] = useState({ query: view.query, offset: 0 });
  if (view.shown === 0) return <p className="muted">No URLs match this filter.</p>;
  const offset = chosen.query === view.query && chosen.offset < view.shown ? chosen.offset : 0;
  const offsets = Array.from(
    { length: Math.ceil(view.shown / PAGE_ROWS) },
    (_, page) => page * PAGE_ROWS,
  );
  return (
    <>
      {offsets.length > 1 && (
        <label className="fine-print">
          Rows{' '}
          <select
            value={offset}
            onChange={({ target }) =>
              setChosen({ query: view.query, offset: Number(target.value) })
            }
          >
            {offsets.map((from) => (
              <option key={from} value={from}>
                {formatNumber(from + 1)} to {formatNumber(Math.min(view.shown, from + PAGE_ROWS))}
              </option>
            ))}
          </select>
        </label>
      )}
      <Page view={view} offset={offset} />
    </>
  );
}
