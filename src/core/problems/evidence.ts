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
import {
  CHALLENGED,
  finalPageOf,
  PAGE_PURPOSES,
  requestsFor,
  resultOfStatus,
  type RequestResult,
} from '../evidence/site/site-check.ts';
import type { SiteResponse } from '../evidence/site/site-response.ts';
import type { CheckedPage, SiteCheck } from '../evidence/site/stored-check.ts';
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
  /** By host, the latest answer for each robots.txt, which outdates that of a site check. Null where the user pasted the file. */
  responses?: ReadonlyMap<string, SiteResponse | null>;
  /** When the file's own host gave that answer. */
  answeredAt?: number;
  /** By host, each robots.txt that got no answer, where the fault is the site's. */
  unanswered?: ReadonlyMap<string, { url: string; failure: string }>;
  checks: readonly Check[];
  list: ReadList | null;
  logs: LogSummary | null;
  /** A source that is being read, or could not be, is never taken for absent. */
  unread?: Partial<Record<'list' | 'logs' | 'site', 'reading' | { failure: Message }>>;
  /** The rules whose URLs, the user says, should be in Google. */
  wantedRules?: readonly string[];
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

/** How each host answered us for its robots.txt. */
export function answersIn({ siteCheck, host, responses }: Evidence): Map<string, SiteResponse> {
  const latest = new Map([[host, siteCheck?.robots], ...(responses ?? [])]);
  return new Map([...latest].flatMap(([each, response]) => (response ? [[each, response]] : [])));
}

/** Where an answer says nothing of what crawlers get: it is a challenge, or the site refuses all our requests. */
export function refusalOf(
  response: SiteResponse,
  host: string,
  evidence: Evidence,
): RequestResult | null {
  if (response.isChallenge) return CHALLENGED;
  const result = resultOfStatus(response.status);
  const [home] = requestsFor(host === evidence.host ? evidence.siteCheck : null, 'home');
  return result.outcome === 'refused' && home?.outcome === 'refused' ? result : null;
}

/** The answers that crawlers get too. */
export function responsesIn(evidence: Evidence): Map<string, SiteResponse> {
  return new Map(
    [...answersIn(evidence)].filter(([host, response]) => !refusalOf(response, host, evidence)),
  );
}

/** The pages of a site check that were read. */
export const pagesReadIn = memoize(({ siteCheck }: Evidence): CheckedPage[] => {
  const pages = requestsFor(siteCheck, ...PAGE_PURPOSES).flatMap(
    (request) => finalPageOf(request) ?? [],
  );
  return [...new Map(pages.map((page) => [page.url, page])).values()];
});
