import { memoize } from '../base/memo.ts';
import type { Message } from '../base/text/message.ts';
import type { KnownUrls } from '../effects/changes/known-urls.ts';
import type { Check } from '../effects/checks.ts';
import {
  filesAt,
  isEdited,
  judgeAll,
  MAIN_CRAWLER,
  type Judgement,
  type SiteFiles,
  type Versions,
} from '../evidence/lists/judge.ts';
import { knownUrlsOf } from '../evidence/lists/known-urls.ts';
import type { ReadList } from '../evidence/lists/read.ts';
import { UrlList } from '../evidence/lists/url-list.ts';
import type { LogSummary } from '../evidence/logs/summary.ts';
import type { CheckedPage, SiteCheck } from '../evidence/site/site-check.ts';
import type { SiteResponse } from '../evidence/site/site-response.ts';
import { resolveCrawler } from '../robots/crawlers/find.ts';
import type { Need } from './rule.ts';

/** All that is known of a site. It holds no verdicts, so each edit is judged against it afresh. */
export interface Evidence extends SiteFiles {
  /** Where the text is not the site's file: the example, a draft that is still empty, or nothing from a site that is down. */
  placeholder?: 'example' | 'empty' | 'unavailable';
  /** The user named the host, or the file came from there. Else it is only likely. */
  isHostStated: boolean;
  /** Completes "Compared with …". */
  baselineLabel: string;
  /** The baseline is what the site serves now. */
  isBaselineLive: boolean;
  /** The latest look at the file's own site. Its URLs are in the list too. */
  siteCheck: SiteCheck | null;
  /** By host, each robots.txt that was fetched apart from a site check. */
  responses?: ReadonlyMap<string, SiteResponse>;
  /** By host, each robots.txt that got no answer, where the fault is the site's. */
  unanswered?: ReadonlyMap<string, { url: string; failure: string }>;
  checks: readonly Check[];
  list: ReadList | null;
  logs: LogSummary | null;
  /** A source that is being read, or could not be, is never taken for absent. */
  unread?: Partial<Record<'list' | 'logs' | 'site', 'reading' | { failure: Message }>>;
  /** The codes to leave out. */
  ignored?: readonly string[];
}

export function has(evidence: Evidence, need: Need): boolean {
  const { host, list, checks, logs, siteCheck, unanswered } = evidence;
  return {
    file: true,
    host: host !== '',
    baseline: isEdited(evidence),
    list: list !== null,
    checks: checks.length > 0,
    logs: logs !== null,
    site: siteCheck !== null,
    response: responsesIn(evidence).size > 0 || Boolean(unanswered?.size),
  }[need];
}

/** The same evidence, with each host's baseline in the place of its file. */
export const withoutEdits = memoize((evidence: Evidence): Evidence => {
  const undo = ({ file, baseline }: Versions): Versions => ({
    file: baseline ?? file,
    baseline: null,
  });
  const others = new Map([...evidence.others].map(([host, versions]) => [host, undo(versions)]));
  return { ...evidence, ...undo(evidence), others };
});

/** The URLs that no advice and no edit should block unasked. */
export const knownUrlsIn = memoize(({ list, host, checks }: Evidence): KnownUrls =>
  knownUrlsOf(list, host, checks),
);

const NO_URLS = new UrlList();

export function listIn({ list }: Evidence): UrlList {
  return list?.list ?? NO_URLS;
}

/** The list's verdicts for a crawler, each by the file of its own host. */
export function judgementIn(evidence: Evidence, agent = MAIN_CRAWLER): Judgement {
  return judgeAll(listIn(evidence), filesAt('now', evidence), resolveCrawler(agent));
}

/** The file's own host first. */
export function filesIn(evidence: Evidence): [host: string, versions: Versions][] {
  return [[evidence.host, evidence], ...evidence.others];
}

export function versionsOn(evidence: Evidence, host: string): Versions {
  return evidence.others.get(host) ?? evidence;
}

/** How each host answered for its robots.txt. */
export function responsesIn({ siteCheck, host, responses }: Evidence): Map<string, SiteResponse> {
  const own = siteCheck?.robots;
  return new Map([...(own ? [[host, own] as const] : []), ...(responses ?? [])]);
}

/** The pages of a site check that were read. */
export function pagesReadIn({ siteCheck }: Evidence): CheckedPage[] {
  return siteCheck?.pages.filter((page) => page.status < 300 && !page.isChallenge) ?? [];
}
