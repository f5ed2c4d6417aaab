import { memoize } from '../base/memo.ts';
import { code, say, sentences, type Message } from '../base/text/message.ts';
import { clip, formatDay } from '../base/text/words.ts';
import {
  REQUEST_PURPOSES,
  requestsFor,
  type RequestOutcome,
  type RequestPurpose,
} from '../evidence/site/site-check.ts';
import type { SiteRequest } from '../evidence/site/stored-check.ts';
import { resolveCrawler } from '../robots/crawlers/find.ts';
import { createMatcher } from '../robots/match/matcher.ts';
import { sitemapLinesOf } from '../robots/readings/fields.ts';
import { answersIn, refusalOf, type Evidence } from './evidence.ts';
import type { Area, Severity } from './rule.ts';

/** A problem, by its code and its severity. `not-checked` is a gap: it says nothing about the site. */
type Verdict = [
  code: 'not-checked' | 'page-broken' | 'sitemap-broken' | 'crawler-refused',
  Severity,
];

/** `fine` is a pass, or the absence of something that need not exist. */
type Row = Record<RequestOutcome, Verdict | 'fine'>;

const GAP: Verdict = ['not-checked', 'info'];
const NOTABLE_GAP: Verdict = ['not-checked', 'warning'];

const every = (
  verdict: Verdict | 'fine',
): Record<'wrong' | 'invalid' | 'missing' | 'failed', Verdict | 'fine'> => ({
  wrong: verdict,
  invalid: verdict,
  missing: verdict,
  failed: verdict,
});

/** Nothing says that it exists, so only its content can matter. */
const OPTIONAL: Row = {
  read: 'fine',
  cut: 'fine',
  ...every('fine'),
  refused: 'fine',
  'not-asked': 'fine',
};

const SITEMAP: Row = {
  read: 'fine',
  cut: NOTABLE_GAP,
  ...every(['sitemap-broken', 'warning']),
  refused: NOTABLE_GAP,
  'not-asked': GAP,
};

const PAGE: Row = {
  read: 'fine',
  cut: GAP,
  wrong: GAP,
  invalid: GAP,
  missing: ['page-broken', 'warning'],
  failed: ['page-broken', 'warning'],
  refused: GAP,
  'not-asked': GAP,
};

const OF_PAGES: Area[] = ['tags', 'resources'];
const OF_SITEMAPS: Area[] = ['sitemaps', 'pages'];

/** What each outcome means for each purpose, and the areas that depend on it. There is no default. */
const TABLE: Record<RequestPurpose, [Row, Area[]]> = {
  // Any answer but a refusal is what crawlers get too, and `readResponse` says what it means to them.
  robots: [{ ...OPTIONAL, refused: ['not-checked', 'error'] }, ['live']],
  misplaced: [OPTIONAL, []],
  llms: [OPTIONAL, []],
  sitemap: [SITEMAP, OF_SITEMAPS],
  'child-sitemap': [SITEMAP, OF_SITEMAPS],
  'usual-sitemap': [
    { ...SITEMAP, wrong: 'fine', missing: 'fine', failed: GAP, refused: GAP },
    OF_SITEMAPS,
  ],
  home: [
    {
      ...PAGE,
      missing: ['page-broken', 'error'],
      failed: ['page-broken', 'error'],
      refused: NOTABLE_GAP,
    },
    OF_PAGES,
  ],
  'named-page': [
    { ...PAGE, cut: NOTABLE_GAP, refused: NOTABLE_GAP, 'not-asked': NOTABLE_GAP },
    OF_PAGES,
  ],
  'listed-page': [{ ...PAGE, missing: ['sitemap-broken', 'warning'] }, [...OF_PAGES, 'pages']],
  'linked-page': [{ ...PAGE, wrong: 'fine', missing: ['page-broken', 'info'] }, OF_PAGES],
  'other-page': [{ ...PAGE, wrong: 'fine', missing: 'fine' }, OF_PAGES],
  probe: [
    {
      ...PAGE,
      missing: ['crawler-refused', 'warning'],
      failed: ['crawler-refused', 'warning'],
      refused: ['crawler-refused', 'warning'],
    },
    ['firewall'],
  ],
};

/** A request that did not pass. */
export interface Shortfall extends SiteRequest {
  code: Verdict[0];
  severity: Severity;
  areas: Area[];
}

/** Each host's robots.txt, which may have been fetched since, and then the requests of the site check. */
function requestsIn(evidence: Evidence): SiteRequest[] {
  const { siteCheck, file } = evidence;
  const files = [...answersIn(evidence)].map(([host, response]): SiteRequest => ({
    url: response.url,
    purpose: 'robots',
    outcome: 'read',
    ...refusalOf(response, host, evidence),
  }));
  const named = new Set(sitemapLinesOf(file).map(({ value }) => value));
  const fromLines = new Set(requestsFor(siteCheck, 'sitemap').map(({ url }) => url));
  // Neither a crawler that this file blocks matters, nor a sitemap that it no longer names.
  const matters = ({ purpose, url, root, agent = '' }: SiteRequest): boolean => {
    if (purpose === 'probe') return createMatcher(file, resolveCrawler(agent))(url).allowed;
    const first = root ?? url;
    return !fromLines.has(first) || named.has(first);
  };
  return [...files, ...(siteCheck?.requests.filter(matters) ?? [])];
}

export const shortfallsIn = memoize((evidence: Evidence): Shortfall[] =>
  requestsIn(evidence).flatMap((request) => {
    const [row, areas] = TABLE[request.purpose];
    const verdict = row[request.outcome];
    if (verdict === 'fine') return [];
    const [code, severity] = verdict;
    // A dead link leaves no page unread.
    const isDeadLink = code === 'page-broken' && severity === 'info';
    return [{ ...request, code, severity, areas: isDeadLink ? [] : areas }];
  }),
);

export function shortfallsWith(
  evidence: Evidence,
  code: Verdict[0],
  purposes: readonly RequestPurpose[] = REQUEST_PURPOSES,
): Shortfall[] {
  return shortfallsIn(evidence).filter(
    (each) => each.code === code && purposes.includes(each.purpose),
  );
}

/** The pages with one of some outcomes, where they are most of those that the latest check of a live site requested. */
export function mostPagesWith(
  { siteCheck }: Evidence,
  ...outcomes: RequestOutcome[]
): { some: SiteRequest[]; of: number } | null {
  const asked = requestsFor(siteCheck, 'home', 'named-page', 'listed-page', 'linked-page').filter(
    ({ outcome, at }) => outcome !== 'not-asked' && at === undefined,
  );
  const some = asked.filter(({ outcome }) => outcomes.includes(outcome));
  const areFewLinks =
    some.length <= FEW_LINKS &&
    some.every(({ purpose, outcome }) => purpose === 'linked-page' && outcome === 'missing');
  return siteCheck?.robots && some.length * 2 > asked.length && !areFewLinks
    ? { some, of: asked.length }
    : null;
}

export const FEW_LINKS = 3;

export function describeRequest({ url, agent, reason = '', at }: SiteRequest): Message {
  const subject = say`${code(clip(url, 200))}${agent ? ` (as ${clip(agent, 40)})` : ''}`;
  return sentences(
    reason.startsWith('It ')
      ? say`${subject}${reason.slice('It'.length)}`
      : say`${subject} was not read. ${reason}`,
    at !== undefined && `That was on ${formatDay(at)}.`,
  );
}
