import * as v from 'valibot';
import { InputError } from '../../base/input-error.ts';
import { validate } from '../../base/validate.ts';
import { hostOf } from '../../robots/match/url.ts';
import { siteResponseSchema } from './site-response.ts';

export const SITE_CHECK_FORMAT = 'robots-workbench-site-check';

const urls = v.array(v.string());

export const RESOURCES = ['stylesheet', 'script', 'image', 'font', 'data'] as const;

const page = v.object({
  url: v.string(),
  status: v.number(),
  /** A firewall's test for bots stood in its place. */
  isChallenge: v.optional(v.boolean()),
  /** As `noindexedBy` gives them. */
  noindex: v.optional(urls),
  canonical: v.optional(v.string()),
  redirect: v.optional(v.string()),
  resources: v.optional(v.array(v.tuple([v.string(), v.picklist(RESOURCES)]))),
  previewImages: v.optional(urls),
  /** Its `<meta name="generator">` tags. */
  generators: v.optional(urls),
});

/** Version 1. */
const schema = v.object({
  format: v.literal(SITE_CHECK_FORMAT),
  version: v.literal(1),
  /** In milliseconds since 1970. */
  at: v.number(),
  origin: v.pipe(v.string(), v.url('no URL')),
  /** Null for a folder, which says nothing of how the site is served. */
  robots: v.nullable(siteResponseSchema),
  /** The URL of a robots.txt that is not at the root, and that the root does not serve. */
  misplaced: v.nullable(v.string()),
  /** Those of the Sitemap lines that gave no sitemap, each with the cause. */
  brokenSitemaps: v.array(v.object({ url: v.string(), cause: v.string() })),
  /** Those that gave one. */
  sitemaps: urls,
  sitemapUrls: urls,
  /** Those of the sitemaps that are on its host. Earlier checks have none. */
  imageUrls: v.optional(urls),
  llmsUrls: urls,
  /** The home page first. */
  pages: v.array(page),
  /** How the home page answered each crawler's user-agent. */
  probes: v.array(v.object({ agent: v.string(), status: v.number(), isChallenge: v.boolean() })),
  /** What could not be checked. */
  omissions: urls,
});

/** What a site showed at one time. It holds no verdicts. */
export type SiteCheck = v.InferOutput<typeof schema>;
export type CheckedPage = v.InferOutput<typeof page>;

export function isSiteCheck(start: string): boolean {
  return start.startsWith(`{"format":"${SITE_CHECK_FORMAT}"`);
}

export function readSiteCheck(name: string, json: string): SiteCheck {
  try {
    return validate(name, schema, JSON.parse(json));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`${name} is damaged.`);
  }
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

/** The page that the home page's redirects end on, if it was checked. */
export function homePageOf(check: SiteCheck | null): CheckedPage | undefined {
  return check?.pages.find(
    (each, index) => !each.redirect || each.redirect !== check.pages[index + 1]?.url,
  );
}

export function isRefusal({
  status,
  isChallenge,
}: Pick<CheckedPage, 'status' | 'isChallenge'>): boolean {
  return Boolean(isChallenge) || [401, 403, 429].includes(status);
}
