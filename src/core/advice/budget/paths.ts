import { getOrCreate, groupBy } from '../../base/memo.ts';
import { isFolderOf } from '../../effects/url-kinds.ts';
import type { Sample, SampledUrl } from './sample.ts';
import { distinct, MIN_PARENTS, MIN_TRAP_URLS, shareWith, type Trait } from './trait.ts';
import { isLiteral } from './url-parts.ts';
import {
  areStacks,
  areTyped,
  areWords,
  isEndless,
  isId,
  isLanguage,
  LIST_SEPARATOR,
  yearOf,
} from './values.ts';

/** A trait of a path, and the number of segments before it. */
export interface PathTrait extends Trait {
  depth: number;
}

/** A URL that has a sign of a trap in the segment at `depth`. */
interface Use {
  url: SampledUrl;
  depth: number;
}

/** A sign to look for in each segment, and the evidence that makes it a trap. */
interface Sign extends Pick<Trait, 'kind' | 'isLocal'> {
  /** The text that marks the segment, if any does. */
  markIn: (segments: readonly string[], depth: number) => string | null | undefined;
  isTrap: (uses: Use[], sample: Sample, mark: string) => boolean;
  /** Each follows a slash. */
  endings: (mark: string) => string[];
  label: (mark: string) => string;
}

function hasParent({ url: { language, segments }, depth }: Use, { exists }: Sample): boolean {
  return exists(`${language}/${segments.slice(0, depth).join('/')}`);
}

function areOnce(uses: Use[], sample: Sample): boolean {
  return sample.areFetchedOnce(uses.map(({ url }) => url));
}

/** A path that ends in a date, perhaps with a word for the view. An article's has its title after it. */
function yearAt(segments: readonly string[], depth: number): number {
  if (!/^[12]\d{3}/.test(segments[depth] ?? '')) return NaN;
  const date = segments
    .slice(depth)
    .join('/')
    .replace(/\/(?:day|week|month|list)?\/?$/, '');
  return date.length > 4 ? yearOf(date) : NaN;
}

const SIGNS: Sign[] = [
  {
    kind: 'loop',
    markIn: (segments, depth) =>
      segments.length > 4 &&
      !isId(segments[depth] ?? '') &&
      segments.filter((other) => other === segments[depth]).length >= 3
        ? segments[depth]
        : null,
    isTrap: areOnce,
    endings: (mark) => [`${mark}/*${mark}/*${mark}`],
    label: (mark) => `${mark}/…/${mark}/…`,
  },
  {
    kind: 'search',
    markIn: (segments, depth) =>
      segments[depth + 1] &&
      (['search', 'search-or-research'] as const).some((kind) =>
        isFolderOf(kind, segments[depth] ?? ''),
      )
        ? segments[depth]
        : null,
    isTrap(uses, sample, mark) {
      const terms = distinct(uses, ({ url, depth }) => url.segments[depth + 1] ?? '');
      return (
        terms.length >= MIN_TRAP_URLS &&
        (isFolderOf('search', mark) ? areWords : areTyped)(terms) &&
        areOnce(uses, sample)
      );
    },
    endings: (mark) => [`${mark}/`],
    label: (mark) => `${mark}/{word}`,
  },
  {
    kind: 'calendar',
    isLocal: true,
    markIn: (segments, depth) => (yearAt(segments, depth) ? '' : null),
    isTrap(uses, { urls, year }) {
      // Some of a run of ids, as in `/thread/2450/2`, look like dates too.
      const templates = new Set(uses.map(({ url }) => url.template));
      const alike = urls.filter(({ template }) => templates.has(template));
      return (
        uses.length > alike.length * 0.8 &&
        isEndless(
          uses.map(({ url, depth }) => yearAt(url.segments, depth)),
          year,
        )
      );
    },
    endings: () => ['19', '20', '21', ...Array.from({ length: 10 }, (_, decade) => `20${decade}`)],
    label: () => '{date}',
  },
  {
    kind: 'filter',
    isLocal: true,
    markIn: (segments, depth) => LIST_SEPARATOR.exec(segments[depth] ?? '')?.[0],
    isTrap: (uses, sample) =>
      areStacks(distinct(uses, ({ url, depth }) => url.segments[depth] ?? '')) &&
      areOnce(uses, sample),
    endings: (mark) => [`*${mark}`],
    label: (mark) => `{a}${mark}{b}…`,
  },
  ...(['action', 'copy'] as const).map((kind): Sign => ({
    kind,
    markIn: (segments, depth) => (isFolderOf(kind, segments[depth] ?? '') ? segments[depth] : null),
    // A manual can have a page named "edit" in each of its chapters.
    isTrap: (uses, sample) =>
      shareWith(uses, (use) => {
        const { url, depth } = use;
        const rest = url.segments.slice(depth + 1).filter(Boolean);
        if (rest.length > 0) return kind === 'action' && depth > 0 && rest.some(isId);
        return (
          depth > 0 &&
          hasParent(use, sample) &&
          (sample.isCovered || isId(url.segments[depth - 1] ?? ''))
        );
      }) > 0.6,
    endings: (mark) => [`${mark}/`, `${mark}$`, `${mark}?`, `${mark}/$`],
    label: (mark) => `${mark}…`,
  })),
];

