import { memoize } from '../base/memo.ts';
import type { Message } from '../base/text/message.ts';
import { siteBlockOf } from '../effects/access/site-blocks.ts';
import type { KnownUrls } from '../effects/changes/known-urls.ts';
import type { Check } from '../effects/checks.ts';
import {
  judgeBoth,
  MAIN_CRAWLER,
  type Judgement,
  type SiteFiles,
  type Versions,
} from '../evidence/lists/judge.ts';
import { knownUrlsOf } from '../evidence/lists/known-urls.ts';
import type { ReadList } from '../evidence/lists/read.ts';
import { UrlList } from '../evidence/lists/url-list.ts';
import type { LogSummary } from '../evidence/logs/summary.ts';
import { homePageOf, latestCheckOf, type SiteCheck } from '../evidence/site/site-check.ts';
import type { SiteResponse } from '../evidence/site/site-response.ts';
import { resolveCrawler } from '../robots/crawlers/find.ts';
import { ruleSetFor } from '../robots/match/rule-set.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';

export { MAIN_CRAWLER, type LogSummary };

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

/** The URLs that no advice and no edit should block unasked. */
export const knownUrlsIn = memoize(({ list, host, checks }: Evidence): KnownUrls =>
  knownUrlsOf(list, host, checks),
);

/** The list's verdicts for the main crawler, each by the file of its own host. */
export const judgementsIn = memoize(
  (evidence: Evidence): { list: UrlList; now: Judgement; before: Judgement } => {
    const list = evidence.list?.list ?? new UrlList();
    const [now, before] = judgeBoth(list, evidence, resolveCrawler(MAIN_CRAWLER));
    return { list, now, before };
  },
);

/** Whether the text is just what the site serves now, or stands for a site that is down. */
export function isLiveText({ file, baseline, isBaselineLive, placeholder }: Evidence): boolean {
  return placeholder === 'unavailable' || (isBaselineLive && baseline?.text === file.text);
}

/** The file's own host first. */
export function filesIn(evidence: Evidence): [host: string, versions: Versions][] {
  return [[evidence.host, evidence], ...evidence.others];
}

/** The line that blocks all or most of a site for the main crawler. */
export function siteBlockLineOf(file: RobotsFile): number | null {
  const siteBlock = siteBlockOf(ruleSetFor(file, resolveCrawler(MAIN_CRAWLER)));
  return siteBlock && siteBlock.extent !== 'home-page' ? siteBlock.line : null;
}

/** The latest look at the file's own site. It is one of the list's files. */
export function siteCheckIn({ list, host }: Evidence): SiteCheck | undefined {
  return latestCheckOf(list?.siteChecks, host);
}

/** The robots.txt answers, but the home page does not, or only with a server error. */
export function isHomePageDown(evidence: Evidence): boolean {
  const check = siteCheckIn(evidence);
  return Boolean(check?.robots) && (homePageOf(check)?.status ?? 500) >= 500;
}

/** How each host answered for its robots.txt. */
export function responsesIn(evidence: Evidence): Map<string, SiteResponse> {
  const own = siteCheckIn(evidence)?.robots;
  return new Map([...(own ? [[evidence.host, own] as const] : []), ...(evidence.responses ?? [])]);
}
