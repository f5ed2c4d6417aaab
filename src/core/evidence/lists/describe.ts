import { clip, count, formatNumber, inert, list } from '../../base/text/words.ts';
import { describeMetric, metricName } from '../../effects/phrases.ts';
import { LOG_SKIP_WORDS } from '../logs/skip-reasons.ts';
import { hostsAmong, type SiteCount } from './hosts.ts';
import type { PartReport, RowSkipReason, Skipped } from './intake.ts';
import type { Tally } from './tally.ts';

export function describeMixedSites(sites: readonly SiteCount[]): string {
  return `The list mixes ${list(
    sites.map(({ site }) => site),
    2,
    'more',
  )}. A robots.txt applies only to its own scheme and host.`;
}

export function describeWithoutFile(sites: readonly SiteCount[]): string {
  const urls = sites.reduce((sum, entry) => sum + entry.count, 0);
  return `${count(urls, 'URL was', 'URLs were')} not tested, because there is no robots.txt here for ${list(hostsAmong(sites), 3, 'more')}.`;
}

export function describeFactColumns({ columns }: PartReport): string | null {
  const names = (columns?.facts ?? []).map((name) => `“${clip(name, 40)}”`);
  return names.length > 0 ? `Conflicts are found from ${list(names, 8, 'more')}.` : null;
}

/** Such as "3,400 clicks and 20 hits". Empty where there is neither. */
export function describeWeights({ weight, hits }: Tally, weightLabel: string | null): string {
  return [weightLabel && describeMetric(weight, weightLabel), hits > 0 && count(hits, 'hit')]
    .filter(Boolean)
    .join(' and ');
}

/** Such as "12 URLs with 3,400 clicks". */
export function describeWeighted(tally: Tally, weightLabel: string | null): string {
  const weights = describeWeights(tally, weightLabel);
  return count(tally.count, 'URL') + (weights && ` with ${weights}`);
}

/** What a file adds to the URLs that it shares with an earlier one. */
function factsTaken({ kind, columns }: PartReport): string[] {
  const metric = columns?.names[columns.weight ?? -1];
  return [
    ...(metric ? [metricName(metric)] : []),
    ...(columns?.facts.length ? ['crawl data'] : []),
    ...(kind === 'log' ? ['hits'] : []),
  ];
}

export function describeTally(part: PartReport): string {
  const { added, duplicates, alreadyListed, images, skipped, sitemaps, kind } = part;
  if (kind === 'sitemap index')
    return `a sitemap index of ${count(sitemaps.length, 'sitemap')}, with no page URLs`;
  const rows = skipped.reduce((sum, reason) => sum + reason.count, 0);
  const facts = alreadyListed > 0 ? factsTaken(part) : [];
  return [
    facts.length > 0
      ? `${list(facts)} for ${count(added + alreadyListed, 'URL')}`
      : count(added + alreadyListed, 'URL'),
    alreadyListed > 0 &&
      `${added === 0 && alreadyListed > 1 ? 'all' : formatNumber(alreadyListed)} already in the list`,
    duplicates > alreadyListed && count(duplicates - alreadyListed, 'duplicate'),
    images > 0 && count(images, 'image'),
    rows > 0 && `${count(rows, 'row')} skipped`,
  ]
    .filter(Boolean)
    .join(', ');
}

const SKIP_WORDS: Record<RowSkipReason, string> = {
  ...LOG_SKIP_WORDS,
  empty: 'no URL',
  comment: 'a title or comment',
  'not-a-url': 'not a URL',
  'long-url': 'longer than 16 KiB',
  'not-utf8': 'bytes that are not UTF-8; save the file as UTF-8',
  'line-break': 'a line break or tab inside the URL',
  'extra-cells': 'more cells than the header; put quotes around the URL',
  'other-json': 'JSON that is not an access log',
};

export function describeSkipped({ reason, count: rows, row, example }: Skipped): string {
  return `${count(rows, 'row')} skipped (${SKIP_WORDS[reason]}), ${rows === 1 ? 'at' : 'from'} row ${formatNumber(row)}${example && `: ${inert(example)}`}`;
}