/** Such as `color/`, or `color-` in `color-red`. */
function filterKeyIn(segment: string): string | null {
  const isStructure =
    segment === '' ||
    segment === 'page' ||
    isId(segment) ||
    isLanguage(segment) ||
    /^v?\d/.test(segment);
  return isStructure || !isLiteral(segment)
    ? null
    : (/^.+?(?:[-_:=~]|%3A)(?=.)/.exec(segment)?.[0] ?? `${segment}/`);
}

/** A filter can be taken from the middle of a path, with or without the next folder. A hierarchy's folder cannot. */
function isOptional(uses: Use[], { exists }: Sample): boolean {
  const widths = takesValue(uses) ? [1, 2] : [1];
  return widths.some((width) => {
    const inner = uses.filter(({ url, depth }) => url.segments[depth + width]);
    const without = ({ url, depth }: Use): string =>
      `${url.language}/${url.segments.toSpliced(depth, width).join('/')}`;
    return inner.length === 0 || shareWith(inner, (use) => exists(without(use))) > 0.02;
  });
}

const MAX_FILTER_KEYS = 100;

/**
 * Filters that are written as folders. Each comes with and without the others, which the folders of a
 * hierarchy never do. Gives, for each, those that it combines with.
 */
function stackingKeys(sample: Sample): Map<string, Set<string>> {
  const uses = groupBy(
    sample.urls.flatMap((url) =>
      url.segments.slice(1, 9).map((_, index) => ({ url, depth: index + 1 })),
    ),
    ({ url, depth }) => filterKeyIn(url.segments[depth] ?? ''),
  );
  const candidates = [...uses]
    .flatMap(([key, own]) =>
      key !== null && own.length >= MIN_TRAP_URLS
        ? { key, own, urls: new Set(own.map(({ url }) => url)) }
        : [],
    )
    .sort((a, b) => b.own.length - a.own.length)
    .slice(0, MAX_FILTER_KEYS)
    .filter(
      ({ own }) =>
        distinct(own, ({ url, depth }) => url.segments[depth]).length * 3 <= own.length &&
        shareWith(own, ({ url }) => url.isProtected) < 0.05 &&
        areOnce(own, sample) &&
        isOptional(own, sample) &&
        shareWith(own, ({ url, depth }) =>
          url.segments.slice(0, depth).some((_, at) => hasParent({ url, depth: at + 1 }, sample)),
        ) > 0.5,
    );
  const partners = new Map(candidates.map(({ key }) => [key, new Set<string>()]));
  for (const a of candidates)
    for (const b of candidates) {
      const both = a.own.filter(({ url }) => b.urls.has(url)).length;
      if (both >= MIN_PARENTS && both < 0.9 * Math.min(a.own.length, b.own.length))
        partners.get(a.key)?.add(b.key);
    }
  // Two lists that cross, as cities and trades do, are content. Three are faceted navigation.
  const isStacking = ([key, others]: [string, Set<string>]): boolean =>
    [...others].some(
      (other) =>
        [...(partners.get(other) ?? [])].some((third) => others.has(third)) ||
        (sample.isCovered && [key, other].every((each) => takesValue(uses.get(each) ?? []))),
    );
  return new Map(
    [...partners]
      .filter(isStacking)
      .map(([key, others]) => [key, takesValue(uses.get(key) ?? []) ? new Set() : others]),
  );
}

