import { isCampaignParameter, isVariantParameter } from '../../analysis/url-kinds.ts';
import { getOrCreate, groupBy } from '../../memo.ts';
import { decodeEscapes } from '../../text/escapes.ts';
import {
  ACTION,
  COMMAND_NAME,
  COPY,
  DOUBTFUL_SEARCH_FOLDER,
  ID_NAME,
  PAGING_NAME,
  SEARCH_FOLDER,
  SEARCH_NAME,
  SESSION_NAME,
  SORT_NAME,
} from './names.ts';
import { SAMPLE_SIZE, type Sample, type SampledUrl } from './sample.ts';
import {
  distinct,
  MIN_PARENTS,
  MIN_TRAP_URLS,
  shareWith,
  type PatternKind,
  type Trait,
} from './trait.ts';
import { isLiteral, NAMELESS, takeApart, type Pair, type UrlParts } from './url-parts.ts';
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

/** One URL that has a parameter. */
interface Use {
  url: SampledUrl;
  value: string;
  /** The pairs of the nearest page that exists without it, or null where none is known. */
  parent: Pair[] | null;
}

interface Role {
  kind: PatternKind;
  isTrap: boolean;
  /** Where it also names pages, it is a trap only beside one of these sets of parameters. */
  beside?: string[][];
}

/** Up to this many values are a menu. More may be the names of pages. */
const MAX_CHOICES = 30;
const MANY_PARENTS = 10;

const trap = (kind: PatternKind): Role => ({ kind, isTrap: true });
const spared = (kind: PatternKind): Role => ({ kind, isTrap: false });
const UNKNOWN = spared('unknown');

/** The pages that a URL varies, the nearest first. Parameters are mostly added at the end, or one at a time. */
function ancestorsOf({ base, pairs }: UrlParts, { exists }: Sample): Pair[][] {
  return pairs
    .flatMap((pair, at) => [pairs.toSpliced(at, 1), pairs.slice(0, at), [pair]])
    .filter((some) => some.length < Math.min(pairs.length, 6) && exists(base, some))
    .sort((a, b) => b.length - a.length);
}

/** `action=edit` is a trait of its own, since `action=view` may be the content. So is a list, as `f=*,`. */
function narrowKeyOf({ name, value }: Pair): string | null {
  if (value === null || name === NAMELESS) return null;
  if (COMMAND_NAME.test(name) && (ACTION.test(value) || COPY.test(value)))
    return `${name}=${value}`;
  const separator = /,|%2C/.exec(value)?.[0];
  return separator ? `${name}=*${separator}` : null;
}

function usesByKey(sample: Sample): Map<string, Use[]> {
  const uses = new Map<string, Use[]>();
  for (const url of sample.urls) {
    const ancestors = ancestorsOf(url, sample);
    for (const pair of url.pairs) {
      const parent = ancestors.find((some) => some.every(({ name }) => name !== pair.name)) ?? null;
      for (const key of [pair.name, narrowKeyOf(pair)])
        if (key !== null && isLiteral(pair.name))
          getOrCreate(uses, key, (): Use[] => []).push({ url, value: pair.value ?? '', parent });
    }
  }
  return uses;
}

/** A way back, as in `?redirect=/page`. */
function leadsToPage(value: string, { exists }: Sample): boolean {
  const path = decodeEscapes(value, /[ -~]/).replace(/^https?:\/\/[^/]+/, '');
  if (!path.startsWith('/')) return false;
  const { base, pairs } = takeApart(path);
  return exists(base, pairs);
}

function isSearch(name: string, uses: Use[], values: string[], { isCovered }: Sample): boolean {
  const isUnder = (folder: RegExp): boolean =>
    shareWith(uses, ({ url }) => folder.test(url.segments.findLast(Boolean) ?? '')) > 0.8;
  if (SEARCH_NAME.test(name) || isUnder(SEARCH_FOLDER))
    return areWords(values) && !areTokens(values);
  return (
    areTyped(values) &&
    ((isCovered && values.length >= MAX_CHOICES) || isUnder(DOUBTFUL_SEARCH_FOLDER))
  );
}

