import { isClearUrl } from './intake.ts';

// Whose pages a column is about: the user's, those that link to them, or a rival's.

export const LINKED_PAGE = /target|destin(?:o|a[tz]ion)|\bziel|\bcible\b|^link url$|url[ _]?to$/i;
const RIVAL = /competitor|\brival\b(?!\.)|konkurren|concurren[tz]\b|competidor/i;
const LINKING_PAGE = /referring|\bsource (?:page|url)|verweisend/i;
const HOST = /(?:[a-z\d-]+\.)+[a-z]{2,}/i;

/** Without `www.`. Empty for a path, or for a name with no host in it. */
function hostIn(text: string): string {
  const host = text.startsWith('/') ? '' : (HOST.exec(text.slice(0, 300))?.[0] ?? '');
  return host.toLowerCase().replace(/^www\./, '');
}

function hostsOf(rows: readonly string[][], column: number): string[] {
  return rows
    .map((row) => row[column]?.trim() ?? '')
    .filter(isClearUrl)
    .map(hostIn);
}

/** Where a table has columns for each of several sites, the site of each column. The user's comes first. */
export function comparedSites(rows: readonly string[][], names: readonly string[]): string[] {
  const sites = names.map(hostIn);
  const isComparison =
    new Set(sites.filter(Boolean)).size > 1 &&
    // A name such as `request.path` only looks like a host.
    sites.some((site, column) => site && hostsOf(rows, column).some((host) => host.endsWith(site)));
  return isComparison ? sites : [];
}

export function isRivalColumn(
  sites: readonly string[],
  names: readonly string[],
  column: number,
): boolean {
  const site = sites[column];
  return site ? site !== sites.find(Boolean) : RIVAL.test(names[column] ?? '');
}

/** Each row is a link from another site, and most of its cells describe the page there. */
function isOfBacklinks(rows: readonly string[][], names: readonly string[], url: number): boolean {
  if (
    !LINKED_PAGE.test(names[url] ?? '') &&
    !names.some((name) => /^an(?:chor|ker|cre)/i.test(name))
  )
    return false;
  const own = new Set(['', ...hostsOf(rows, url)]);
  return names.some(
    (_, column) => hostsOf(rows, column).filter((host) => !own.has(host)).length * 2 > rows.length,
  );
}

/** Tells the columns that are about other pages than those in the column `url`. */
export function isOthersColumn(
  rows: readonly string[][],
  names: readonly string[],
  url: number,
): (column: number) => boolean {
  const sites = comparedSites(rows, names);
  if (sites[url]) return (column) => sites[column] !== sites[url];
  const hasBacklinks = isOfBacklinks(rows, names, url);
  return (column) => {
    const name = names[column] ?? '';
    if (hasBacklinks) return !LINKED_PAGE.test(name);
    return RIVAL.test(name) || LINKING_PAGE.test(name);
  };
}
