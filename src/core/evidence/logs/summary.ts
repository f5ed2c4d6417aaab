import { present, type Message } from '../../base/text/message.ts';
import { isSearchEngine, MAIN_ENGINES } from '../../effects/access/site-blocks.ts';
import { isAiCrawler } from '../../robots/crawlers/catalogue.ts';
import { isServerFailure } from '../site/site-response.ts';
import { ranked, statusesIn } from './activity.ts';
import type { LogAccount } from './log-account.ts';
import { describeProxies } from './log-words.ts';
import { cautionsOnLogs, describeErrors, describeMissingStatuses } from './log-words.ts';
import { refusalsOf, type Refusals } from './refusals.ts';
import {
  hitsIn,
  isError,
  isRobotsTxt,
  MIN_REQUESTS,
  type DaySpan,
  type Statuses,
} from './statuses.ts';
import { keepsOut, type HostTotals, type Visitor } from './totals.ts';

/** How a crawler's own requests for /robots.txt were answered. */
export interface RobotsTxtAnswers {
  statuses: Statuses;
  /** Null where the log has no dates. */
  days: DaySpan | null;
  /** Whether its latest requests met a server failure. Null where some did, or where the log has no dates. */
  isFailing: boolean | null;
}

export interface CrawlerAnswers {
  name: string;
  /** Some of its requests count by their user-agent alone. */
  isBehindProxy: boolean;
  refusals: Refusals | null;
  robotsTxt: RobotsTxtAnswers | null;
}

/** What the audit needs to know of some logs. It is small, and holds no verdicts. */
export interface LogSummary {
  /** The main search engines that mostly get the pages that they ask for. */
  served: string[];
  /** Every request in them is for another host. */
  isOfOtherHosts: boolean;
  /** What limits the logs. */
  cautions: Message[];
  /** What they show of the main search engines, beyond the audit's problems. */
  notes: Message[];
  /** Says which requests cannot be verified. It is among the cautions too. */
  proxies: string | null;
  /** The search and AI crawlers, the main search engines first. */
  crawlers: CrawlerAnswers[];
}

const MIN_DAYS_TO_RECOVER = 2;
const MAX_CHANCE_OF_LUCK = 0.05;

/** The rarer the failures were, the longer it takes to show that they have stopped. */
function daysToRecover(statuses: Statuses, days: number): number {
  const all = hitsIn(statuses);
  const goodShare = 1 - hitsIn(statuses, isServerFailure) / all;
  const fetches = Math.abs(Math.log(MAX_CHANCE_OF_LUCK) / Math.log(goodShare));
  return Math.max(MIN_DAYS_TO_RECOVER, (fetches * days) / all);
}

function robotsTxtAnswersOf({ pages, byDay }: Visitor): RobotsTxtAnswers | null {
  const fetches = [];
  for (const page of pages.values()) if (isRobotsTxt(page.path)) fetches.push(page);
  const statuses = statusesIn(fetches);
  if (statuses.length === 0) return null;
  const days = [...byDay].filter(([, { robotsTxt }]) => robotsTxt > 0).sort(([a], [b]) => a - b);
  const [first] = days[0] ?? [];
  const [last = 0, latest] = days.at(-1) ?? [];
  if (first === undefined || !latest) return { statuses, days: null, isFailing: null };

  const cleanSince = last - daysToRecover(statuses, last - first + 1);
  const hasRecovered = days.every(
    ([day, counts]) => day <= cleanSince || counts.robotsTxtFailures === 0,
  );
  const isFailing = hasRecovered ? false : latest.robotsTxtFailures === latest.robotsTxt || null;
  return { statuses, days: [first, last], isFailing };
}

function noteOn(name: string, { visitors }: HostTotals): Message | null {
  const bot = visitors.find((visitor) => visitor.name === name);
  if (!bot?.pages.size) return `The logs have no requests from ${name}.`;
  const statuses = ranked(bot.ownStatuses);
  // Refusals are a problem of their own.
  const refused = hitsIn(statuses, keepsOut);
  return refused * 2 > hitsIn(statuses) ? null : describeErrors(name, statuses);
}

function isServed({ pages }: Visitor): boolean {
  const statuses = statusesIn([...pages.values()].filter(({ path }) => !isRobotsTxt(path)));
  const served = hitsIn(statuses, (status) => !isError(status));
  return served >= MIN_REQUESTS && served * 2 > hitsIn(statuses);
}

export function summarizeLogs(
  totals: HostTotals,
  accounts: readonly LogAccount[],
  hosts: ReadonlyMap<string, number>,
): LogSummary {
  const { visitors } = totals;
  const isMain = ({ name }: Visitor): number => Number(MAIN_ENGINES.includes(name));
  return {
    served: visitors.filter((bot) => isMain(bot) && isServed(bot)).map(({ name }) => name),
    isOfOtherHosts: visitors.length === 0 && hosts.size > 0 && !hosts.has(totals.host),
    cautions: present([
      ...cautionsOnLogs(accounts, hosts, totals),
      describeMissingStatuses(totals),
    ]),
    notes: present(MAIN_ENGINES.map((name) => noteOn(name, totals))),
    proxies: describeProxies(totals),
    crawlers: visitors
      .filter(({ crawler }) => crawler && (isSearchEngine(crawler) || isAiCrawler(crawler)))
      .sort((a, b) => isMain(b) - isMain(a) || b.hits - a.hits)
      .map((bot) => ({
        name: bot.name,
        isBehindProxy: totals.isBehindProxy || bot.proxied > 0,
        refusals: refusalsOf(bot),
        robotsTxt: robotsTxtAnswersOf(bot),
      })),
  };
}
