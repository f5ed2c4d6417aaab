import { clip, count, formatNumber, list } from '../text/words.ts';
import { hostsAmong, type SiteCount } from './hosts.ts';
import type { PartReport, Skipped } from './intake.ts';
import type { Filter } from './query.ts';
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

/** What is amiss with some URLs of a list, by the filter that shows them. */
export const CALL_OUTS = {
  protected: {
    title: 'Blocked pages in the sitemap',
    tell: (urls: number) => `Your sitemap asks for ${count(urls, 'URL')} that robots.txt blocks.`,
    harm: 'A crawler is invited to pages that it may not fetch.',
    advice: 'Allow those that should be in search, and take the others out of the sitemap.',
  },
  assets: {
    title: 'Blocked CSS and JavaScript',
    tell: (urls: number) => `It blocks ${count(urls, 'CSS or JavaScript file')}.`,
    harm: 'Search engines need those to draw a page.',
    advice: 'Allow those that public pages use.',
  },
  noindex: {
    title: 'A noindex that is never seen',
    tell: (urls: number) =>
      `${count(urls, 'blocked page has', 'blocked pages have')} a noindex tag, which is never seen.`,
    harm: 'A crawler reads tags only on a page that it may fetch, so the page can stay in search.',
    advice: 'Allow the page, so that its tag is read and it drops out of search.',
  },
  deadEnd: {
    title: 'Open pages that lead to blocked ones',
    tell: (urls: number) =>
      `${count(urls, 'open page has', 'open pages have')} a canonical or redirect to a blocked URL.`,
    harm: 'A crawler cannot follow it, so both pages may rank badly or not at all.',
    advice: 'Allow the target, or point the page at one that is open.',
  },
};

export type CallOut = keyof typeof CALL_OUTS;

export function callOutsIn(tallies: Record<Filter, Tally>): [CallOut, string][] {
  return (Object.keys(CALL_OUTS) as CallOut[])
    .filter((filter) => tallies[filter].count > 0)
    .map((filter) => [filter, CALL_OUTS[filter].tell(tallies[filter].count)]);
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
