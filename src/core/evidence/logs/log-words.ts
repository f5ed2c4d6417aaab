import { code, listOf, say, type Message } from '../../base/text/message.ts';
import { clip, count, formatNumber, inert, list } from '../../base/text/words.ts';
import { MAIN_ENGINES } from '../../effects/access/site-blocks.ts';
import { readable } from '../../effects/phrases.ts';
import type { BotActivity, Breach } from './activity.ts';
import type { LogAccount } from './log-account.ts';
import { LOG_SKIP_WORDS } from './skip-reasons.ts';
import { during, hitsIn, isError, MIN_REQUESTS, nameStatuses, type Statuses } from './statuses.ts';
import type { HostTotals } from './totals.ts';

const PROXY_ADVICE = 'To verify them, log the client’s address, or use the CDN’s logs.';

/** Null where every request that was checked shows its sender's own address. */
export function describeProxies({ visitors, isBehindProxy }: HostTotals): string | null {
  if (isBehindProxy)
    return `No request came from a bot’s published IP addresses, so the log most likely shows your CDN or load balancer. Requests count by their user-agent. ${PROXY_ADVICE}`;
  const proxied = visitors.reduce((sum, bot) => sum + bot.proxied, 0);
  if (proxied === 0) return null;
  return `${count(proxied, 'bot request')} came through a CDN or a proxy, and cannot be verified. Such requests count by their user-agent. ${PROXY_ADVICE}`;
}

const NO_HEADERS_CAUTION =
  'It has no user-agents, so it cannot show bot activity. Have your server log them, as the “combined” log format does.';

export const EVIDENCE_NOTE =
  'Bots cache robots.txt for a day or more, and a log does not say which file was live. So a hit on a blocked URL does not always mean that the bot ignores robots.txt.';

export function describeUnverified(date: string): string {
  return `The bots’ published IP addresses are from ${date}, as listed by the ipverse/bot-ip-blocks project. They change, so a request from another address is not always fake.`;
}

/** A URL from a log, fit to show. */
export function loggedUrl(path: string): Message {
  return code(inert(readable(path)));
}

export function describeAccount({ lines, layout, skipped, failure }: LogAccount): string {
  if (failure) return 'not read';
  if (lines === 0 && skipped.length === 0) return 'empty';
  return [
    `${count(lines, 'line')} counted`,
    ...skipped.map(
      ({ reason, count: amount, firstLine }) =>
        `${formatNumber(amount)} skipped (${LOG_SKIP_WORDS[reason]}, from line ${formatNumber(firstLine)})`,
    ),
    ...(layout ? [`read as ${layout}`] : []),
  ].join(', ');
}

export function cautionsOn({ name, lines, hasHeaders, caution, failure }: LogAccount): string[] {
  if (failure) return [failure];
  return [caution, lines > 0 && !hasHeaders && NO_HEADERS_CAUTION].flatMap((text) =>
    text ? `${name}: ${text}` : [],
  );
}

/** The busiest first, each with its hits. */
export function listHosts(hosts: Iterable<[host: string, hits: number]>): string {
  const names = [...hosts]
    .sort(([, a], [, b]) => b - a)
    .map(([name, hits]) => `${inert(clip(name, 50))} (${count(hits, 'hit')})`);
  return list(names, 3, 'more');
}

/** Null where the logs name no other host. */
export function describeOtherHosts(
  hosts: ReadonlyMap<string, number>,
  host: string,
): string | null {
  const others = [...hosts].filter(([name]) => name !== host);
  if (others.length === 0) return null;
  const tested =
    host === ''
      ? 'It is not known which host this file is for.'
      : hosts.has(host)
        ? `Only requests for ${clip(host, 50)} are counted.`
        : `This file is for ${clip(host, 50)}, which the logs do not name.`;
  return `${tested} Requests for ${listHosts(others)} are left out.`;
}

/** Everything that limits what some logs show about one host. */
export function cautionsOnLogs(
  accounts: readonly LogAccount[],
  hosts: ReadonlyMap<string, number>,
  totals: HostTotals,
): string[] {
  return [
    ...accounts.flatMap(cautionsOn),
    describeOtherHosts(hosts, totals.host),
    describeProxies(totals),
  ].filter((caution) => caution !== null);
}