/** A filter's name comes with one of a few values, in its own folder or the next. */
function takesValue(uses: Use[]): boolean {
  const values = distinct(uses, ({ url: { segments }, depth }) =>
    filterKeyIn(segments[depth] ?? '')?.endsWith('/') ? segments[depth + 1] : segments[depth],
  );
  return values.length > 1 && values.every(Boolean) && values.length * 3 <= uses.length;
}

/** Learns which parts of paths make crawl traps, and gives the first that a path has. */
export function learnPaths(sample: Sample): (segments: readonly string[]) => PathTrait | null {
  const traps = SIGNS.map((sign) => {
    const uses = new Map<string, Use[]>();
    for (const url of sample.urls)
      for (const depth of url.segments.keys()) {
        const mark = sign.markIn(url.segments, depth);
        if (typeof mark === 'string' && isLiteral(mark))
          getOrCreate(uses, placeOf(sign, mark, url.segments, depth), (): Use[] => []).push({
            url,
            depth,
          });
      }
    const places = [...uses].filter(
      ([place, own]) =>
        own.length >= MIN_TRAP_URLS &&
        shareWith(own, ({ url }) => url.isProtected) <= 0.2 &&
        sign.isTrap(own, sample, place.split(' ')[0] ?? ''),
    );
    return { sign, places: new Set(places.map(([place]) => place)) };
  }).filter(({ places }) => places.size > 0);
  const keys = stackingKeys(sample);

  /** Commas can be filters in one part of a site and titles in another. */
  function placeOf(sign: Sign, mark: string, segments: readonly string[], depth: number): string {
    return sign.isLocal ? `${mark} ${sample.templateOf(segments.slice(0, depth))}` : mark;
  }

  function stackAt(segments: readonly string[], depth: number): PathTrait | null {
    const key = depth > 0 && keys.size > 0 ? filterKeyIn(segments[depth] ?? '') : null;
    const partners = keys.get(key ?? '');
    if (!key || !partners) return null;
    const trait = { kind: 'filter', isTrap: true, depth } as const;
    if (partners.size === 0)
      return { ...trait, subject: `/${key}`, label: `/${key}…`, endings: [`/${key}`] };
    // One bare value, as in `/boots/red`, can be a landing page.
    if (!segments.slice(depth + 1).some((other) => partners.has(filterKeyIn(other) ?? '')))
      return null;
    return {
      ...trait,
      subject: '/{a}/{b}',
      label: '/{a}/{b}…',
      endings: ['/*/', '/*/*/'],
      isLocal: true,
    };
  }

  return (segments) => {
    for (const depth of segments.keys()) {
      for (const { sign, places } of traps) {
        const mark = sign.markIn(segments, depth);
        if (typeof mark !== 'string' || !places.has(placeOf(sign, mark, segments, depth))) continue;
        const label = `/${sign.label(mark)}`;
        const endings = sign.endings(mark).map((ending) => `/${ending}`);
        return {
          kind: sign.kind,
          isTrap: true,
          subject: label,
          label,
          endings,
          depth,
          isLocal: sign.isLocal,
        };
      }
      const stack = stackAt(segments, depth);
      if (stack) return stack;
    }
    return null;
  };
}
