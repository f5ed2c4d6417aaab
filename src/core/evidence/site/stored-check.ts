import * as v from 'valibot';
import { parseStored, validate } from '../../base/validate.ts';
import {
  CHALLENGED,
  isGap,
  OUTCOMES,
  REQUEST_PURPOSES,
  RESOURCES,
  resultOfStatus,
  SITE_CHECK_FORMAT,
  siteCheckName,
  wasRead,
  type RequestPurpose,
  type RequestResult,
} from './site-check.ts';
import { siteResponseSchema, timeSchema } from './site-response.ts';

const VERSION = 2;

const texts = v.array(v.string());
const url = v.pipe(
  v.string(),
  v.check((text) => URL.canParse(text), 'not a URL'),
);

const page = v.object({
  url,
  /** 0 for a redirect that a browser does not show. */
  status: v.number(),
  /** As `noindexedBy` gives them. */
  noindex: v.optional(texts),
  /** Its `unavailable_after` date has passed, which is what makes it a noindex. */
  isExpired: v.optional(v.boolean()),
  canonical: v.optional(url),
  /** With a status of 200, by a meta refresh. */
  redirect: v.optional(url),
  resources: v.optional(v.array(v.tuple([v.string(), v.picklist(RESOURCES)]))),
  previewImages: v.optional(texts),
  /** Its `<meta name="generator">` tags. */
  generators: v.optional(texts),
  /** The ids of the platforms whose tags it has. */
  platforms: v.optional(texts),
  /** It has scripts and hardly any text. */
  isBuiltByScript: v.optional(v.boolean()),
});

const request = v.object({
  url: v.string(),
  purpose: v.picklist(REQUEST_PURPOSES),
  outcome: v.picklist(OUTCOMES),
  /** Whole sentences, for any outcome but `read`. */
  reason: v.optional(v.string()),
  /** The time of the earlier check that it is kept from. */
  at: v.optional(timeSchema),
  /** The crawler of a probe. */
  agent: v.optional(v.string()),
  /** The first sitemap of those that led to a child sitemap. */
  root: v.optional(v.string()),
  /** Each URL on the way to a page. */
  pages: v.optional(v.array(page)),
  /** What a sitemap or an llms.txt lists. */
  urls: v.optional(texts),
  images: v.optional(texts),
  /** Of a misplaced robots.txt. */
  text: v.optional(v.string()),
});

const common = {
  format: v.literal(SITE_CHECK_FORMAT),
  at: timeSchema,
  origin: url,
  /** Null for a folder, which says nothing of how the site is served. */
  robots: v.nullable(siteResponseSchema),
  /** What was not seen of the pages, apart from any one request. */
  omissions: texts,
};

const schema = v.object({ ...common, version: v.literal(VERSION), requests: v.array(request) });

/** What a site showed. It holds no verdicts. */
export type SiteCheck = v.InferOutput<typeof schema>;
export type SiteRequest = v.InferOutput<typeof request>;
export type CheckedPage = v.InferOutput<typeof page>;

const firstSchema = v.object({
  ...common,
  version: v.literal(1),
  misplaced: v.nullable(v.string()),
  brokenSitemaps: v.array(v.object({ url: v.string(), cause: v.string() })),
  sitemaps: texts,
  sitemapUrls: texts,
  imageUrls: v.optional(texts),
  llmsUrls: texts,
  /** The home page and its redirects first. */
  pages: v.array(v.object({ ...page.entries, isChallenge: v.optional(v.boolean()) })),
  probes: v.array(v.object({ agent: v.string(), status: v.number(), isChallenge: v.boolean() })),
});

type FirstVersion = v.InferOutput<typeof firstSchema>;

/** Version 1 followed no redirect but the home page's. */
function resultInFirst({
  status,
  isChallenge,
}: {
  status: number;
  isChallenge?: boolean;
}): RequestResult {
  return isChallenge ? CHALLENGED : status < 400 ? { outcome: 'read' } : resultOfStatus(status);
}

function pagesInFirst({ origin, pages, sitemapUrls }: FirstVersion): SiteRequest[] {
  const home = `${origin}/`;
  const hops =
    pages[0]?.url === home
      ? 1 +
        pages.findIndex(({ redirect }, index) => !redirect || redirect !== pages[index + 1]?.url)
      : 0;
  function requestOf(
    url: string,
    purpose: RequestPurpose,
    chain: FirstVersion['pages'],
  ): SiteRequest {
    const last = chain.at(-1);
    const result: RequestResult = last
      ? resultInFirst(last)
      : { outcome: 'not-asked', reason: 'It got no answer.' };
    return { url, purpose, ...result, pages: isGap(result) ? undefined : chain };
  }
  const listed = new Set(sitemapUrls);
  const others = pages
    .slice(hops)
    // It also tried paths from the rules, which need not exist.
    .filter((each) => each.status < 400 || listed.has(each.url))
    .map((each) =>
      requestOf(each.url, listed.has(each.url) ? 'listed-page' : 'other-page', [each]),
    );
  return [requestOf(home, 'home', pages.slice(0, hops)), ...others];
}

function sitemapsInFirst(first: FirstVersion): SiteRequest[] {
  // It did not say which sitemap lists a URL.
  const listed = { urls: first.sitemapUrls, images: first.imageUrls };
  const read = first.sitemaps.map((url, index): SiteRequest => ({
    url,
    purpose: 'sitemap',
    outcome: 'read',
    ...(index === 0 && listed),
  }));
  const unread = first.omissions.flatMap((omission): SiteRequest[] => {
    const [, url, reason = ''] = UNREAD_SITEMAP.exec(omission) ?? [];
    const isBroken =
      first.brokenSitemaps.some((each) => each.url === url) && !/ 40[13]\./.test(reason);
    if (!url) return [];
    return isBroken
      ? [{ url, purpose: 'sitemap', outcome: 'failed', reason }]
      : [{ url, purpose: 'child-sitemap', outcome: 'not-asked', reason }];
  });
  return [...read, ...unread];
}

const UNREAD_SITEMAP = /^The sitemap (.+) was not read\. (.*)$/s;

function fromFirstVersion(first: FirstVersion): SiteCheck {
  const { format, at, origin, robots, misplaced, llmsUrls, probes } = first;
  const pages = pagesInFirst(first);
  const requests: SiteRequest[] = [
    ...pages,
    ...sitemapsInFirst(first),
    { url: `${origin}/llms.txt`, purpose: 'llms', outcome: 'read', urls: llmsUrls },
    ...(pages[0] && wasRead(pages[0]) ? probes : []).map(({ agent, ...answer }): SiteRequest => ({
      url: `${origin}/`,
      purpose: 'probe',
      agent,
      ...resultInFirst(answer),
    })),
  ];
  if (misplaced) requests.push({ url: misplaced, purpose: 'misplaced', outcome: 'read' });
  const omissions = first.omissions.filter((each) => !UNREAD_SITEMAP.test(each));
  return { format, version: VERSION, at, origin, robots, requests, omissions };
}

export function isSiteCheck(start: string): boolean {
  return start.startsWith(`{"format":"${SITE_CHECK_FORMAT}"`);
}

export function readSiteCheck(name: string, json: string): SiteCheck {
  const value = parseStored(name, json, VERSION);
  const check = validate(name, v.variant('version', [schema, firstSchema]), value);
  return check.version === 1 ? fromFirstVersion(check) : check;
}

export function fileOfCheck(check: SiteCheck): File {
  return new File([JSON.stringify(check)], siteCheckName(check.origin));
}