/** A few requests have none because the client left. */
const MIN_SHARE_WITH_STATUS = 0.9;

export function describeMissingStatuses({ visitors }: HostTotals): string | null {
  const bots = visitors.filter(({ crawler }) => crawler);
  const all = bots.reduce((sum, { hits }) => sum + hits, 0);
  const known = bots.reduce((sum, { statuses }) => sum + hitsIn([...statuses]), 0);
  if (known === 0 && all > 0)
    return 'The logs have no status codes, so they do not show whether your server refuses crawlers.';
  return known < all * MIN_SHARE_WITH_STATUS
    ? `The logs have no status code for ${count(all - known, 'bot request')}, so refusals among them were not seen.`
    : null;
}

/** Says how many hits on blocked URLs were not the crawler's own. Null where all were. */
export function describeOthersHits({ judged }: BotActivity): string | null {
  const others = judged ? judged.blocked - judged.own.blocked : 0;
  if (others === 0) return null;
  const amount =
    others === judged?.blocked && others > 1 ? `all ${formatNumber(others)}` : formatNumber(others);
  return `${amount} not from the bot’s published IP addresses`;
}

/** Such as "200 (950), 404 (50)". */
export function describeStatuses(statuses: Statuses, most = 5): string {
  const rest = statuses.length > most + 1 ? hitsIn(statuses.slice(most)) : 0;
  return [
    ...(rest > 0 ? statuses.slice(0, most) : statuses),
    ...(rest > 0 ? [['others', rest] as const] : []),
  ]
    .map(([status, hits]) => `${status} (${formatNumber(hits)})`)
    .join(', ');
}

/** Null unless most of a bot's requests were answered with errors. A minor bot's handful is no news. */
export function describeErrors(name: string, statuses: Statuses): string | null {
  const errors = hitsIn(statuses, isError);
  const all = hitsIn(statuses);
  if (errors * 2 <= all || (all < MIN_REQUESTS && !MAIN_ENGINES.includes(name))) return null;
  return `${name} got ${nameStatuses(statuses, isError)} for ${formatNumber(errors)} of ${count(all, 'request')}.`;
}

const ROBOTS_TXT_READERS = {
  itself: 'requested robots.txt',
  operator: 'its operator requested robots.txt with another bot',
  unverified: 'robots.txt was requested only from other IP addresses',
};

export function describeRobotsTxtFetch({ judged }: BotActivity): string | null {
  if (!judged) return null;
  const reader = judged.robotsTxtReader;
  return reader ? ROBOTS_TXT_READERS[reader] : 'no request for robots.txt in these logs';
}

/** `activity` is that of the whole logs, which may have gaps. Blocked URLs are not among `amount`. */
export function describeNeverCrawled(
  name: string,
  amount: number,
  activity: readonly BotActivity[],
  what = 'sitemap URL',
): string {
  const days = new Set(activity.flatMap(({ byDay }) => byDay.map(([day]) => day))).size;
  const logs = days > 0 ? `the ${count(days, 'day')} that the logs cover` : 'these logs';
  return amount === 0
    ? `In ${logs}, ${name} requested every ${what} that robots.txt allows.`
    : `In ${logs}, ${name} never requested ${count(amount, what)} that robots.txt allows.`;
}

/** `rule` stands for the line, which the page and the command point at differently. */
export function describeBreach({ hits, days, examples }: Breach, rule: Message): Message {
  return say`${count(hits, 'hit')} on URLs blocked by ${rule}${during(days)}, such as ${listOf(examples.map(loggedUrl))}.`;
}

const BYTE_UNITS = ['B', 'kB', 'MB', 'GB', 'TB'];

export function formatBytes(bytes: number): string {
  const power = Math.min(BYTE_UNITS.length - 1, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return `${Number((bytes / 1000 ** power).toPrecision(3))} ${BYTE_UNITS[power]}`;
}

/** Never 0% for some, nor 100% for most. */
export function formatShare(part: number, whole: number): string {
  const percent = Math.round((part / (whole || 1)) * 100);
  if (percent === 0 && part > 0) return '<1%';
  return percent === 100 && part < whole ? '>99%' : `${percent}%`;
}
