import { getOrCreate, groupBy, memoize } from '../../base/memo.ts';
import { isFolderOf } from '../../effects/url-kinds.ts';
import { statusesIn } from '../../evidence/logs/activity.ts';
import { remembering } from '../../evidence/logs/senders.ts';
import { hitsIn, isRobotsTxt, type Statuses } from '../../evidence/logs/statuses.ts';
import { statusesOf, type Visited, type Visitor } from '../../evidence/logs/totals.ts';
import { learnParameters } from './parameter-traits.ts';
import { pathTraitOf } from './path-traits.ts';
import { learnTemplates } from './templates.ts';
import { isTrap, type PatternKind, type Trait } from './traits.ts';
import { fileTypeOf, isId, isLiteral, sampleOf, takeApart, type UrlParts } from './url-parts.ts';

/** What is known of a site's URLs apart from one crawler's requests. */
export interface KnownPaths {
  /** No rule may block these. */
  protected: ReadonlySet<string>;
  /** Nor these, which pages were seen to load or other crawlers fetched. */
  resources: ReadonlySet<string>;
  /** For the pages whose tags were seen, whether the canonical is another URL. */
  canonicals: ReadonlyMap<string, boolean>;
}

/** The URLs that share a template and a trait. */
export interface UrlGroup extends Omit<Trait, 'endings'> {
  /** The part of the path before the trait, without a language. */
  template: string;
  /** Each way in which its URLs have the trait. */
  endings: Map<string, string[]>;
  /** The folders that its URLs start with, such as `/de`. The empty one stands for none. */
  languages: Set<string>;
  pages: Visited[];
  statuses: Statuses;
}

const MAX_GROUPS = 300;
/** Patterns are learnt from this many URLs, so that memory does not grow with the log. */
const SAMPLE_SIZE = 15_000;
/** Or from fewer, where they have many parameters. */
const MAX_SAMPLED_PAIRS = 60_000;

export function hitsOf(pages: readonly Visited[]): number {
  return pages.reduce((sum, { hits }) => sum + hits, 0);
}

export function isGone(page: Visited): boolean {
  const statuses = statusesOf(page);
  return statuses.length > 0 && statuses.every(([status]) => status === 404 || status === 410);
}

function plain(kind: PatternKind, label = ''): Trait {
  return { kind, subject: label, label, endings: [] };
}

/** A script such as `load.php`, or an API, serves what pages need. */
const isEndpoint = remembering((segment) => isFolderOf('endpoint', segment));

type Classified = Trait & { template: string; language: string };

function classifier(pages: readonly Visited[], known: KnownPaths): (path: string) => Classified {
  const pairCounts = sampleOf(pages, 500).map(({ path }) => takeApart(path).pairs.length);
  const meanPairs = pairCounts.reduce((sum, amount) => sum + amount, 1) / (pairCounts.length || 1);
  // Copies, or V8 sees that these parts last, and puts those of every later URL in its old heap too.
  const sample = sampleOf(pages, Math.min(SAMPLE_SIZE, Math.ceil(MAX_SAMPLED_PAIRS / meanPairs)))
    .map(({ path }) => structuredClone(takeApart(path)))
    .filter(({ base }) => !fileTypeOf(base));
  const templateOf = learnTemplates(sample);
  const parameterTraitOf = learnParameters(sample, templateOf);

  function classify(url: UrlParts): [template: string, trait: Trait] {
    const { path, base, segments, pairs } = url;
    const [folder = ''] = segments;
    if (isRobotsTxt(path)) return [base, plain('crawler-file')];
    if (/sitemap[^/]*\.xml(?:\.gz)?$/.test(base)) return ['/…sitemap…', plain('crawler-file')];
    const type = fileTypeOf(base);
    if (type)
      return [
        segments.length > 1 && isLiteral(folder) ? `/${folder}/{file}` : '/{file}',
        plain('resource', type),
      ];
    const resource = plain('resource', pairs.length > 0 ? '?…' : '');
    const last = segments.at(-1) ?? '';
    const isServed =
      /^(?:api|wp-json|_next)$/.test(folder) || (last.includes('.') && isEndpoint(last));
    if (isServed || known.resources.has(path)) return [templateOf(segments), resource];
    const inPath = pathTraitOf(segments);
    if (inPath) return [templateOf(segments.slice(0, inPath.depth)), inPath];
    const template = templateOf(segments);
    const trait = parameterTraitOf(url, template);
    const namesFile = pairs.some(({ value }) => value?.includes('.') && fileTypeOf(value));
    const isResource =
      trait?.kind !== 'action' && (namesFile || (isEndpoint(folder) && isId(last)));
    if (isResource) return [template, resource];
    return [template, trait ?? plain(/\/page\/\d+\/?$/.test(base) ? 'paging' : 'page')];
  }

  return (path) => {
    const url = takeApart(path);
    const [template, { kind, subject, label, endings, isLocal }] = classify(url);
    return { kind, subject, label, endings, isLocal, template, language: url.language };
  };
}

