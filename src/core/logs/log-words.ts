import { code, listOf, say, type Message } from '../text/message.ts';
import { clip, count, formatNumber, list } from '../text/words.ts';
import { readable } from '../wording/terms.ts';
import type { Breach, DaySpan } from './evidence.ts';
import { dateOf } from './layouts/layout.ts';
import type { LogAccount } from './read-logs.ts';

export const PROXY_CAUTION =
  'No crawler came from its operator’s addresses. The log most likely holds the address of your CDN or load balancer, so no name can be verified. Log the client’s address, or use the CDN’s own logs.';

const NO_HEADERS_CAUTION =
  'It has no user-agents that can be read, so it cannot show which crawlers came. Switch the server to the “combined” layout, or add that field.';

export const EVIDENCE_NOTE =
  'A crawler keeps a robots.txt for a day or more, and a log does not say which file was live. So a forbidden request is evidence, not proof.';

export function describeUnverified(date: string): string {
  return `“Unverified” means from outside the operator’s addresses as listed on ${date}, by the ipverse/bot-ip-blocks project. Lists change, so that need not mean fake.`;
}

export function describeAccount({ lines, skipped, failure }: LogAccount): string {
  if (failure) return 'not read';
  if (lines === 0 && skipped.length === 0) return 'empty';
  return [
    `${count(lines, 'line')} counted`,
    ...skipped.map(
      ({ reason, count: amount, firstLine }) =>
        `${formatNumber(amount)} skipped (${reason}, from line ${formatNumber(firstLine)})`,
    ),
  ].join(', ');
}

export function cautionsOn({ name, lines, hasHeaders, caution, failure }: LogAccount): string[] {
  if (failure) return [failure];
  return [caution, lines > 0 && !hasHeaders && NO_HEADERS_CAUTION].flatMap((text) =>
    text ? `${name}: ${text}` : [],
  );
}

export function describeMixedHosts(hosts: readonly string[]): string {
  return `The logs mix ${list(
    hosts.map((host) => clip(host, 50)),
    2,
    'more',
  )}. A robots.txt governs only its own host.`;
}

export function describeSpan(span: DaySpan | null): string {
  return [...new Set(span?.map(dateOf))].join(' to ');
}

/** `rule` stands for the line, which the page and the command point at differently. */
export function describeBreach({ hits, days, examples }: Breach, rule: Message): Message {
  const [first, last] = days?.map(dateOf) ?? [];
  const dates =
    first === undefined ? '' : first === last ? ` on ${first}` : ` from ${first} to ${last}`;
  return say`${count(hits, 'request')} against ${rule}${dates}, such as ${listOf(examples.map((path) => code(readable(path))))}.`;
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
