import { detached } from '../../base/text/encoding.ts';
import { tryQuickAddress } from '../../robots/match/request-path.ts';
import { InvalidUrlError, type Address } from '../../robots/match/url.ts';
import { RESOURCES } from '../site/site-check.ts';
import type { FactColumns } from './fact-columns.ts';
import { isClearUrl } from './intake.ts';
import { noindexedBy } from './robots-tag.ts';

export type Resource = (typeof RESOURCES)[number];

/** What a crawl or a browser saw at a URL. Only what is out of the ordinary is kept. */
export interface PageFacts {
  /** Where it is not 200. */
  status?: number;
  /** As `noindexedBy` gives them. */
  noindex?: string[];
  /** Where it is another URL. */
  canonical?: Address;
  redirect?: Address;
  resource?: Resource;
  /** The rows of the pages that load it, where those are known. */
  loadedBy?: number[];
}

function targetOf(cell: string | undefined, page: Address): Address | undefined {
  if (!cell || !/[/.?]/.test(cell) || /^n\/a$/i.test(cell)) return undefined;
  const { site } = page;
  const origin = site.includes('://') ? site : `https://${site || 'page.invalid'}`;
  const base = origin + page.path;
  const isAbsolute = isClearUrl(cell) && !cell.startsWith('/');
  if (!isAbsolute && !URL.canParse(cell, base)) return undefined;
  const target = tryQuickAddress(isAbsolute ? cell : new URL(cell, base).href);
  if (target instanceof InvalidUrlError) return undefined;
  if (target.site === origin && target.path === page.path) return undefined;
  return {
    site: target.site === origin ? site : detached(target.site),
    path: detached(target.path),
  };
}

interface FactReader {
  /** Of the columns that it reads. */
  names: string[];
  read: (row: readonly string[], page: Address) => PageFacts;
}

export function factReader(names: readonly string[], columns: FactColumns): FactReader {
  const { status: statuses, tag: tags, indexability } = columns;
  const { canonical: canonicals, redirect: redirects } = columns;
  const addressees = tags.map(
    (column) => /[a-z]+bot\b/.exec(names[column]?.toLowerCase().replace(/^meta/, '') ?? '')?.[0],
  );

  function read(row: readonly string[], page: Address): PageFacts {
    const cells = (columns: number[]): string[] =>
      columns.map((column) => row[column]?.trim() ?? '');
    const status = cells(statuses).find((cell) => /^[1-5]\d\d\b/.test(cell));
    const written = cells(tags);
    // The summary column does not say for whom, so it counts only where the tags are missing.
    const noindex = written.some(Boolean)
      ? written.flatMap((cell, at) => noindexedBy(cell, addressees[at]))
      : cells(indexability).flatMap((cell) => noindexedBy(cell));
    const canonical = cells(canonicals).find(Boolean);
    const facts: PageFacts = {
      status: status === undefined || status.startsWith('200') ? undefined : parseInt(status),
      noindex: noindex.length > 0 ? noindex.map(detached) : undefined,
      canonical: canonical === page.site + page.path ? undefined : targetOf(canonical, page),
      redirect: targetOf(cells(redirects).find(Boolean), page),
    };
    // An empty cell says "none" only of a page that was fetched, and a crawler skips what is blocked.
    const wasFetched = status !== undefined || statuses.length === 0;
    const isTold: Record<string, boolean> = {
      status: status !== undefined,
      noindex: tags.length + indexability.length > 0,
      canonical: canonicals.length > 0,
      redirect: redirects.length > 0 || /^2/.test(status ?? ''),
    };
    return Object.fromEntries(
      Object.entries(facts).filter(
        ([name, value]) => value !== undefined || (wasFetched && isTold[name]),
      ),
    );
  }

  const telling = [...tags, ...indexability, ...canonicals, ...redirects];
  // Any table may have a column called Status.
  const used = telling.length > 0 ? [...statuses, ...telling] : [];
  return { names: used.map((column) => names[column] ?? ''), read };
}
