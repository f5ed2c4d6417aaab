import { memoize } from '../../base/memo.ts';
import { hostOf } from '../../robots/match/url.ts';
import type { CheckedPage, SiteCheck, SiteRequest } from './stored-check.ts';

export const SITE_CHECK_FORMAT = 'robots-workbench-site-check';

export const RESOURCES = ['stylesheet', 'script', 'image', 'font', 'data'] as const;

/** `usual-sitemap` is `/sitemap.xml` where the file names none. */
export const SITEMAP_PURPOSES = ['sitemap', 'usual-sitemap', 'child-sitemap'] as const;

/** The user names a page, a sitemap lists it, or a page links to it. Nobody says that any other exists. */
export const PAGE_PURPOSES = [
  'home',
  'named-page',
  'listed-page',
  'linked-page',
  'other-page',
] as const;

/** Why a URL is requested. A `probe` asks for the home page with a crawler's user-agent. */
export const REQUEST_PURPOSES = [
  'robots',
  'misplaced',
  'llms',
  'probe',
  ...SITEMAP_PURPOSES,
  ...PAGE_PURPOSES,
] as const;

/** `wrong` is another kind of content, and `invalid` the right kind with a fault that makes Google reject it. */
export const OUTCOMES = [
  'read',
  'cut',
  'wrong',
  'invalid',
  'missing',
  'failed',
  'refused',
  'not-asked',
] as const;

export type RequestPurpose = (typeof REQUEST_PURPOSES)[number];
export type RequestOutcome = (typeof OUTCOMES)[number];

/** What became of a request. */
export type RequestResult = Pick<SiteRequest, 'outcome' | 'reason'>;

export function resultOfStatus(status: number): RequestResult {
  if (status >= 200 && status < 300) return { outcome: 'read' };
  const reason = `It answered with status ${status}.`;
  if ([401, 402, 403, 406, 429, 451].includes(status)) return { outcome: 'refused', reason };
  return { outcome: status >= 400 && status < 500 ? 'missing' : 'failed', reason };
}

export const CHALLENGED: RequestResult = {
  outcome: 'refused',
  reason: 'A firewall answered with its test for bots.',
};

export function wasRead({ outcome }: RequestResult): boolean {
  return outcome === 'read' || outcome === 'cut';
}

/** It says nothing about the site. */
export function isGap({ outcome }: RequestResult): boolean {
  return outcome === 'refused' || outcome === 'not-asked';
}

export function requestsFor(
  check: SiteCheck | null,
  ...purposes: readonly RequestPurpose[]
): SiteRequest[] {
  return check?.requests.filter(({ purpose }) => purposes.includes(purpose)) ?? [];
}

/** Every URL that answered, once each, redirects included. */
export const pagesOf = memoize((check: SiteCheck): CheckedPage[] => {
  const all = requestsFor(check, ...PAGE_PURPOSES).flatMap(({ pages = [] }) => pages);
  return [...new Map(all.map((page) => [page.url, page])).values()];
});

/** The page that a request's redirects end on, if it was read. */
export function finalPageOf(request: SiteRequest): CheckedPage | undefined {
  const page = request.pages?.at(-1);
  return wasRead(request) && !page?.redirect ? page : undefined;
}

export function homePageOf(check: SiteCheck | null): CheckedPage | undefined {
  return requestsFor(check, 'home').map(finalPageOf).find(Boolean);
}

/** A robots.txt that is not at the root, and that the root does not serve. */
export function misplacedFileOf(check: SiteCheck | null): SiteRequest | undefined {
  return requestsFor(check, 'misplaced').find(wasRead);
}

/** The requests with a crawler's user-agent that failed, while our own was served. */
export function refusedProbesOf(check: SiteCheck | null): SiteRequest[] {
  return requestsFor(check, 'probe').filter(({ outcome }) =>
    ['missing', 'failed', 'refused'].includes(outcome),
  );
}

/** For the page's thread, which a million URLs would freeze. */
export function withoutUrls(check: SiteCheck): SiteCheck {
  const requests = check.requests.map((request) => ({
    ...request,
    urls: undefined,
    images: undefined,
  }));
  return { ...check, requests };
}

/** The name that it is stored under. A later check of the same site takes its place. */
export function siteCheckName(origin: string): string {
  return `Check of ${hostOf(origin)}`;
}

export function latestCheckOf(
  checks: readonly SiteCheck[] | undefined,
  host: string,
): SiteCheck | null {
  return checks?.findLast(({ origin }) => hostOf(origin) === host) ?? null;
}
