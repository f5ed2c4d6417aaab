import { addTo, getOrCreate } from '../../base/memo.ts';
import { upperCaseEscapes } from '../../base/text/encoding.ts';
import { clip } from '../../base/text/words.ts';
import { isSearchEngine } from '../../effects/access/site-blocks.ts';
import type { Quote } from '../../effects/changes/change-report.ts';
import { isKnown } from '../../robots/crawlers/catalogue.ts';
import { roleOf, type Role } from '../../robots/crawlers/roles.ts';
import type { Purpose } from '../../robots/crawlers/types.ts';
import { ruleSetFor } from '../../robots/match/rule-set.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import { allLines } from '../../robots/readings/whole-file.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { contentOf } from '../../robots/syntax/scan.ts';
import { blockerIn, isRobotsTxt, type DaySpan, type Statuses } from './statuses.ts';
import {
  NEVER,
  statusesOf,
  type DayTotals,
  type HostTotals,
  type Visited,
  type Visitor,
} from './totals.ts';

const WORDS: Record<Purpose, string> & Partial<Record<Role, string>> = {
  search: 'Web search',
  'image-search': 'Image search',
  'video-search': 'Video search',
  'product-listings': 'Product listings',
  'ai-training': 'AI training',
  'ai-search': 'AI search',
  'user-fetch': 'AI assistant, at a user’s request',
  ads: 'Ads',
  seo: 'SEO tool',
  preview: 'Link previews',
  tool: 'Archive or tool',
  'ai-other': 'AI crawler',
};

/** What a bot is for, in a few words. Null for one that is not in the catalogue. */
export function purposeOf(crawler: Crawler): string | null {
  if (!isKnown(crawler)) return null;
  return WORDS[roleOf(crawler) ?? crawler.purpose] ?? WORDS[crawler.purpose];
}

/** A crawler's own requests that one line of the baseline blocks. */
export interface Breach extends Quote {
  hits: number;
  /** Null where the log has no dates. */
  days: DaySpan | null;
  examples: string[];
}

/** One sender's requests, each judged for that sender. */
export interface BotActivity extends Pick<
  Visitor,
  'kind' | 'name' | 'hits' | 'bytes' | 'unverified' | 'headers'
> {
  /** Its own requests, the earliest first. */
  byDay: [day: number, totals: DayTotals][];
  /** Of every request with the user-agent. */
  statuses: Statuses;
  /** What it is for, such as "Image search". Null for one that is not in the catalogue. */
  purpose: string | null;
  isSearchEngine: boolean;
  /** Null for those to whom a robots.txt does not speak. */
  judged: {
    robotsTxtReads: number;
    /** Who requested robots.txt for it. An operator's crawlers can share one copy. */
    robotsTxtReader: 'itself' | 'operator' | 'unverified' | null;
    /** Forbidden by the baseline, unverified requests included. */
    blocked: number;
    blockedUnverified: number;
    /** The largest first. */
    breaches: Breach[];
    /** Of its own requests, those that the baseline allows and the draft blocks. */
    saved: { hits: number; bytes: number };
    /** What counts as its own. The rest of `blocked` came from others who use its user-agent. */
    own: { hits: number; bytes: number; blocked: number; statuses: Statuses };
  } | null;
}

const MAX_EXAMPLES = 3;
const MAX_BREACHES = 20;

export function ranked(statuses: ReadonlyMap<number, number>): Statuses {
  return [...statuses].sort(([a, aHits], [b, bHits]) => bHits - aHits || a - b);
}

export function statusesIn(pages: Iterable<Visited>): Statuses {
  const statuses = new Map<number, number>();
  for (const page of pages)
    for (const [status, hits] of statusesOf(page)) addTo(statuses, status, hits);
  return ranked(statuses);
}

function breachOf(baseline: RobotsFile, line: number, pages: Visited[]): Breach {
  let hits = 0;
  let first = NEVER;
  let last = -NEVER;
  for (const page of pages) {
    hits += page.hits;
    first = Math.min(first, page.firstDay);
    last = Math.max(last, page.lastDay);
  }
  const source = allLines(baseline)[line - 1];
  return {
    line,
    hits,
    text: source ? clip(contentOf(source), 200) : '',
    days: first > last ? null : [first, last],
    examples: pages
      .sort((a, b) => b.hits - a.hits)
      .slice(0, MAX_EXAMPLES)
      .map(({ path }) => path),
  };
}

