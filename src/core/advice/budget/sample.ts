import { groupBy } from '../../base/memo.ts';
import { isFile, isFolderOf } from '../../effects/url-kinds.ts';
import { statusesOf, type Visited } from '../../evidence/logs/totals.ts';
import { learnTemplates, type TemplateFinder } from './templates.ts';
import { shareWith } from './trait.ts';
import { takeApart, type Pair, type UrlParts } from './url-parts.ts';

/** What is known of a site's URLs apart from one crawler's requests. */
export interface KnownPaths {
  /** No rule may block these. */
  protected: ReadonlySet<string>;
  /** Nor these, which pages were seen to load or other crawlers fetched. */
  resources: ReadonlySet<string>;
}

export interface SampledUrl extends UrlParts {
  hits: number;
  template: string;
  isProtected: boolean;
}

/** Some of a crawler's URLs, taken apart, with what all of them say about the site. */
export interface Sample {
  /** Without resources and missing pages. */
  urls: SampledUrl[];
  templateOf: TemplateFinder;
  /** Whether a page is protected, or was fetched and found. The order of its pairs does not matter. */
  exists: (base: string, pairs?: readonly Pair[]) => boolean;
  isResource: (url: UrlParts) => boolean;
  /** Some kind of page is mostly protected, so another kind of URLs with none says something. */
  isCovered: boolean;
  /** Crawlers come back to content, and seldom to a URL that a trap made up. */
  areFetchedOnce: (urls: readonly SampledUrl[]) => boolean;
  /** The year in which the log ends. */
  year: number;
}

/** Patterns are learnt from this many URLs, so that memory does not grow with the log. */
export const SAMPLE_SIZE = 15_000;
/** Or from fewer, where they have many parameters. */
const MAX_SAMPLED_PAIRS = 60_000;
/** A URL with more is no other URL's parent. */
const MAX_PARENT_PAIRS = 5;

export function sampleOf<Item>(items: readonly Item[], size: number): Item[] {
  if (items.length <= size) return [...items];
  // Even steps would keep time with a log whose URLs take turns.
  const offsetOf = (index: number): number => (index * 0.618_034) % 1;
  return Array.from(
    { length: size },
    (_, index) => items[Math.floor(((index + offsetOf(index)) * items.length) / size)] as Item,
  );
}

function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
}

/** A small number, since millions are held. A rare collision is one wrong vote among many. */
function keyOf(base: string, pairs: readonly Pair[]): number {
  const start = hashOf(base.replace(/\/(?:index\.\w+)?$/, ''));
  return pairs.reduce((sum, { name, value }) => (sum + hashOf(`${name}=${value}`)) | 0, start) >> 1;
}

export function isGone(page: Visited): boolean {
  const statuses = statusesOf(page);
  return statuses.length > 0 && statuses.every(([status]) => status === 404 || status === 410);
}

/** The extension of a file that is no page. */
export function fileTypeOf(path: string): string | null {
  return isFile(path) ? path.slice(path.lastIndexOf('.')) : null;
}

/** Templates whose URLs name a file in a parameter or a folder, as `/image/7?name=a.jpg` does. */
function resourceTemplates(urls: readonly SampledUrl[], known: readonly string[]): Set<string> {
  const byTemplate = groupBy(urls, ({ template }) => template);
  const namesFile = ({ segments, pairs }: SampledUrl): boolean =>
    segments.some((segment) => isFolderOf('endpoint', segment) || fileTypeOf(segment)) ||
    pairs.some(({ value }) => value && fileTypeOf(value));
  const found = [...byTemplate].filter(([, members]) => shareWith(members, namesFile) > 0.9);
  return new Set(found.map(([template]) => template).filter((each) => !known.includes(each)));
}

function rateOf(urls: readonly SampledUrl[]): number {
  return urls.reduce((sum, { hits }) => sum + hits, 0) / Math.max(1, urls.length);
}

export function takeSample(pages: readonly Visited[], known: KnownPaths, year: number): Sample {
  const keys = new Set<number>();
  function remember(path: string): void {
    if (path.split('&', MAX_PARENT_PAIRS + 1).length > MAX_PARENT_PAIRS) return;
    const { base, pairs } = takeApart(path);
    keys.add(keyOf(base, pairs));
  }
  for (const page of pages) if (!isGone(page)) remember(page.path);
  known.protected.forEach(remember);

  const pairCounts = sampleOf(pages, 500).map(({ path }) => takeApart(path).pairs.length);
  const meanPairs = pairCounts.reduce((sum, amount) => sum + amount, 1) / (pairCounts.length || 1);
  // Copies, or V8 sees that these parts last, and puts those of every later URL in its old heap too.
  const taken = sampleOf(pages, Math.min(SAMPLE_SIZE, Math.ceil(MAX_SAMPLED_PAIRS / meanPairs)))
    .map((page) => ({ page, parts: structuredClone(takeApart(page.path)) }))
    .filter(({ parts }) => !fileTypeOf(parts.base));
  const templateOf = learnTemplates(taken.map(({ parts }) => parts));
  const found = taken
    .filter(({ page }) => !isGone(page))
    .map(({ page: { path, hits }, parts }) => ({
      ...parts,
      hits,
      template: templateOf(parts.segments),
      isProtected: known.protected.has(path),
    }));
  const ofPages = found.filter(
    (url) => url.isProtected && !url.pairs.some(({ value }) => value && fileTypeOf(value)),
  );
  const resources = resourceTemplates(found, [...new Set(ofPages.map((url) => url.template))]);
  const isResource = ({ segments }: UrlParts): boolean =>
    isFolderOf('endpoint', /^.*\..*$/.exec(segments.at(-1) ?? '')?.[0] ?? '') ||
    resources.has(templateOf(segments));
  const urls = found.filter((url) => !isResource(url));
  const listed = urls.filter(({ isProtected }) => isProtected);
  const plain = urls.filter(({ pairs, isProtected }) => isProtected || pairs.length === 0);
  const mostHits = Math.max(2.5, rateOf(listed.length > 0 ? listed : plain) / 2);
  return {
    urls,
    templateOf,
    exists: (base, pairs = []) => keys.has(keyOf(base, pairs)),
    isResource,
    isCovered: [...groupBy(plain, ({ template }) => template).values()].some(
      (same) =>
        same.length >= Math.min(5, plain.length) &&
        shareWith(same, ({ isProtected }) => isProtected) >= 0.5,
    ),
    areFetchedOnce: (members) => rateOf(members) <= mostHits,
    year,
  };
}
