import { getOrCreate, memoize } from '../../base/memo.ts';
import { isFolderOf } from '../../effects/url-kinds.ts';
import { statusesIn } from '../../evidence/logs/activity.ts';
import { dayAt } from '../../evidence/logs/layouts/layout.ts';
import { dateOf, hitsIn, isRobotsTxt, type Statuses } from '../../evidence/logs/statuses.ts';
import type { Visited, Visitor } from '../../evidence/logs/totals.ts';
import { learnParameters } from './parameters.ts';
import { learnPaths } from './paths.ts';
import { fileTypeOf, isGone, takeSample, type KnownPaths, type Sample } from './sample.ts';
import type { PatternKind, Trait } from './trait.ts';
import { isLiteral, takeApart } from './url-parts.ts';

/** The URLs that share a template and a trait. */
export interface Group {
  label: string;
  /** The part of the path before the trait, without a language. */
  template: string;
  trait: Trait;
  /** The folders that its URLs start with, such as `/de`. The empty one stands for none. */
  languages: Set<string>;
  pages: Visited[];
  statuses: Statuses;
}

/** A crawler's URLs, each in exactly one group. */
export interface Grouping {
  /** The largest first. */
  groups: Group[];
  /** The label of the group that a URL belongs in. */
  labelOf: (path: string) => string;
  isCovered: boolean;
  /** The years of the months around the log's end. */
  currentYears: number[];
}

const MAX_GROUPS = 300;
const MIN_GONE_URLS = 5;
const OTHERS = 'Other URLs';

function plain(kind: PatternKind, label = '', endings: string[] = []): Trait {
  return { kind, isTrap: false, subject: label, label, endings };
}

/** For URLs that have no trait. */
function plainKindOf(template: string): PatternKind {
  if (template.includes('json/')) return 'unknown';
  if (isFolderOf('copy', template.split('/').findLast(Boolean) ?? '')) return 'copy';
  return /\/page\/\{id\}\/?$/.test(template) ? 'paging' : 'page';
}

function classifier(
  sample: Sample,
  known: KnownPaths,
): (path: string) => Pick<Group, 'template' | 'trait'> & { language: string } {
  const pathTraitOf = learnPaths(sample);
  const parameterTraitOf = learnParameters(sample);
  return (path) => {
    const parts = takeApart(path);
    const { base, language, segments, pairs } = parts;
    if (isRobotsTxt(path)) return { language, template: base, trait: plain('crawler-file') };
    if (/sitemap[^/]*\.xml(?:\.gz)?$/.test(base))
      return { language: '', template: '/…sitemap…', trait: plain('crawler-file') };
    const type = fileTypeOf(base);
    if (type) {
      const [folder = ''] = segments;
      const template = segments.length > 1 && isLiteral(folder) ? `/${folder}/{file}` : '/{file}';
      return { language, template, trait: plain('resource', type, [type]) };
    }
    const isResource = known.resources.has(path) || sample.isResource(parts);
    const inPath = isResource ? null : pathTraitOf(segments);
    const template = sample.templateOf(inPath ? segments.slice(0, inPath.depth) : segments);
    if (inPath) return { language, template, trait: inPath };
    const rest = (kind: PatternKind): Trait =>
      pairs.length > 0 ? plain(kind, '?…', ['?']) : plain(kind);
    if (isResource) return { language, template, trait: rest('resource') };

    const trait =
      parameterTraitOf(pairs, template) ??
      rest(pairs.length > 0 ? 'unknown' : plainKindOf(template));
    return { language, template, trait };
  };
}

export function hitsOf(pages: readonly Visited[]): number {
  return pages.reduce((sum, { hits }) => sum + hits, 0);
}