/** What its values alone show, whichever pages it is on. */
function roleByValues(key: string, uses: Use[], values: string[], sample: Sample): Role | null {
  const word = key.slice(key.indexOf('=') + 1);
  const areOnce = sample.areFetchedOnce(uses.map(({ url }) => url));
  const isMany = values.length >= MIN_TRAP_URLS;
  if (key.includes('*')) return areOnce && areStacks(values) ? trap('filter') : UNKNOWN;
  if (values.every(isLanguage)) return spared('language');
  // Alone on one page, as in `/quotes?quote=7`, a plain word may name the content.
  const isAddition =
    /[=_-]/.test(key) ||
    shareWith(
      uses,
      ({ url, parent }) =>
        url.pairs.length > 1 || (parent !== null && url.base !== uses[0]?.url.base),
    ) > 0.5;
  if (isAddition && ACTION.test(word)) return trap('action');
  if (isAddition && COPY.test(word) && values.length <= 3) return trap('copy');
  if (isCampaignParameter(key)) return trap('tracking');
  if (isMany && isEndless(values.map(yearOf), sample.year)) return trap('calendar');
  if (key.startsWith(';') && areTokens(values)) return trap('session');
  if (!isMany || !areOnce) return null;
  if (isSearch(key, uses, values, sample)) return trap('search');
  if (shareWith(values, (value) => leadsToPage(value, sample)) > 0.6) return trap('action');
  if (key !== NAMELESS || shareWith(uses, ({ parent }) => parent !== null) < 0.8) return null;
  // Some small sites and wikis name their pages so, in words.
  const areMadeUp = shareWith(values, (value) => /\d[a-z]|[a-z]\d+[a-z]/i.test(value)) > 0.5;
  const areUnlisted = sample.isCovered ? values.length >= 20 : values.length >= 100;
  return areMadeUp || (areWords(values) && areUnlisted) ? trap('unknown') : null;
}

function isPaging(name: string, values: string[]): boolean {
  if (SORT_NAME.test(name)) return false;
  return PAGING_NAME.test(name) ? areNumbers(values) : arePageNumbers(values);
}

/** On one page alone, a run of numbers may as well be the ids of posts. */
function runRole(name: string, uses: Use[]): Role {
  const isPaged =
    PAGING_NAME.test(name) || distinct(uses, ({ url }) => url.base).length >= MIN_PARENTS;
  return spared(isPaged ? 'paging' : 'page');
}

