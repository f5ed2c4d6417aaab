import { groupBy } from '../../base/memo.ts';
import { decodeEscapes } from '../../base/text/encoding.ts';
import { isFolderOf, isParameterOf, type UrlKind } from '../../effects/url-kinds.ts';
import type { Sample, SampledUrl } from './sample.ts';
import { distinct, MIN_PARENTS, MIN_TRAP_URLS, shareWith, type PatternKind } from './trait.ts';
import { NAMELESS, takeApart, type Pair } from './url-parts.ts';
import {
  areNumbers,
  arePageNumbers,
  areRanges,
  areStacks,
  areTokens,
  areTyped,
  areWords,
  isEndless,
  isLanguage,
  yearOf,
} from './values.ts';

// What one parameter does, by the evidence of the URLs that have it.

/** One URL that has a parameter. */
export interface Use {
  url: SampledUrl;
  value: string;
  /** The pairs of the nearest page that exists without it, or null where none is known. */
  parent: Pair[] | null;
}

export interface Role {
  kind: PatternKind;
  isTrap: boolean;
  /** Where it also names pages, it is a trap only beside one of these sets of parameters. */
  beside?: string[][];
}

/** Up to this many values are a menu. More may be the names of pages. */
const MAX_CHOICES = 30;
const MANY_PARENTS = 10;

const trap = (kind: PatternKind): Role => ({ kind, isTrap: true });
export const spared = (kind: PatternKind): Role => ({ kind, isTrap: false });
export const UNKNOWN = spared('unknown');

export function hasAll(pairs: readonly Pair[], names: readonly string[]): boolean {
  return names.every((name) => pairs.some((pair) => pair.name === name));
}

/** A way back, as in `?redirect=/page`. */
function leadsToPage(value: string, { exists }: Sample): boolean {
  const path = decodeEscapes(value, /[ -~]/).replace(/^https?:\/\/[^/]+/, '');
  if (!path.startsWith('/')) return false;
  const { base, pairs } = takeApart(path);
  return exists(base, pairs);
}

function isSearch(name: string, uses: Use[], values: string[], { isCovered }: Sample): boolean {
  const isUnder = (kind: UrlKind): boolean =>
    shareWith(uses, ({ url }) => isFolderOf(kind, url.segments.findLast(Boolean) ?? '')) > 0.8;
  if (isParameterOf('search', name) || isUnder('search'))
    return areWords(values) && !areTokens(values);
  return (
    areTyped(values) &&
    ((isCovered && values.length >= MAX_CHOICES) || isUnder('search-or-research'))
  );
}

/** What its values alone show, whichever pages it is on. */
export function roleByValues(
  key: string,
  uses: Use[],
  values: string[],
  sample: Sample,
): Role | null {
  const word = key.slice(key.indexOf('=') + 1);
  const areOnce = sample.areFetchedOnce(uses.map(({ url }) => url));
  const isMany = values.length >= MIN_TRAP_URLS;
  if (key.includes('*')) return areOnce && areStacks(values) ? trap('filter') : UNKNOWN;
  if (isParameterOf('language', key) || shareWith(values, isLanguage) > 0.8)
    return spared('language');
  // Alone on one page, as in `/quotes?quote=7`, a plain word may name the content.
  const isAddition =
    /[=_-]/.test(key) ||
    shareWith(
      uses,
      ({ url, parent }) =>
        url.pairs.length > 1 || (parent !== null && url.base !== uses[0]?.url.base),
    ) > 0.5;
  if (isAddition && isParameterOf('action', word)) return trap('action');
  if (isAddition && isParameterOf('copy', word) && values.length <= 3) return trap('copy');
  if (isParameterOf('campaign', key)) return trap('tracking');
  // Four digits alone may be an id.
  const areDates = isParameterOf('year', key) || values.some((value) => value.length > 4);
  if (isMany && areDates && isEndless(values.map(yearOf), sample.year)) return trap('calendar');
  if (key.startsWith(';') && areTokens(values)) return trap('session');
  if (!isMany || !areOnce) return null;
  if (isSearch(key, uses, values, sample)) return trap('search');
  if (shareWith(values, (value) => leadsToPage(value, sample)) > 0.6) return trap('action');
  if (key !== NAMELESS || shareWith(uses, ({ parent }) => parent !== null) < 0.8) return null;
  // Some small sites and wikis name their pages so, in words.
  const areMadeUp = shareWith(values, (value) => /\d[a-z]|[a-z]\d+[a-z]/i.test(value)) > 0.5;
  const areUnlisted = sample.isCovered && values.length >= 2 * MIN_TRAP_URLS;
  return areMadeUp || (areWords(values) && areUnlisted) ? trap('unknown') : null;
}

