import { clip, count, formatNumber, list } from '../text/words.ts';
import { hostsAmong, type SiteCount } from './hosts.ts';
import type { PartReport, Skipped } from './intake.ts';
import type { Tally } from './tally.ts';

export function describeMixedSites(sites: readonly SiteCount[]): string {
  return `The list mixes ${list(
    sites.map(({ site }) => site),
    2,
    'more',
  )}. A robots.txt governs only its own scheme and host.`;
}

export function describeWithoutFile(sites: readonly SiteCount[]): string {
  const urls = sites.reduce((sum, entry) => sum + entry.count, 0);
  return `${count(urls, 'URL was', 'URLs were')} not tested, because there is no robots.txt here for ${list(hostsAmong(sites), 3, 'more')}.`;
}

export function describeFactColumns({ columns }: PartReport): string | null {
  const names = (columns?.facts ?? []).map((name) => `“${clip(name, 40)}”`);
  return names.length > 0 ? `Conflicts are found from ${list(names, 8, 'more')}.` : null;
}

/** Such as "3,400 Clicks, 20 hits". Empty where there is neither. */
export function describeWeights({ weight, hits }: Tally, weightLabel: string | null): string {
  return [
    weightLabel && `${formatNumber(Math.round(weight))} ${clip(weightLabel, 30)}`,
    hits > 0 && count(hits, 'hit'),
  ]
    .filter(Boolean)
    .join(', ');
}

/** Such as "12 URLs (3,400 Clicks)". */
export function describeWeighted(tally: Tally, weightLabel: string | null): string {
  const weights = describeWeights(tally, weightLabel);
  return count(tally.count, 'URL') + (weights && ` (${weights})`);
}

export function describeTally({ added, duplicates, skipped, sitemaps, kind }: PartReport): string {
  if (kind === 'sitemap index')
    return `a sitemap index of ${count(sitemaps.length, 'sitemap')}, with no page URLs`;
  const rows = skipped.reduce((sum, reason) => sum + reason.count, 0);
  return [
    count(added, 'URL'),
    duplicates > 0 && count(duplicates, 'duplicate'),
    rows > 0 && `${count(rows, 'row')} skipped`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function describeSkipped({ reason, count: rows, row, example }: Skipped): string {
  return `${count(rows, 'row')} skipped (${reason}), ${rows === 1 ? 'at' : 'from'} row ${formatNumber(row)}${example && `: ${example}`}`;
}