/** Runs from 0 or 1 that come with and without one another. A listing has one page number, and it starts at 2. */
function numberedFiltersAmong(runs: [string, Use[]][]): Set<string> {
  const unnamed = runs.filter(
    ([key, uses]) => !PAGING_NAME.test(key) && uses.some(({ value }) => Number(value) < 2),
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
  if (SESSION_NAME.test(key) || (areTokens(values) && !areNumbers(values))) return 'session';
  if (key.split('=').some((word) => COPY.test(word))) return 'copy';
  if (values.some((value) => ACTION.test(value))) return 'action';
  return SORT_NAME.test(key) ? 'sort' : 'filter';
}

/** Whether it varies pages that exist without it, or is what tells pages apart, as in `/index.php?id=7`. */
function roleByParents(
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
  if (kind === 'session' && SESSION_NAME.test(key) && varying.length > uses.length / 2)
    return trap(kind);
  const isWide = parents.length >= MANY_PARENTS;
  if (parents.length < MIN_PARENTS || varying.length < uses.length * (isWide ? 0.2 : 0.5))
    return UNKNOWN;

  // A filter's values come again on other pages. A product's variants, or a list's items, are its own.
  const byValue = groupBy(varying, ({ value }) => value);
  const shared = [...byValue.values()].filter((same) => distinct(same, pageOf).length > 1);
  const travels = shared.reduce((sum, same) => sum + same.length, 0) > varying.length * 0.3;
  const isMenu = travels && (isWide || (values.length <= MAX_CHOICES && !ID_NAME.test(key)));
  if (!isMenu && kind !== 'session' && !areRanges(values)) {
    if (isVariantParameter(key)) return spared('variant');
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

function endingsOf(key: string, isFlag: boolean, others: readonly string[]): string[] {
  if (key === NAMELESS) return ['?'];
  const text = key.includes('=') || isFlag ? key : `${key}=`;
  if (key.startsWith(';')) return [text];
  const isDistinct =
    key.length > 3 && !isFlag && !others.some((other) => other !== key && other.endsWith(key));
  return [`?${text}`, `?*&${text}`, ...(isDistinct ? [`?*${text}`] : []), `?${text}*&`];
}

interface Parameter {
  /** How many URLs have it. Where a URL has several, the most common names its pattern. */
  size: number;
  role: Role;
  roleByTemplate: Map<string, Role>;
  trait: Omit<Trait, 'kind' | 'isTrap'>;
}

/** Learns what each parameter does, and gives the trait of the one that says most about a URL. */
export function learnParameters(
  sample: Sample,
): (pairs: readonly Pair[], template: string) => Trait | null {
  const all = usesByKey(sample);
  const common = [...all].filter(([, uses]) => uses.length > 1);
  const valuesOf = (uses: Use[]): string[] => distinct(uses, ({ value }) => value);
  const runs = common.filter(([key, uses]) => isPaging(key, valuesOf(uses)));
  const numberedFilters = numberedFiltersAmong(runs);
  const pagings = new Set(runs.flatMap(([key]) => (numberedFilters.has(key) ? [] : key)));
  const keys = common.map(([key]) => key);

  function roleOf(key: string, uses: Use[]): Role {
    const values = valuesOf(uses);
    // Beside a parameter that names pages, a run of numbers may be paging, or else the pages' ids.
    const standsAlone = uses.filter(({ url }) => url.pairs.length === 1).length >= MIN_PARENTS;
    const isNeutral = ({ name, value }: Pair): boolean =>
      isLanguage(value ?? '') || (pagings.has(name) && (standsAlone || PAGING_NAME.test(name)));
    const role =
      roleByValues(key, uses, values, sample) ??
      (isPaging(key, values) && !numberedFilters.has(key) ? runRole(key, uses) : null) ??
      roleByParents(key, uses, values, sample, isNeutral);
    const isListed = shareWith(uses, ({ url }) => url.isProtected) > 0.2;
    return role.isTrap && !role.beside && isListed ? spared('page') : role;
  }

  /** One name can do different jobs in different parts of a site. */
  function ownRoles(key: string, uses: Use[], general: Role): Map<string, Role> {
    const byTemplate = groupBy(uses, ({ url }) => url.template);
    const byValue = groupBy(uses, ({ value }) => value);
    const isLocal = new Set(
      [...byValue].flatMap(([value, same]) =>
        distinct(same, ({ url }) => url.template).length === 1 ? value : [],
      ),
    );
    return new Map(
      [...byTemplate].flatMap(([template, own]): [string, Role][] => {
        if (byTemplate.size === 1) return [];
        const role = roleOf(key, own);
        if (
          own.length >= MIN_TRAP_URLS &&
          (role.isTrap ? !general.isTrap : role.kind !== 'unknown')
        )
          return [[template, role]];
        const isApart =
          (shareWith(own, ({ value }) => isLocal.has(value)) > 0.5 &&
            !['session', 'search'].includes(general.kind)) ||
          (own.every(({ parent }) => !parent) && own.length >= MIN_TRAP_URLS);
        return isApart && !role.isTrap ? [[template, role]] : [];
      }),
    );
  }

  const parameters = new Map(
    common.map(([key, uses]): [string, Parameter] => {
      const found = roleOf(key, uses);
      const role = found.isTrap && uses.length < MIN_TRAP_URLS ? spared(found.kind) : found;
      const isFlag = uses.every(({ url }) =>
        url.pairs.some(({ name, value }) => name === key && value === null),
      );
      const endings = endingsOf(key, isFlag, keys);
      const label = key === NAMELESS ? '?{word}' : (endings[0] ?? '');
      const subject = key.replace(/^;|=\*.*/, '') || '?';
      return [
        key,
        {
          size: uses.length,
          role,
          roleByTemplate: ownRoles(key, uses, role),
          trait: { subject, label, endings, isLocal: key === NAMELESS },
        },
      ];
    }),
  );

  return (pairs, template) => {
    let best: { parameter: Parameter; role: Role; rank: number } | undefined;
    for (const pair of pairs)
      for (const key of [pair.name, narrowKeyOf(pair)]) {
        const parameter = key === null ? undefined : parameters.get(key);
        if (!parameter) continue;
        const usual = parameter.roleByTemplate.get(template) ?? parameter.role;
        const role = usual.beside?.every((names) => !hasAll(pairs, names)) ? UNKNOWN : usual;
        // A trap comes first, and what may name the page comes after what varies it.
        const level = role.isTrap
          ? 2 + Number(!role.beside || pair !== pairs[0])
          : Number(role.kind === 'paging');
        const rank = level * SAMPLE_SIZE * 2 + parameter.size;
        if (rank > (best?.rank ?? -1)) best = { parameter, role, rank };
      }
    if (!best) return null;
    const { subject, label, endings, isLocal } = best.parameter.trait;
    return { kind: best.role.kind, isTrap: best.role.isTrap, subject, label, endings, isLocal };
  };
}

function hasAll(pairs: readonly Pair[], names: readonly string[]): boolean {
  return names.every((name) => pairs.some((pair) => pair.name === name));
}