function judge(
  visitor: Visitor,
  isBehindProxy: boolean,
  crawler: Crawler,
  baseline: RobotsFile,
  draft: RobotsFile,
): BotActivity['judged'] {
  const { pages, unverifiedPages } = visitor;
  const before = blockerIn(ruleSetFor(baseline, crawler));
  const now = blockerIn(ruleSetFor(draft, crawler));
  const totals = { robotsTxtReads: 0, blocked: 0, blockedUnverified: 0 };
  const saved = { hits: 0, bytes: 0 };
  const own = { hits: 0, bytes: 0, blocked: 0 };
  const breached = new Map<number, Visited[]>();
  for (const page of pages.values()) {
    const { path, hits, bytes } = page;
    const line = before(path);
    own.hits += hits;
    own.bytes += bytes;
    if (isRobotsTxt(path)) totals.robotsTxtReads += hits;
    if (line > 0) {
      own.blocked += hits;
      if (hits > 0) getOrCreate(breached, line, (): Visited[] => []).push(page);
    } else if (draft !== baseline && now(path) > 0) {
      saved.hits += hits;
      saved.bytes += bytes;
    }
  }
  let robotsTxtReader: 'itself' | 'unverified' | null = totals.robotsTxtReads > 0 ? 'itself' : null;
  for (const { path, hits } of unverifiedPages.values()) {
    if (isRobotsTxt(path)) robotsTxtReader ??= 'unverified';
    if (before(path) > 0) totals.blockedUnverified += hits;
  }
  totals.blocked = own.blocked + (isBehindProxy ? 0 : totals.blockedUnverified);
  const breaches = [...breached].map(([line, members]) => breachOf(baseline, line, members));
  return {
    ...totals,
    robotsTxtReader,
    saved,
    own: { ...own, statuses: ranked(visitor.ownStatuses) },
    breaches: breaches.sort((a, b) => b.hits - a.hits).slice(0, MAX_BREACHES),
  };
}

/** The busiest first. */
export function activityOf(
  { visitors, isBehindProxy }: HostTotals,
  baseline: RobotsFile,
  draft = baseline,
): BotActivity[] {
  const senders = visitors.filter(({ hits }) => hits > 0).sort((a, b) => b.hits - a.hits);
  const activity = senders.map((visitor): BotActivity => {
    const { kind, name, hits, bytes, unverified, crawler } = visitor;
    return {
      ...{ kind, name, hits, bytes, unverified },
      byDay: [...visitor.byDay].sort(([a], [b]) => a - b),
      statuses: ranked(visitor.statuses),
      purpose: crawler && purposeOf(crawler),
      headers: visitor.headers,
      isSearchEngine: crawler !== null && isSearchEngine(crawler),
      judged: crawler && judge(visitor, isBehindProxy, crawler, baseline, draft),
    };
  });
  const operators = senders.map(({ crawler }) => crawler && isKnown(crawler) && crawler.operator);
  const readers = new Set(operators.filter((_, at) => activity[at]?.judged?.robotsTxtReads));
  for (const [at, { judged }] of activity.entries())
    if (judged?.robotsTxtReads === 0 && operators[at] && readers.has(operators[at]))
      judged.robotsTxtReader = 'operator';
  return activity;
}

export function spanOf(evidence: readonly BotActivity[]): DaySpan | null {
  const days = evidence.flatMap(({ byDay }) => byDay.map(([day]) => day)).sort((a, b) => a - b);
  return days[0] === undefined ? null : [days[0], days.at(-1) ?? days[0]];
}

/** The paths that a crawler did not request itself, less those that one of `files` blocks for it. */
export function neverCrawled(
  { crawler, pages }: Visitor,
  sitemapPaths: Iterable<string>,
  ...files: RobotsFile[]
): string[] {
  const left = new Map<string, string>();
  for (const path of sitemapPaths) left.set(spellingOf(path), path);
  if (left.size > 0) for (const { path } of pages.values()) left.delete(spellingOf(path));
  const blockers = crawler ? files.map((file) => blockerIn(ruleSetFor(file, crawler))) : [];
  return [...left.values()].filter((path) => blockers.every((blocker) => blocker(path) === 0));
}

/** A sitemap and a request can escape the same URL differently. */
function spellingOf(path: string): string {
  if (!path.includes('%')) return path;
  const upper = upperCaseEscapes(path);
  try {
    return decodeURI(upper);
  } catch {
    return upper;
  }
}