/** What the server answered and what the owner lists both overrule a guess from the URL. */
function settle({ trait, pages, statuses }: Group, known: KnownPaths): Trait {
  const most = hitsOf(pages) * 0.8;
  const hitsWith = (...some: number[]): number =>
    hitsIn(statuses, (status) => some.includes(status));
  const as = (kind: PatternKind): Trait => ({ ...trait, kind, isTrap: false });
  if (trait.kind === 'crawler-file') return trait;
  if (hitsWith(404, 410) > most) return as('gone');
  // A crawler has to see a permanent redirect, in order to follow the move.
  if (hitsWith(301, 308) > most && trait.kind !== 'action') return as('redirect');
  const isListed = pages.some(({ path }) => known.protected.has(path));
  return trait.kind === 'unknown' && !trait.isTrap && isListed ? as('page') : trait;
}

function group(
  visitor: Visitor,
  known: KnownPaths,
  onProgress?: (share: number) => void,
): Grouping {
  const pages = [...visitor.pages.values()].filter(({ hits }) => hits > 0);
  const lastDay =
    [...visitor.byDay.keys()].reduce((a, b) => Math.max(a, b), 0) || (dayAt(Date.now()) ?? 0);
  const yearOn = (day: number): number => Number(dateOf(day).slice(0, 4));
  const sample = takeSample(pages, known, yearOn(lastDay));
  const classify = classifier(sample, known);
  const keyOf = ({ template, trait }: Pick<Group, 'template' | 'trait'>): string =>
    template + trait.label + (trait.isTrap ? '' : ' ');
  const byKey = new Map<string, Group>();
  pages.forEach((page, index) => {
    if (index % 10_000 === 0) onProgress?.(index / pages.length);
    const found = classify(page.path);
    const own = getOrCreate(byKey, keyOf(found), (): Group => ({
      template: found.template,
      trait: found.trait,
      label: '',
      languages: new Set(),
      pages: [],
      statuses: [],
    }));
    own.pages.push(page);
    own.languages.add(found.language);
  });

  const sizeOf = memoize((each: Group) => hitsOf(each.pages));
  const sorted = [...byKey.values()].sort((a, b) => sizeOf(b) - sizeOf(a));
  const groups = sorted.slice(0, MAX_GROUPS);
  for (const each of groups) {
    const { template, trait, languages } = each;
    const prefix = languages.size > 1 ? '/{lang}' : [...languages].join('');
    // A parameter can name a page alone, and be a trap beside another.
    const isStack = trait.isTrap && byKey.has(`${template}${trait.label} `);
    const isDated = each.pages.every(({ path }) => /\/20\d\d\/[01]\d\//.test(path));
    const shape = isDated ? template.replace('/{id}/{id}', '/{year}/{month}') : template;
    each.label = prefix + shape + trait.label + (isStack ? '&…' : '');
    each.statuses = statusesIn(each.pages);
    each.trait = settle(each, known);
  }
  if (sorted.length > MAX_GROUPS) groups.push(lumped(sorted.slice(MAX_GROUPS)));
  const first = yearOn(lastDay - 92);
  return {
    groups,
    labelOf: (path) => byKey.get(keyOf(classify(path)))?.label || OTHERS,
    isCovered: sample.isCovered,
    currentYears: Array.from(
      { length: yearOn(lastDay + 365) - first + 1 },
      (_, index) => first + index,
    ),
  };
}

function lumped(groups: Group[]): Group {
  const pages = groups.flatMap((each) => each.pages);
  return {
    label: OTHERS,
    template: '',
    trait: plain('unknown'),
    languages: new Set(),
    pages,
    statuses: statusesIn(pages),
  };
}

/** The pattern is a finding of its own, and no rule should hide it. */
export function isGoneGroup({ trait, pages }: Group): boolean {
  return trait.kind === 'gone' && pages.filter(isGone).length >= MIN_GONE_URLS;
}

const cache = memoize<Visitor, WeakMap<KnownPaths, Grouping>>(() => new WeakMap());

/** No robots.txt has a part in it, so an edit does not undo the work. */
export function groupingOf(
  visitor: Visitor,
  known: KnownPaths,
  onProgress?: (share: number) => void,
): Grouping {
  return getOrCreate(cache(visitor), known, () => group(visitor, known, onProgress));
}