const ANSWERED_SHARE = 0.8;
/** Of the pages whose tags were seen. */
const CANONICAL_SHARE = 0.9;

/** What the server answered, what the owner lists and what pages say all overrule a guess from the URL. */
function settle(
  { kind, pages, statuses }: UrlGroup,
  known: KnownPaths,
  canonicals: boolean[] = [],
): PatternKind {
  const isMostly = (...some: number[]): boolean =>
    hitsIn(statuses, (status) => some.includes(status)) > hitsOf(pages) * ANSWERED_SHARE;
  if (kind === 'crawler-file') return kind;
  if (isMostly(404, 410)) return 'gone';
  // A crawler has to see a permanent redirect, in order to follow the move.
  if (isMostly(301, 308) && kind !== 'action') return 'redirect';
  if (['resource', 'paging', 'language'].includes(kind)) return kind;
  const listed = pages.filter(({ path }) => known.protected.has(path)).length;
  if (listed * 2 > pages.length || (listed > 0 && kind === 'page')) return 'listed';
  const isCopy = canonicals.filter(Boolean).length > canonicals.length * CANONICAL_SHARE;
  return isCopy && !isTrap(kind) ? 'canonical' : kind;
}

function group(
  visitor: Visitor,
  known: KnownPaths,
  onProgress?: (share: number) => void,
): UrlGroup[] {
  const pages = [...visitor.pages.values()].filter(({ hits }) => hits > 0);
  const classify = classifier(pages, known);
  const keyOf = ({ template, label }: Classified): string => template + label;
  const byKey = new Map<string, UrlGroup>();
  pages.forEach((page, index) => {
    if (index % 10_000 === 0) onProgress?.(index / pages.length);
    const found = classify(page.path);
    const own = getOrCreate(byKey, keyOf(found), (): UrlGroup => {
      return { ...found, endings: new Map(), languages: new Set(), pages: [], statuses: [] };
    });
    own.pages.push(page);
    own.languages.add(found.language);
    own.endings.set(found.endings[0] ?? '', found.endings);
  });

  const canonicals = groupBy(sampleOf([...known.canonicals], SAMPLE_SIZE), ([path]) =>
    keyOf(classify(path)),
  );
  const sizeOf = memoize((each: UrlGroup) => hitsOf(each.pages));
  const sorted = [...byKey].sort(([, a], [, b]) => sizeOf(b) - sizeOf(a));
  return sorted.map(([key, each]) => {
    const { template, label, languages } = each;
    const prefix = languages.size > 1 ? '/{lang}' : [...languages].join('');
    const isDated = each.pages.every(({ path }) => /\/20\d\d\/[01]\d\//.test(path));
    each.label =
      prefix + (isDated ? template.replace('/{id}/{id}', '/{year}/{month}') : template) + label;
    each.statuses = statusesIn(each.pages);
    each.kind = settle(
      each,
      known,
      canonicals.get(key)?.map(([, isOther]) => isOther),
    );
    return each;
  });
}

/** The groups for a table: past the largest, they are one. */
export function shownGroups(groups: readonly UrlGroup[]): UrlGroup[] {
  const pages = groups.slice(MAX_GROUPS).flatMap((each) => each.pages);
  const rest: UrlGroup = {
    ...plain('various', 'Other URLs'),
    ...{
      template: '',
      endings: new Map(),
      languages: new Set(),
      pages,
      statuses: statusesIn(pages),
    },
  };
  return [...groups.slice(0, MAX_GROUPS), ...(pages.length > 0 ? [rest] : [])];
}

const cache = memoize<Visitor, WeakMap<KnownPaths, UrlGroup[]>>(() => new WeakMap());

/** A crawler's URLs, each in exactly one group, the largest first. No edit undoes the work. */
export function groupsOf(
  visitor: Visitor,
  known: KnownPaths,
  onProgress?: (share: number) => void,
): UrlGroup[] {
  return getOrCreate(cache(visitor), known, () => group(visitor, known, onProgress));
}
