import { isSearchEngine } from '../analysis/closures.ts';
import type { Quote } from '../analysis/change-report.ts';
import { RuleSet, ruleSetFor } from '../match/rule-set.ts';
import { getOrCreate } from '../memo.ts';
import type { Crawler } from '../readings/types.ts';
import { allLines } from '../readings/whole-file.ts';
import type { RobotsFile } from '../syntax/parse.ts';
import { contentOf } from '../syntax/scan.ts';
import { clip } from '../text/words.ts';
import { NEVER, Traffic, type Visited, type Visitor } from './traffic.ts';

export type DaySpan = [first: number, last: number];

/** Requests that one line of the baseline forbade. Unverified ones are not among them. */
export interface Breach extends Quote {
  hits: number;
  /** Null where the log has no dates. */
  days: DaySpan | null;
  examples: string[];
}

/** One sender's requests, each judged for that sender. */
export interface Evidence extends Pick<
  Visitor,
  'kind' | 'name' | 'hits' | 'bytes' | 'unverified' | 'headers'
> {
  byDay: [day: number, hits: number][];
  isSearchEngine: boolean;
  /** Null for those to whom a robots.txt does not speak. */
  judged: {
    robotsTxtReads: number;
    /** Forbidden by the baseline, unverified requests included. */
    blocked: number;
    blockedUnverified: number;
    /** The largest first. */
    breaches: Breach[];
    /** Of its own requests, those that the baseline allows and the draft forbids. */
    saved: { hits: number; bytes: number };
    /** Its requests and bytes, less the unverified. */
    own: { hits: number; bytes: number };
  } | null;
}

const MAX_EXAMPLES = 3;
const MAX_BREACHES = 20;

export function isRobotsTxt(path: string): boolean {
  return path === '/robots.txt' || path.startsWith('/robots.txt?');
}

/** The line that forbids a path, or 0. */
export function blockerIn(set: RuleSet): (path: string) => number {
  return (path) => {
    const rule = isRobotsTxt(path) ? null : set.winner(set.reading.comparable(path));
    return rule?.blocks ? (rule.source?.number ?? 0) : 0;
  };
}

function breachOf(baseline: RobotsFile, line: number, pages: Visited[]): Breach {
  let [hits, first, last] = [0, NEVER, -NEVER];
  for (const page of pages) {
    hits += page.hits;
    [first, last] = [Math.min(first, page.firstDay), Math.max(last, page.lastDay)];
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
  { pages }: Visitor,
  crawler: Crawler,
  baseline: RobotsFile,
  draft: RobotsFile,
): Evidence['judged'] {
  const [before, now] = [
    blockerIn(ruleSetFor(baseline, crawler)),
    blockerIn(ruleSetFor(draft, crawler)),
  ];
  const totals = { robotsTxtReads: 0, blocked: 0, blockedUnverified: 0 };
  const [saved, own] = [
    { hits: 0, bytes: 0 },
    { hits: 0, bytes: 0 },
  ];
  const breached = new Map<number, Visited[]>();
  for (const page of pages.values()) {
    const { path, hits, bytes, unverified } = page;
    const line = before(path);
    own.hits += hits;
    own.bytes += bytes;
    if (isRobotsTxt(path)) totals.robotsTxtReads += hits;
    if (line > 0) {
      totals.blocked += hits + unverified;
      totals.blockedUnverified += unverified;
      if (hits > 0) getOrCreate(breached, line, (): Visited[] => []).push(page);
    } else if (draft !== baseline && now(path) > 0) {
      saved.hits += hits;
      saved.bytes += bytes;
    }
  }
  const breaches = [...breached].map(([line, members]) => breachOf(baseline, line, members));
  return {
    ...totals,
    saved,
    own,
    breaches: breaches.sort((a, b) => b.hits - a.hits).slice(0, MAX_BREACHES),
  };
}

/** The busiest first. */
export function evidenceOf(
  { visitors }: Traffic,
  baseline: RobotsFile,
  draft = baseline,
): Evidence[] {
  return visitors
    .filter(({ hits }) => hits > 0)
    .sort((a, b) => b.hits - a.hits)
    .map((visitor) => {
      const { kind, name, hits, bytes, unverified, crawler } = visitor;
      return {
        ...{ kind, name, hits, bytes, unverified },
        byDay: [...visitor.byDay],
        headers: visitor.headers,
        isSearchEngine: crawler !== null && isSearchEngine(crawler),
        judged: crawler && judge(visitor, crawler, baseline, draft),
      };
    });
}

/** Behind a CDN or a load balancer, a server logs that one's address, and so no crawler verifies. */
export function isBehindProxy(visitors: readonly Pick<Visitor, 'hits' | 'unverified'>[]): boolean {
  const checked = visitors.filter(({ unverified }) => unverified !== null);
  return checked.length > 0 && checked.every(({ hits, unverified }) => hits === unverified);
}

export function spanOf(evidence: readonly Evidence[]): DaySpan | null {
  let [first, last] = [Infinity, -Infinity];
  for (const [day] of evidence.flatMap(({ byDay }) => byDay))
    [first, last] = [Math.min(first, day), Math.max(last, day)];
  return first > last ? null : [first, last];
}