export function isPaging(name: string, values: string[]): boolean {
  if (isParameterOf('cursor', name)) return true;
  if (isParameterOf('sort', name)) return false;
  return isParameterOf('paging', name)
    ? shareWith(values, (value) => /^\d+$/.test(value)) >= 0.5
    : arePageNumbers(values);
}

/** On one page alone, a run of numbers may as well be the ids of posts. */
export function runRole(name: string, uses: Use[]): Role {
  const isPaged =
    isParameterOf('paging', name) ||
    isParameterOf('cursor', name) ||
    distinct(uses, ({ url }) => url.base).length >= MIN_PARENTS;
  return spared(isPaged ? 'paging' : 'page');
}

/** Runs from 0 or 1 that come with and without one another. A listing has one page number, and it starts at 2. */
export function numberedFiltersAmong(runs: [string, Use[]][]): Set<string> {
  const unnamed = runs.filter(
    ([key, uses]) => !isParameterOf('paging', key) && uses.some(({ value }) => Number(value) < 2),
  );
  const isSometimesWith = (uses: Use[], name: string): boolean => {
    const share = shareWith(uses, ({ url }) => hasAll(url.pairs, [name]));
    return share > 0.05 && share < 0.95;
  };
  const few = unnamed.slice(0, MAX_CHOICES);
  return new Set(
    few.flatMap(([key, uses]) =>
      few.some(([other, its]) => isSometimesWith(uses, other) && isSometimesWith(its, key))
        ? key
        : [],
    ),
  );
}

function kindByName(key: string, values: string[]): PatternKind {
  if (isParameterOf('session', key) || (areTokens(values) && !areNumbers(values))) return 'session';
  if (key.split('=').some((word) => isParameterOf('copy', word))) return 'copy';
  if (values.some((value) => isParameterOf('action', value))) return 'action';
  return isParameterOf('sort', key) ? 'sort' : 'filter';
}

/** Whether it varies pages that exist without it, or is what tells pages apart, as in `/index.php?id=7`. */
export function roleByParents(
  key: string,
  uses: Use[],
  values: string[],
  sample: Sample,
  isNeutral: (pair: Pair) => boolean,
): Role {
  // Another language, or another page of a listing, is no further parent.
  const pageOf = ({ url, parent }: Use): string =>
    url.segments.join('/').replace(/\/?page\/\d+\/?$/, '') +
    (parent ?? [])
      .flatMap((pair) => (isNeutral(pair) ? [] : `?${pair.name}=${pair.value}`))
      .sort()
      .join('');
  const varying = uses.filter(({ parent }) => parent !== null);
  const parents = distinct(varying, pageOf);
  const bases = distinct(parents, (page) => page.split('?', 1)[0]);
  const kind = kindByName(key, values);
  if (kind === 'session' && isParameterOf('session', key) && varying.length > uses.length / 2)
    return trap(kind);
  const isWide = parents.length >= MANY_PARENTS;
  if (parents.length < MIN_PARENTS || varying.length < uses.length * (isWide ? 0.2 : 0.5))
    return UNKNOWN;

  // A filter's values come again on other pages. A product's variants, or a list's items, are its own.
  const byValue = groupBy(varying, ({ value }) => value);
  const shared = [...byValue.values()].filter((same) => distinct(same, pageOf).length > 1);
  const travels = shared.reduce((sum, same) => sum + same.length, 0) > varying.length * 0.3;
  const isMenu = travels && (isWide || (values.length <= MAX_CHOICES && !isParameterOf('id', key)));
  if (!isMenu && kind !== 'session' && !areRanges(values)) {
    if (isParameterOf('variant', key)) return spared('variant');
    if (!sample.isCovered || !isWide || byValue.size > parents.length * 1.5) return UNKNOWN;
  }
  if (bases.length >= MIN_PARENTS) return trap(kind);
  const beside = distinct(varying, ({ parent }) =>
    (parent ?? [])
      .flatMap((pair) => (isNeutral(pair) ? [] : pair.name))
      .sort()
      .join('&'),
  ).filter(Boolean);
  return {
    ...trap(kind),
    beside: beside
      .map((names) => names.split('&'))
      .sort((a, b) => a.length - b.length)
      .slice(0, 50),
  };
}
